#include "editor/panels/inspector/description_control.hpp"

#include "editor/language/language.hpp"
#include "editor/panels/inspector/field_cell.hpp"
#include "editor/panels/inspector/field_controls.hpp"
#include "editor/panels/inspector/words.hpp"
#include "editor/panels/preview_controls.hpp"
#include "editor/project/project.hpp"
#include "editor/project/translations.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/probe.hpp"
#include "editor/widgets/text_input.hpp"
#include "runtime/core/json_pointer.hpp"

namespace spellbench {
namespace {

void draw_as_usual(Inspection& in, const Spot& spot, CellFlow& cells) {
    const std::string pointer(parent_pointer(spot.pointer));
    draw_field(in, {find_place(in.assets, pointer).value(), pointer}, spot.field(), cells);
}

/// Says for whom the numbers are worked out, and lets the user choose another.
void draw_reader(Inspection& in, const DescribedTexts& texts) {
    if (texts.subject.kind == AssetKind::Actor) return;
    const Number level = in.context.selection.preview.level;
    const std::string_view actor = texts.actor.empty() ? tr("the caster") : std::string_view(texts.actor);
    const std::string caption =
        texts.has_own_rank ? tr("For {0} at level {1}", actor, level) : tr("For {0} at rank {1}", actor, level);
    const bool pressed = link(concat(icon::preview, ' ', caption));
    tooltip(tr("Click to choose the rank and the caster."));
    if (!begin_popup_below(pressed)) return;
    draw_level_and_caster(in.context, texts.actor, in.view.picker);
    ImGui::EndCombo();
}

/// `language` is empty for the original.
void draw_worked_out(Inspection& in, const AssetKey& asset, const std::string& language) {
    const DescribedTexts& texts = in.context.formula_values.descriptions;
    const auto found = texts.by_language.find(language);
    const IdScope id("worked out:" + language);
    const LayoutColumn control = plain_label(tr("Players read"), Colour::Muted);
    ImGui::AlignTextToFramePadding();
    if (texts.subject != asset) return label("");
    if (found == texts.by_language.end())
        return paragraph(tr("It cannot be worked out until the errors are mended."), Colour::Faint);
    paragraph(found->second.text);
    name_item("worked out:" + language);
    if (found->second.fault) {
        paragraph(
            tr("A number shown as ? has no value here: {0}.", tr(english_of_word(word_for(*found->second.fault)))),
            Colour::Warning, TextStyle::Small);
    }
    if (language.empty()) draw_reader(in, texts);
}

void set_translation(Inspection& in, const TranslatedText& text, std::string_view translation) {
    const std::string pointer = translation_pointer(in.view.language, text.asset);
    const std::string entries(parent_pointer(pointer));
    const Json* present = in.context.project.find(pointer);
    Json entry = with_translation(present ? *present : Json(), text.field, translation, text.original);
    if (entry.members().empty()) return in.context.requests.erase(pointer);
    // An id of digits would otherwise start a list.
    if (!in.context.project.find(entries)) in.context.requests.set(entries, Json::object());
    in.context.requests.set(pointer, std::move(entry));
}

void draw_translated_text(Inspection& in, const TranslatedText& text) {
    const std::string pointer = child_pointer(translation_pointer(in.view.language, text.asset), text.field);
    const bool is_name = text.field == "name";
    const IdScope id(pointer);
    const LayoutColumn control =
        plain_label(is_name ? tr("Name in {0}", in.view.language) : tr("Text in {0}", in.view.language),
                    text.translation.empty() ? Colour::Muted : Colour::Text);
    std::string typed(text.translation);
    if (is_name) ImGui::SetNextItemWidth(std::min(px(320), width_before_buttons(0)));
    const bool changed =
        is_name ? text_box(pointer, typed, text.original, edits_as_typed) : paragraph_box(pointer, typed);
    if (changed && typed != text.translation) set_translation(in, text, typed);
    draw_problems(in, pointer, true);
    if (text.state() != TranslationState::Outdated) return;
    paragraph(tr("The original has changed. This was translated from: {0}", text.translated_from), Colour::Warning,
              TextStyle::Small);
    if (button("It still fits", icon::tick)) set_translation(in, text, text.translation);
}

void draw_language_choice(Inspection& in) {
    const AssetsById& languages = in.assets[AssetKind::Language];
    if (!languages.contains(in.view.language)) in.view.language.clear();
    const LayoutColumn control =
        plain_label(tr("Translation"), in.view.language.empty() ? Colour::Muted : Colour::Text);
    const std::string none(tr("Not shown"));
    ImGui::SetNextItemWidth(width_before_buttons(0));
    const bool has_choice = !in.view.language.empty();
    if (!begin_drop_down("translation", has_choice ? in.view.language : none,
                         has_choice ? Colour::Text : Colour::Muted))
        return;
    if (list_row("language:", {.text = none, .selected = !has_choice})) in.view.language.clear();
    for (const auto& [id, language] : languages) {
        const ListRow row{.text = id, .detail = (*language.value)["name"].text(), .selected = id == in.view.language};
        if (list_row("language:" + id, row)) in.view.language = id;
    }
    ImGui::EndCombo();
}

}  // namespace

void draw_description(Inspection& in, const Spot& description) {
    CellFlow cells;
    draw_as_usual(in, description, cells);
    cells.end_row();
    if (!description.json().text().empty()) return draw_worked_out(in, address_of(description.pointer).asset, "");
    const LayoutColumn control = plain_label("", Colour::Muted);
    paragraph(in.kind == word_for(AssetKind::Actor)
                  ? tr("Put numbers in braces: {level}, {owner.health}.")
                  : tr("Put numbers in braces: {damage}, {duration}, {source.attack * 2}."),
              Colour::Faint, TextStyle::Small);
}

void draw_icon_and_translation(Inspection& in, const Spot& icon_path) {
    CellFlow cells;
    draw_as_usual(in, icon_path, cells);
    if (in.assets[AssetKind::Language].empty()) return;
    {
        const LayoutColumn cell = cells.next(false);
        draw_language_choice(in);
    }
    cells.end_row();
    if (in.view.language.empty()) return;
    const AssetKey asset = address_of(icon_path.pointer).asset;
    bool has_any = false;
    for (const std::string_view field : translated_fields) {
        const TranslatedText text = translated_text(in.context.project.assets(), in.view.language, asset, field);
        if (text.original.empty() && text.translation.empty()) continue;
        has_any = true;
        draw_translated_text(in, text);
        if (field == "description" && !text.translation.empty()) draw_worked_out(in, asset, in.view.language);
    }
    if (has_any) return;
    const LayoutColumn control = plain_label("", Colour::Muted);
    paragraph(tr("It has no name or description of its own to translate."), Colour::Faint, TextStyle::Small);
}

}  // namespace spellbench
