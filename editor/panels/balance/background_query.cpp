#include "editor/panels/balance/background_query.hpp"

#include <bit>

#include "editor/language/language.hpp"
#include "editor/project/project.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"

namespace spellbench::balance {

void BackgroundQuery::run_if_changed(const Project& project, const std::string& question, Work work) {
    if (asked_ == question && revision_ == project.revision()) return;
    asked_ = question;
    revision_ = project.revision();
    trouble_.clear();
    cancelled_ = false;
    worker_.start(
        [this, assets = project.effective_assets(), work = std::move(work)](JobProgress& progress) -> Worker::Delivery {
            try {
                return work(assets, {progress});
            } catch (const Unanswerable& trouble) {
                return [this, reason = trouble.reason] { trouble_ = reason; };
            } catch (const Cancelled&) {
                return nullptr;
            }
        },
        [this](const std::string& reason) { trouble_ = reason; });
}

bool BackgroundQuery::draw_until_answered() {
    const IdScope id(std::bit_cast<std::size_t>(this));
    if (busy()) {
        cancelled_ = button("Cancel", icon::close);
        ImGui::SameLine();
        ImGui::PushStyleColor(ImGuiCol_PlotHistogram, colour(Colour::Accent));
        ImGui::ProgressBar(worker_.done(), {px(240), 0}, "");
        ImGui::PopStyleColor();
        if (cancelled_) worker_.cancel();
    } else if (cancelled_) {
        if (button("Run again", icon::play)) asked_.clear();
    } else if (!trouble_.empty()) {
        paragraph(concat(icon::error, "  ", trouble_), Colour::Error);
    } else {
        return true;
    }
    return false;
}

}  // namespace spellbench::balance
