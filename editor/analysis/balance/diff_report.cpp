#include "editor/analysis/balance/diff_report.hpp"

#include <cctype>
#include <utility>

#include "editor/analysis/balance/wording.hpp"
#include "runtime/core/text.hpp"
#include "runtime/core/wording.hpp"

namespace spellbench::balance {
namespace {

/// Marks are escaped only where Markdown would heed them, so that formulas and ids stay readable as plain text.
std::string as_markdown_text(std::string_view text) {
    const auto at = [&](std::size_t i) { return static_cast<unsigned char>(i < text.size() ? text[i] : ' '); };
    std::string escaped;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool stands_alone = i > 0 && at(i - 1) == ' ' && at(i + 1) == ' ';
        const bool joins_words = text[i] == '_' && std::isalnum(at(i - 1)) != 0 && std::isalnum(at(i + 1)) != 0;
        const bool is_mark =
            std::string_view("`[\\$").find(text[i]) != std::string_view::npos ||
            (std::string_view("*_<&~").find(text[i]) != std::string_view::npos && !stands_alone && !joins_words);
        escaped += concat(is_mark ? "\\" : "", text[i]);
    }
    return escaped;
}

}  // namespace

std::vector<std::string> markdown_lines(const Diff& diff) {
    if (diff.assets.empty()) return {"No differences."};
    std::vector<std::string> lines{"## Changes"};
    std::optional<Referent> kind;
    for (const AssetChange& change : diff.assets) {
        const std::string_view heading = change.kind == Referent::None ? "settings" : bundle_key(change.kind);
        if (std::exchange(kind, change.kind) != change.kind)
            lines.insert(lines.end(), {"", concat("### ", heading), ""});
        lines.push_back("- " + as_markdown_text(diff.headline(change)));
    }
    if (diff.scenarios.empty()) return lines;
    lines.insert(lines.end(), {"", "## Outcomes", "",
                               diff.runs == 1 ? "One run of each, on the same seed."
                                              : concat("Means over the same ", diff.runs,
                                                       " seeds; ± is the standard error of the difference.")});
    std::string unchanged;
    for (const auto& [id, shifts] : diff.scenarios) {
        if (shifts.empty()) {
            join_onto(unchanged, ", ", id);
            continue;
        }
        lines.insert(lines.end(), {"", "### " + as_markdown_text(id), ""});
        for (const auto& [metric, shift] : shifts) {
            lines.push_back("- " + as_markdown_text(concat(metric_label(metric), ": ", shift_text(metric, shift))));
        }
    }
    if (!unchanged.empty()) lines.insert(lines.end(), {"", "No change in " + as_markdown_text(unchanged) + '.'});
    return lines;
}

Json diff_json(const Diff& diff) {
    Json assets = Json::list(), scenarios = Json::list();
    for (const AssetChange& change : diff.assets)
        assets.push(Json::object({{"pointer", change.pointer()}, {"change", change.words}}));
    for (const auto& [id, shifts] : diff.scenarios) {
        Json metrics = Json::object();
        for (const auto& [metric, shift] : shifts) {
            metrics.members().push_back({metric, shift_json(shift)});
        }
        scenarios.push(Json::object({{"id", id}, {"metrics", metrics}}));
    }
    return Json::object({{"assets", assets}, {"runs", diff.runs}, {"scenarios", scenarios}});
}

}  // namespace spellbench::balance
