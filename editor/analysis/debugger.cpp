#include "editor/analysis/debugger.hpp"

#include <algorithm>
#include <iterator>

#include "editor/analysis/analysed_run.hpp"
#include "editor/analysis/comparison.hpp"
#include "editor/language/language.hpp"
#include "editor/project/renaming.hpp"

namespace spellbench {

void Debugger::open(SandboxRequest request) {
    if (watching_) clear();
    opening_ = true;
    playing_ = false;
    set_commands_aside();
    forget_ghost();
    request_ = std::move(request);
    if (!request_.seed) take_up_commands();
    run_again();
}

void Debugger::set_commands_aside() {
    for (HandCommand& given : std::exchange(by_hand_, {})) set_aside_[request_.subject].push_back(std::move(given));
}

void Debugger::take_up_commands() { by_hand_ = std::exchange(set_aside_[request_.subject], {}); }

void Debugger::follow(const Renaming& renaming) {
    const auto follow_in = [&](const std::string& subject, std::vector<HandCommand>& commands) {
        if (!renaming.scope.empty() && renaming.scope != subject) return;
        for (HandCommand& given : commands) given.follow(renaming);
    };
    follow_in(request_.subject, by_hand_);
    request_.subject = renaming.followed(request_.subject);
    for (auto& [subject, commands] : std::exchange(set_aside_, {})) {
        follow_in(subject, commands);
        std::ranges::move(commands, std::back_inserter(set_aside_[renaming.followed(subject)]));
    }
}

void Debugger::revise(std::shared_ptr<const Definitions> database, ScenarioId scenario) {
    request_.database = std::move(database);
    request_.scenario = scenario;
    run_again();
}

void Debugger::run_again() {
    if (!request_.database) return;
    cancelled_ = false;
    auto ghost = opening_ ? nullptr : ghost_due_ && !ghost_pinned_ ? shown_ : ghost_;
    auto job = [this, request = request_, by_hand = by_hand_, ghost](JobProgress& progress) -> Worker::Delivery {
        auto run = analyse(play_scenario(request, by_hand, progress), progress);
        if (!run) return nullptr;
        auto comparison = ghost ? std::make_shared<const Comparison>(compare(*ghost, *run)) : nullptr;
        return [this, run, ghost, comparison] {
            ghost_due_ = ghost == nullptr;
            set_ghost(ghost, comparison);
            show(run);
        };
    };
    runner_.start(std::move(job), [this](const std::string&) { give_up_running(); });
}

void Debugger::clear() {
    runner_.cancel();
    set_commands_aside();
    request_ = {};
    watching_ = false;
    game_ = nullptr;
    opening_ = true;
    playing_ = cancelled_ = false;
    forget_ghost();
    show(nullptr);
}

void Debugger::watch(std::shared_ptr<const AnalysedRun> run) {
    clear();
    watching_ = true;
    show(std::move(run));
}

void Debugger::grow(std::shared_ptr<const AnalysedRun> run) {
    const Moment old_end{shown_->run.end()};
    hits_are_new_after_ = {old_end.time, shown_->run.last_event()};
    const bool stepped = game_ != nullptr && game_->paused() && playhead_ == hits_are_new_after_;
    breakpoints_.grow_into({run, &run->run});
    take_same_run(std::move(run));
    if (playhead_ == old_end) playhead_.time = shown_->run.end();
    if (stepped) select(EventId{index_of(playhead_.event) + 1});
}

bool Debugger::shows_simulation_of(const AnalysedRun* run) const {
    return shown_ && run != nullptr && shown_->run.is_same_simulation(run->run);
}

void Debugger::take_same_run(std::shared_ptr<const AnalysedRun> run) {
    seeker_ = std::make_unique<Seeker>(run->run);
    runner_.discard(std::exchange(shown_, std::move(run)));
}

void Debugger::control(GameControls* game) {
    game_ = game;
    if (game_ == nullptr) return;
    playhead_ = {shown_->run.end()};
    hits_are_new_after_ = {shown_->run.start(), shown_->run.event_before_start()};
}

void Debugger::stop_game_at_new_hit() {
    const auto after = std::exchange(hits_are_new_after_, std::nullopt);
    const auto hit = after && !game_->paused() ? breakpoints_.hit_after(*after) : std::nullopt;
    if (!hit) return;
    game_->set_paused(true);
    stop_at(*hit);
}

void Debugger::cancel() {
    if (!runner_.busy()) return;
    runner_.cancel();
    give_up_running();
}

void Debugger::give_up_running() {
    cancelled_ = true;
    if (opening_) show(nullptr);
}

void Debugger::show(std::shared_ptr<const AnalysedRun> run) {
    if (opening_ || !run) {
        playhead_ = {run ? run->run.start() : Time{}};
        focus_ = {};
        sought_ = false;
    } else {
        carry_selection_to(*run);
        sought_ = sought_ || playhead_.time > run->run.start();
    }
    opening_ = run == nullptr;
    seeker_ = run ? std::make_unique<Seeker>(run->run) : nullptr;
    breakpoints_.search_in(run ? std::shared_ptr<const Run>(run, &run->run) : nullptr);
    runner_.discard(std::exchange(shown_, std::move(run)));
}

void Debugger::carry_selection_to(const AnalysedRun& next) {
    const Run& from = shown_->run;
    const Definitions& database = next.run.database();
    playhead_ = {std::min(playhead_.time, next.run.end()), counterpart(playhead_.event, from, next.run)};
    focus_.event = counterpart(focus_.event, from, next.run);
    const ActorLanes* selected = shown_->lanes.find(focus_.actor);
    const ActorLanes* actor = selected ? next.lanes.counterpart_of(*selected) : nullptr;
    focus_.actor = actor ? actor->actor : ActorId::None;
    if (focus_.attribute != AttributeId::None) {
        focus_.attribute = database.attribute(from.database().attributes[focus_.attribute].id);
    }
    if (focus_.skill != SkillId::None) focus_.skill = database.skill(from.database().skills[focus_.skill].id);
    if (focus_.check >= next.run.verdict().checks.size()) focus_.check.reset();
}

void Debugger::update(double seconds) {
    runner_.collect();
    breakpoints_.collect();
    if (!shown_) return;
    // Until its hits are known, playing on could run past a breakpoint.
    if (!breakpoints_.searching()) {
        if (continuing_) finish_continuing();
        if (playing_) play_on(seconds);
        if (game_ != nullptr) stop_game_at_new_hit();
    }
    recall_dropped_events();
}

void Debugger::wait() {
    do {
        runner_.wait();
        breakpoints_.wait();
        update(0);
    } while (busy());
}

std::optional<float> Debugger::progress() const {
    return runner_.busy() ? std::optional(runner_.done()) : std::nullopt;
}

void Debugger::recall_dropped_events() {
    if (runner_.busy() || !sought_ || shown_->run.keeps(playhead_.time)) return;
    sought_ = false;
    runner_.start([this, shown = shown_, time = playhead_.time](JobProgress& progress) -> Worker::Delivery {
        auto run = analyse(shown->run.around(time, progress), progress);
        return [this, run] {
            // It is the same run, so its ids still hold.
            breakpoints_.go_on_in({run, &run->run});
            take_same_run(run);
        };
    });
}

void Debugger::set_ghost(std::shared_ptr<const AnalysedRun> ghost, std::shared_ptr<const Comparison> comparison) {
    runner_.discard(std::exchange(ghost_, std::move(ghost)));
    comparison_ = std::move(comparison);
}

void Debugger::pin_ghost() {
    if (opening_ || watching_) return;
    ghost_pinned_ = true;
    set_ghost(shown_, std::make_shared<const Comparison>());
    if (runner_.busy()) run_again();
}

void Debugger::forget_ghost() {
    ghost_pinned_ = false;
    ghost_due_ = true;
    set_ghost(nullptr, nullptr);
}

const World& Debugger::state() { return seeker_->state_at(playhead_); }

void Debugger::move_to(Moment moment) {
    playhead_ = moment;
    sought_ = true;
}

void Debugger::seek(Time time) {
    if (shown_) move_to({std::clamp(time, shown_->run.start(), shown_->run.end())});
}

void Debugger::select(EventId event) {
    const auto found = shown_ ? shown_->run.event(event) : std::nullopt;
    if (!found) return;
    playing_ = false;
    move_to({found->time, found->id});
    const bool by_caster = found->target == ActorId::None || found->kind == EventKind::Cast ||
                           (found->kind == EventKind::Refused && found->skill != SkillId::None);
    const bool on_actor = found->kind == EventKind::Point || found->kind == EventKind::Reaction;
    focus_ = {.event = event, .actor = on_actor ? found->actor() : by_caster ? found->source : found->target};
}

void Debugger::step_forward() {
    if (game_ != nullptr && shown_->run.event_by(playhead_) == shown_->run.last_event()) return game_->step();
    if (shown_) select(EventId{index_of(shown_->run.event_by(playhead_)) + 1});
}

void Debugger::step_back() {
    if (!shown_) return;
    select(playhead_.event == EventId::None ? shown_->run.event_by(playhead_) : EventId{index_of(playhead_.event) - 1});
}

void Debugger::set_playing(bool playing) {
    if (game_ != nullptr) {
        if (playing) seek(shown_->run.end());
        return game_->set_paused(!playing);
    }
    playing_ = playing && shown_;
    if (playing_ && playhead_ == Moment{shown_->run.end()}) seek(shown_->run.start());
}

void Debugger::set_speed(double speed) { speed_ = std::clamp(speed, 0.1, 16.0); }

void Debugger::play_on(double seconds) {
    const Moment next{std::min(playhead_.time + Number::from_double(seconds * speed_), shown_->run.end())};
    if (const auto hit = breakpoints_.hit_after(playhead_); hit && *hit <= next) return stop_at(*hit);
    move_to(next);
    playing_ = next.time < shown_->run.end();
}

void Debugger::stop_at(Moment hit) {
    playing_ = false;
    move_to(hit);
    select(hit.event);
}

void Debugger::continue_forward() { continuing_ = Direction::Forward; }

void Debugger::continue_back() { continuing_ = Direction::Back; }

void Debugger::finish_continuing() {
    if (std::exchange(continuing_, std::nullopt) == Direction::Forward) {
        const auto hit = breakpoints_.hit_after(playhead_);
        if (!hit && game_ != nullptr) return set_playing(true);
        stop_at(hit.value_or(Moment{shown_->run.end()}));
    } else {
        stop_at(breakpoints_.hit_before(playhead_).value_or(Moment{shown_->run.start()}));
    }
}

std::optional<std::string> Debugger::act(Json command) {
    if (game_ != nullptr) {
        game_->send(command);
        seek(shown_->run.end());
        return std::nullopt;
    }
    if (watching_) return std::string(tr("What has been recorded cannot be changed. Turn it into a scenario first."));
    if (auto problem = problem_with_hand_command(*request_.database, command)) return problem;
    // While it plays, the playhead stands wherever a frame fell; a round time reads better in the script.
    const Time at = playing_ ? std::min(ceil(playhead_.time * 100) / 100, shown_->run.end()) : playhead_.time;
    if (by_hand_.empty()) renew_ghost();
    by_hand_.push_back({at, std::move(command)});
    playhead_.event = EventId::None;
    run_again();
    return std::nullopt;
}

void Debugger::try_seed(std::uint64_t seed) {
    const bool is_own = seed == request_.database->scenarios[request_.scenario].seed;
    if (!request_.seed) renew_ghost();
    request_.seed = is_own ? std::nullopt : std::optional(seed);
    run_again();
}

void Debugger::discard_trial() {
    forget_trial();
    run_again();
}

void Debugger::forget_trial() {
    take_up_commands();
    request_.seed.reset();
}

}  // namespace spellbench
