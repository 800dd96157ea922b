#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "editor/app/check_results.hpp"
#include "editor/panels/context.hpp"
#include "editor/playback/worker.hpp"

namespace spellbench {

/// Compiles and checks the project on workers, to keep the sandbox's input and the list of problems up to date.
class BackgroundCompiler {
public:
    /// Collects what is finished, and starts on what has changed. `document` is the open one.
    void update(const Project& project, const PreviewRequest& request, const std::string& document);
    [[nodiscard]] bool busy() const { return checker_.busy() || is_staging(); }
    [[nodiscard]] bool is_staging() const { return stager_.busy() || formula_reader_.busy(); }

    [[nodiscard]] const SandboxInput& sandbox_input() const { return sandbox_input_; }
    [[nodiscard]] const FormulaValues& formula_values() const { return formula_values_; }
    /// Valid until the next `update`.
    [[nodiscard]] const Problems& problems() const { return results_->problems; }

private:
    /// What a SandboxInput was made from.
    struct Source {
        std::uint64_t revision = 0;
        std::string subject;
        std::optional<PreviewSettings> preview;  ///< For a preview.
        friend bool operator==(const Source&, const Source&) = default;
    };
    struct Compiled;

    void start_checking(const Project& project);
    void start_checking_edits();
    void take_findings(std::shared_ptr<const CheckResults> found);
    void start_staging();
    void start_reading_formulas();
    void take_stage(const Source& source, const Compiled& compiled);

    std::uint64_t revision_ = 0;
    PreviewRequest request_;
    std::string document_;
    std::shared_ptr<const Assets> assets_;
    Source source_;
    SandboxInput sandbox_input_;
    FormulaValues formula_values_;
    std::shared_ptr<const CheckResults> results_ = std::make_shared<const CheckResults>();
    Worker checker_, edit_checker_, stager_, formula_reader_;
};

}  // namespace spellbench
