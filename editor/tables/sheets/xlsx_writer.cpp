#include <fmt/format.h>

#include <algorithm>

#include "editor/tables/sheets/archive.hpp"
#include "editor/tables/sheets/xlsx.hpp"
#include "editor/tables/sheets/xml_table.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::tables {
namespace {

constexpr std::string_view spreadsheet_namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
constexpr std::string_view relation_namespace = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// In the order of `cellXfs` below. Text has the format "@", so that it stays text even when its cell is edited.
enum class CellStyle : std::uint8_t { General, Heading, Text, Prose };

constexpr std::string_view cell_styles =
    R"(<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>)"
    R"(<font><b/><sz val="11"/><color rgb="FFFFFFFF"/><name val="Calibri"/></font></fonts>)"
    R"(<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>)"
    R"(<fill><patternFill patternType="solid"><fgColor rgb="FF34495E"/></patternFill></fill></fills>)"
    R"(<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>)"
    R"(<cellXfs count="4"><xf xfId="0"/><xf xfId="0" fontId="1" fillId="2" applyFont="1" applyFill="1"/>)"
    R"(<xf xfId="0" numFmtId="49" applyNumberFormat="1"/>)"
    R"(<xf xfId="0" numFmtId="49" applyNumberFormat="1" applyAlignment="1">)"
    R"(<alignment vertical="top" wrapText="1"/></xf></cellXfs>)"
    R"(<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>)";

/// With the characters that XML cannot hold, and text that looks like their escapes, as `_x000D_`.
std::string workbook_text(std::string_view text) {
    std::string out;
    while (!text.empty()) {
        const bool like_escape = text.size() >= 7 && text.starts_with("_x") && text[6] == '_';
        const char32_t character = take_character(text);
        if (like_escape || character == '\r' || !xml_can_hold(character)) {
            out += fmt::format("_x{:04X}_", static_cast<unsigned>(character));
        } else {
            append_character(out, character);
        }
    }
    return escape_xml(out);
}

std::string cell_xml(const Cell& cell, int row, CellStyle text_style) {
    const std::string reference = concat(column_letters(cell.column), row);
    if (cell.type == CellType::Number) return fmt::format(R"(<c r="{}"><v>{}</v></c>)", reference, cell.text);
    if (cell.type == CellType::Boolean) {
        return fmt::format(R"(<c r="{}" t="b"><v>{:d}</v></c>)", reference, cell.text == "true");
    }
    return fmt::format(R"(<c r="{}" s="{}" t="inlineStr"><is><t xml:space="preserve">{}</t></is></c>)", reference,
                       static_cast<int>(row == 1 ? CellStyle::Heading : text_style), workbook_text(cell.text));
}

std::string column_widths_xml(const Sheet& sheet) {
    constexpr std::size_t narrowest = 8, widest = 44, margin = 2;
    std::vector<std::size_t> widths(1, narrowest);
    for (const SheetRow& row : sheet.rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.cells.back().column + 1), narrowest);
        for (const Cell& cell : row.cells) {
            widths[cell.column] = std::clamp(cell.text.size() + margin, widths[cell.column], widest);
        }
    }
    for (const int column : sheet.wide_columns) widths.at(column) = widest;
    const std::string style = sheet.is_prose ? fmt::format(R"( style="{}")", static_cast<int>(CellStyle::Prose)) : "";
    std::string out;
    for (std::size_t i = 0; i < widths.size(); ++i) {
        out += fmt::format(R"(<col min="{0}" max="{0}" width="{1}" customWidth="1"{2}/>)", i + 1, widths[i], style);
    }
    return out;
}

std::string worksheet_xml(const Sheet& sheet) {
    std::string out =
        fmt::format(R"({}<worksheet xmlns="{}"><sheetViews><sheetView workbookViewId="0">)"
                    R"(<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>)"
                    R"(</sheetView></sheetViews><cols>{}</cols><sheetData>)",
                    xml_declaration, spreadsheet_namespace, column_widths_xml(sheet));
    for (const SheetRow& row : sheet.rows) {
        out += fmt::format(R"(<row r="{}">)", row.number);
        for (const Cell& cell : row.cells)
            out += cell_xml(cell, row.number, sheet.is_prose ? CellStyle::Prose : CellStyle::Text);
        out += "</row>";
    }
    return out + "</sheetData></worksheet>";
}

std::string relation_xml(std::string_view id, std::string_view type, std::string_view target) {
    return fmt::format(R"(<Relationship Id="{}" Type="{}/{}" Target="{}"/>)", id, relation_namespace, type, target);
}

std::string relations_xml(std::string_view relations) {
    return fmt::format(
        R"({}<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{}</Relationships>)",
        xml_declaration, relations);
}

std::string content_type_xml(std::string_view part, std::string_view type) {
    return fmt::format(R"(<Override PartName="/xl/{}" )"
                       R"(ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.{}+xml"/>)",
                       part, type);
}

std::string content_types_xml(std::string_view overrides) {
    return fmt::format(
        R"({}<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
        R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
        R"(<Default Extension="xml" ContentType="application/xml"/>{}</Types>)",
        xml_declaration, overrides);
}

}  // namespace

std::optional<std::string> write_xlsx(std::span<const Sheet> sheets) {
    std::vector<ArchivePart> parts;
    std::string listed;
    std::string relations = relation_xml("styles", "styles", "styles.xml");
    std::string types = content_type_xml("workbook.xml", "sheet.main") + content_type_xml("styles.xml", "styles");
    for (const Sheet& sheet : sheets) {
        const std::size_t number = parts.size() + 1;
        const std::string part = concat("worksheets/sheet", number, ".xml");
        listed += fmt::format(R"(<sheet name="{0}" sheetId="{1}" state="{2}" r:id="rId{1}"/>)",
                              workbook_text(sheet.name), number, sheet.hidden ? "hidden" : "visible");
        relations += relation_xml(concat("rId", number), "worksheet", part);
        types += content_type_xml(part, "worksheet");
        parts.push_back({"xl/" + part, worksheet_xml(sheet)});
    }
    parts.insert(
        parts.begin(),
        {{"[Content_Types].xml", content_types_xml(types)},
         {"_rels/.rels", relations_xml(relation_xml("workbook", "officeDocument", "xl/workbook.xml"))},
         {"xl/workbook.xml", fmt::format(R"({}<workbook xmlns="{}" xmlns:r="{}"><bookViews><workbookView/></bookViews>)"
                                         "<sheets>{}</sheets></workbook>",
                                         xml_declaration, spreadsheet_namespace, relation_namespace, listed)},
         {"xl/_rels/workbook.xml.rels", relations_xml(relations)},
         {"xl/styles.xml", fmt::format(R"({}<styleSheet xmlns="{}">{}</styleSheet>)", xml_declaration,
                                       spreadsheet_namespace, cell_styles)}});
    return pack_archive(parts);
}

}  // namespace spellbench::tables
