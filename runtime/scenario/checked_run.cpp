#include "runtime/scenario/checked_run.hpp"

#include <algorithm>

#include "runtime/core/text.hpp"
#include "runtime/scenario/checks.hpp"
#include "runtime/scenario/filter_index.hpp"

namespace spellbench {
namespace {

class CheckedRun {
public:
    CheckedRun(ScenarioRun& run, const RunOptions& options)
        : run_(run),
          options_(options),
          database_(definitions_of(run.world().database())),
          scenario_(database_->scenarios[run.world().scenario()]),
          checks_(scenario_.expect.begin(), scenario_.expect.end()),
          filters_(scenario_.expect),
          expects_faults_(std::ranges::any_of(scenario_.expect, looks_for_faults)) {
        run_.world().record_to(&log_);
    }
    CheckedRun(const CheckedRun&) = delete;
    CheckedRun& operator=(const CheckedRun&) = delete;
    ~CheckedRun() { run_.world().record_to(nullptr); }

    std::optional<Verdict> play() {
        for (const std::size_t place : value_checks_by_time()) {
            const Time at = scenario_.expect[place].at.value_or(Number::max());
            if (!play_to(at)) return std::nullopt;
            if (at == Number::max() || at == run_.world().now()) checks_[place].read(run_.world());
        }
        if (!play_to(Number::max()) || !hand_over_events()) return std::nullopt;
        for (const RunningCheck& check : checks_) verdict_.checks.push_back(check.result(run_.world().now()));
        return std::move(verdict_);
    }

private:
    [[nodiscard]] std::vector<std::size_t> value_checks_by_time() const {
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < checks_.size(); ++place) {
            if (scenario_.expect[place].kind == CheckDef::Kind::Value) places.push_back(place);
        }
        std::ranges::sort(places, {},
                          [&](std::size_t place) { return scenario_.expect[place].at.value_or(Number::max()); });
        return places;
    }

    /// False if the run was abandoned.
    bool play_to(Time time) {
        constexpr std::size_t batch = 4096;
        const bool has_frames = options_.frame && *options_.frame > 0;
        while (!run_.finished()) {
            if (options_.cancelled != nullptr && *options_.cancelled) return false;
            const Time limit = has_frames ? std::min(time, frame_ends_) : time;
            const bool stepped = run_.step(limit);
            if ((++turns_ % batch == 0 || log_.events.size() >= batch) && !hand_over_events()) return false;
            if (stepped) continue;
            if (limit == time) break;
            frame_ends_ += *options_.frame;
        }
        return true;
    }

    bool hand_over_events() {
        const EventNames names{*database_, log_.texts};
        if (!filters_.is_empty()) {
            for (const Event& event : log_.events) {
                for (const std::size_t place : filters_.matching(event, names)) checks_[place].see(event, names);
            }
        }
        if (!expects_faults_ && run_.world().fault_count() > verdict_.unexpected_faults.size()) note_faults();
        const bool goes_on = !options_.on_events || options_.on_events(log_.events, names, run_);
        log_.events.clear();
        return goes_on;
    }

    void note_faults() {
        constexpr std::size_t faults_shown = 5;
        for (const Event& event : log_.events) {
            if (verdict_.unexpected_faults.size() == faults_shown) return;
            if (event.kind != EventKind::Fault) continue;
            verdict_.unexpected_faults.push_back(
                concat("fault at ", event.time, " s (", word_for(event.fault()), "): ", log_.texts.text(event.text())));
        }
    }

    ScenarioRun& run_;
    const RunOptions& options_;
    std::shared_ptr<const Definitions> database_;
    const ScenarioDef& scenario_;
    std::vector<RunningCheck> checks_;
    FilterIndex filters_;
    bool expects_faults_;
    EventLog log_;
    Verdict verdict_;
    Time frame_ends_;
    std::size_t turns_ = 0;
};

}  // namespace

bool Verdict::passed() const { return unexpected_faults.empty() && std::ranges::all_of(checks, &CheckResult::passed); }

std::vector<std::string> Verdict::failures() const {
    std::vector<std::string> texts;
    for (const CheckResult& check : checks) {
        if (!check.passed) texts.push_back(check.text);
    }
    texts.insert(texts.end(), unexpected_faults.begin(), unexpected_faults.end());
    return texts;
}

std::optional<Verdict> run_and_check(ScenarioRun& run, const RunOptions& options) {
    return CheckedRun(run, options).play();
}

}  // namespace spellbench
