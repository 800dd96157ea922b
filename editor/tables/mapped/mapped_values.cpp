#include "editor/tables/mapped/mapped_values.hpp"

#include <algorithm>

#include "editor/project/trimmed.hpp"
#include "editor/tables/merge/asset_ids.hpp"
#include "editor/tables/words.hpp"
#include "editor/tables/workbook/cell_values.hpp"
#include "runtime/assets/overlay.hpp"
#include "runtime/core/json_reader.hpp"
#include "runtime/core/names.hpp"
#include "runtime/core/text.hpp"
#include "runtime/formula/syntax.hpp"

namespace spellbench::tables {
namespace {

bool declares_one_of(const SheetColumn& column, std::initializer_list<std::string_view> names) {
    const std::string type = fold_case(column.type);
    const std::vector<std::string_view> words = split_list(type, "()[]<>#,?");
    return std::ranges::find_first_of(words, names) != words.end();
}

bool is_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

Json single_value(const RowReader& row, const SheetColumn& column, std::string_view text) {
    if (declares_one_of(column, {"string"})) return text;
    // An id may have more digits than a Number.
    if (is_digits(text) && text.front() != '0') return Json::from_digits(std::string(text));
    // `extra` keeps the places that a Number lacks.
    constexpr std::size_t places = 6;
    if (const std::size_t point = text.find('.');
        six_places_distort(text) || (point != std::string_view::npos && text.size() - point > places + 1)) {
        Problems ignored;
        if (auto number = read_json(text, "", ignored); number && number->is_number()) return std::move(*number);
    }
    const bool declares_number =
        declares_one_of(column, {"int", "long", "short", "byte", "uint", "float", "double", "number"});
    const bool is_code = is_digits(text) && text.size() > 1;
    const TypedNumber typed = read_typed_number(text, DecimalMark::Point);
    if (declares_number || (!is_code && (typed.value || typed.too_small))) {
        return row.number(&column, text).value_or(0);
    }
    const std::string folded = fold_case(text);
    return folded == "true" || folded == "false" ? Json(folded == "true") : Json(text);
}

/// `伤害取值=300` is 300.
std::string_view without_key(std::string_view text) {
    const std::size_t equals = text.find('=');
    const bool is_pair =
        equals != std::string_view::npos && equals == text.rfind('=') && is_id(trimmed(text.substr(0, equals)));
    return is_pair ? trimmed(text.substr(equals + 1)) : text;
}

/// EGamePlay's variables begin with whose attribute they are.
std::optional<std::string> owned_attribute(std::string_view word) {
    for (const auto& [prefix, actor] :
         {std::pair<std::string_view, std::string_view>("自身", "source"), {"目标", "target"}}) {
        if (word.starts_with(prefix) && word != prefix) return concat(actor, '.', word.substr(prefix.size()));
    }
    return std::nullopt;
}

void translate_words(Syntax& syntax, const std::map<std::string, std::string>& words) {
    for (Syntax& operand : syntax.operands) translate_words(operand, words);
    if (syntax.kind != Syntax::Kind::Word) return;
    const auto given = words.find(syntax.name);
    const std::optional<std::string> meaning = given == words.end() ? owned_attribute(syntax.name) : given->second;
    FormulaError ignored;
    if (auto replacement = meaning ? parse_formula(*meaning, ignored) : std::nullopt) syntax = std::move(*replacement);
}

std::optional<Json> scaled(Json value, const ColumnMapping& mapping, const RowReader& row, const SheetColumn& column) {
    if (value.is_list()) {
        for (Json& rank : value.items()) rank = scaled(rank, mapping, row, column).value_or(0);
        return value;
    }
    if (const auto number = value.number()) {
        if (const auto product = faithful_product(*number, mapping.times))
            return mapping.round_up ? ceil(*product) : *product;
        row.error(&column, concat(column.name, " is ", *number, ", and that times ", mapping.times,
                                  " is too small for six decimal places, or too large"));
        return std::nullopt;
    }
    if (mapping.times != 1) value = concat('(', value.text(), ") * ", mapping.times);
    return mapping.round_up ? Json(concat("ceil(", value.text(), ')')) : value;
}

}  // namespace

std::vector<std::string_view> list_entries(const RowReader& row, const SheetColumn& column) {
    constexpr std::string_view option = "sep=";
    const std::string_view type = column.type, text = row.text(&column);
    if (const std::size_t at = type.find(option); at != std::string_view::npos)
        return split_list(text, type.substr(at + option.size(), 1));
    return split_list(text, text.find_first_of("|;") == std::string_view::npos && !type.empty() ? "," : "|;");
}

Json declared_value(const RowReader& row, const SheetColumn& column) {
    const std::string_view text = trimmed(written_text(row, column));
    if (text.empty()) return {};
    if (declares_one_of(column, {"array", "list"}) || column.type.ends_with("[]")) {
        Json list = Json::list();
        for (const std::string_view entry : list_entries(row, column)) list.push(single_value(row, column, entry));
        return list;
    }
    if (declares_one_of(column, {"bool", "boolean"})) return row.flag(&column).value_or(false);
    return single_value(row, column, text);
}

std::optional<Json> MappedValues::value(const RowReader& row, const SheetColumn& column, std::string_view text,
                                        const FieldPath& path, const ColumnMapping& mapping) {
    const Field& field = *path.field;
    const bool is_amount = !path.is_collection && (field.type == FieldType::Number || field.type == FieldType::Formula);
    if (is_amount) text = without_key(text);
    if (field.type == FieldType::Choice || field.type == FieldType::Number) text = meaning(text);
    auto value = field_value(row, column, text, path);
    if (!value) return value;
    if (is_amount) return scaled(value->is_text() ? formula(value->text()) : *value, mapping, row, column);
    if (field.type == FieldType::Reference) {
        if (value->is_text()) value = valid_name(value->text(), field.referent);
        for (Json& name : value->items()) name = valid_name(name.text(), field.referent);
    }
    return value;
}

std::string_view MappedValues::meaning(std::string_view word) const {
    const auto found = words_.find(std::string(trimmed(word)));
    return found == words_.end() ? word : found->second;
}

std::string MappedValues::valid_name(std::string_view name, Referent kind) {
    if (name == inherited_items) return std::string(name);
    name = meaning(name);
    if (kind == Referent::Tag) return tags_.spell(name);
    if (const auto row = log_.ids.find(row_id_key(kind, name)); row != log_.ids.end()) return row->second;
    return is_id(name) ? std::string(name) : to_id(name);
}

/// One that does not parse stays as it is, for the check of the result to explain.
std::string MappedValues::formula(std::string_view text) const {
    FormulaError ignored;
    auto syntax = parse_formula(text, ignored);
    if (!syntax) return std::string(text);
    translate_words(*syntax, words_);
    return print_formula(*syntax);
}

}  // namespace spellbench::tables
