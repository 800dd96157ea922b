#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "editor/app/findings.hpp"
#include "editor/panels/context.hpp"
#include "editor/panels/named.hpp"
#include "editor/playback/worker.hpp"

namespace spellbench {

/// What the user has asked to see.
struct StageWish {
    std::string scenario;
    /// An effect or skill that is previewed unless the scenario uses it.
    std::optional<Named> candidate;
    bool insists = false;  ///< It is previewed in any case.
    Trial trial;
    friend bool operator==(const StageWish&, const StageWish&) = default;
};

/// Keeps the stage and the list of problems up to date with the project, compiling on threads of its own.
class StageKeeper {
public:
    /// Takes in what is finished, and starts on what has changed.
    void update(const Project& project, const StageWish& wish);
    [[nodiscard]] bool busy() const { return checker_.busy() || stager_.busy(); }
    [[nodiscard]] bool is_staging() const { return stager_.busy(); }

    [[nodiscard]] const Stage& stage() const { return stage_; }
    /// Valid until the next `update`.
    [[nodiscard]] const Problems& problems() const { return findings_->problems; }

private:
    /// What a stage was made from.
    struct Source {
        std::uint64_t revision = 0;
        std::string subject;
        std::optional<Trial> trial;  ///< For a preview.
        friend bool operator==(const Source&, const Source&) = default;
    };
    struct Compiled;

    void start_checking(const Project& project);
    void start_checking_edits();
    void take_findings(std::shared_ptr<const Findings> found);
    void start_staging();
    void take_stage(const Source& source, const Compiled& compiled);

    std::uint64_t revision_ = 0;
    StageWish wish_;
    std::shared_ptr<const Assets> assets_;
    Source source_;
    Stage stage_;
    std::shared_ptr<const Findings> findings_ = std::make_shared<const Findings>();
    Worker checker_, edit_checker_, stager_;
};

}  // namespace spellbench
