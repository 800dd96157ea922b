#include "editor/tables/sheets/xml_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <map>
#include <pugixml.hpp>

#include "editor/project/trimmed.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables {
namespace {

class XmlTableReader {
public:
    XmlTableReader(std::string_view text, const std::string& file, Problems& problems)
        : text_(text), problems_(problems) {
        table_.file = file;
        table_.format = SheetFormat::Xml;
    }

    std::optional<Table> read() {
        pugi::xml_document document;
        const pugi::xml_parse_result result = document.load_buffer(
            text_.data(), text_.size(), pugi::parse_default | pugi::parse_doctype, pugi::encoding_utf8);
        if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
        if (!result) {
            problems_.push_back(place_at(result.offset).error(concat("this is not valid XML: ", result.description())));
            return std::nullopt;
        }
        for (const pugi::xml_node node : document) {
            if (std::string_view(node.value()).find("<!ENTITY") == std::string_view::npos) continue;
            problems_.push_back(place_at(node.offset_debug()).error("entities are not read; write their text out"));
            return std::nullopt;
        }
        for (const pugi::xml_node item : document.document_element()) {
            if (item.type() == pugi::node_element) read_row(item);
        }
        put_columns_in_order();
        return std::move(table_);
    }

private:
    /// Offsets must not fall, so that each line is counted once.
    SourceLocation place_at(std::size_t offset) {
        offset = std::clamp(offset, counted_, text_.size());
        line_ += static_cast<int>(std::ranges::count(text_.substr(counted_, offset - counted_), '\n'));
        counted_ = offset;
        return {table_.file, line_};
    }

    void read_row(pugi::xml_node item) {
        SheetRow row{.line = place_at(item.offset_debug()).line};
        next_in_order_ = order_.begin();
        for (const pugi::xml_attribute attribute : item.attributes()) {
            const std::string_view name = attribute.name();
            if (name.find(':') != std::string_view::npos) continue;
            add_cell(row, concat(fold_case(name) == "id" ? "" : "@", name), attribute.value());
        }
        for (const pugi::xml_node field : item) {
            if (field.type() != pugi::node_element) continue;
            const SourceLocation place = place_at(field.offset_debug());
            std::string text;
            for (const pugi::xml_node piece : field) text += piece.value();
            if (field.find_child([](pugi::xml_node inner) { return inner.type() == pugi::node_element; })) {
                problems_.push_back(place.warning(concat("the elements inside <", field.name(), "> are left out")));
            }
            add_cell(row, field.name(), std::move(text));
        }
        std::ranges::stable_sort(row.cells, {}, &Cell::column);
        if (const auto twice = std::ranges::adjacent_find(row.cells, {}, &Cell::column); twice != row.cells.end()) {
            const std::string& name = table_.columns[twice->column].name;
            problems_.push_back(
                SourceLocation{table_.file, twice[1].line}.error(concat("this row has <", name, "> twice")));
        }
        if (!row.cells.empty()) table_.rows.push_back(std::move(row));
    }

    void add_cell(SheetRow& row, const std::string& name, std::string text) {
        const auto [known, added] = positions_.try_emplace(fold_case(name), table_.columns.size());
        if (added) {
            table_.columns.push_back({.name = name});
            places_in_order_.push_back(order_.insert(next_in_order_, known->second));
        }
        next_in_order_ = std::next(places_in_order_[known->second]);
        if (!trimmed(text).empty()) row.cells.push_back({known->second, std::move(text), CellType::Text, line_});
    }

    /// A column that the first rows lack stands after its neighbour in the row that first has it.
    void put_columns_in_order() {
        int position = 0;
        for (const int first_seen : order_) table_.columns[first_seen].position = position++;
        for (SheetRow& row : table_.rows) {
            for (Cell& cell : row.cells) cell.column = table_.columns[cell.column].position;
            std::ranges::stable_sort(row.cells, {}, &Cell::column);
        }
        std::ranges::sort(table_.columns, {}, &SheetColumn::position);
    }

    std::string_view text_;
    Problems& problems_;
    Table table_;
    std::map<std::string, int> positions_;  ///< Until the end, columns are numbered as they are first seen.
    std::list<int> order_;
    std::vector<std::list<int>::iterator> places_in_order_;
    std::list<int>::iterator next_in_order_;
    std::size_t counted_ = 0;
    int line_ = 1;
};

/// Within an attribute, a plain tab or line end would be read as a space.
std::string attribute_text(std::string_view text) {
    std::string out;
    for (const char byte : escape_xml(text))
        out += byte == '\t' ? "&#9;" : byte == '\n' ? "&#10;" : std::string(1, byte);
    return out;
}

}  // namespace

std::optional<Table> read_xml_table(std::string_view text, const std::string& file, Problems& problems) {
    return XmlTableReader(text, file, problems).read();
}

std::string write_xml_table(const Table& table) {
    std::string out = concat(xml_declaration, "<root xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\">\n");
    for (const SheetRow& row : table.rows) {
        std::string attributes, elements;
        for (const Cell& cell : row.cells) {
            const std::string& name = table.column_of(cell).name;
            if (cell.column == 0 || name.starts_with('@')) {
                attributes +=
                    fmt::format(R"( {}="{}")", name.substr(cell.column == 0 ? 0 : 1), attribute_text(cell.text));
            } else {
                elements += fmt::format("\t\t<{0}>{1}</{0}>\n", name, escape_xml(cell.text));
            }
        }
        out += fmt::format("\t<item{}>\n{}\t</item>\n", attributes, elements);
    }
    return out + "</root>\n";
}

bool xml_can_hold(char32_t character) {
    if (character < ' ') return character == '\t' || character == '\n' || character == '\r';
    return character != 0xFFFE && character != 0xFFFF;
}

bool is_xml_name(std::string_view name) {
    std::string letters(name);
    std::erase_if(letters, [](char byte) { return byte == '-' || byte == '.'; });
    return is_id(letters) && name.find_first_of("0123456789-.") != 0;
}

std::string escape_xml(std::string_view text) {
    std::string out;
    while (!text.empty()) {
        switch (const char32_t character = take_character(text)) {
            case '&': out += "&amp;"; break;
            case '<': out += "&lt;"; break;
            case '>': out += "&gt;"; break;
            case '"': out += "&quot;"; break;
            case '\r': out += "&#13;"; break;
            default: append_character(out, xml_can_hold(character) ? character : U'\uFFFD');
        }
    }
    return out;
}

}  // namespace spellbench::tables
