// Edits to a large project, without the window.
#include <benchmark/benchmark.h>

#include <fstream>

#include "editor/project/disk/files.hpp"
#include "editor/project/project.hpp"
#include "editor/project/references.hpp"
#include "runtime/core/text.hpp"

namespace spellbench::testing {
namespace {

constexpr std::size_t effect_count = 10'000;

/// A project folder of that many effects, each of which reads `attack`.
class LargeFolder {
public:
    LargeFolder() {
        std::filesystem::create_directories(path_ / "effects");
        std::ofstream(path_ / settings_file) << R"({"format": 1, "attributes": {"health": {}, "attack": {}}})";
        for (std::size_t i = 0; i < effect_count; ++i) {
            std::ofstream(path_ / concat("effects/e", i, ".json"))
                << R"({"duration_policy": "has_duration", "duration": 6, "period": 1, "stacking": {"limit": 3},)"
                << R"("damage": {"amount": "source.attack * 0.4 + )" << i << "\"}}";
        }
    }
    ~LargeFolder() { std::filesystem::remove_all(path_); }

    [[nodiscard]] Project open() const {
        Problems problems;
        return Project::open(path_, problems).value();
    }

private:
    std::filesystem::path path_ = std::filesystem::temp_directory_path() / ("spellbench-" + unique_token());
};

Project project_of_many_effects() {
    static const LargeFolder folder;
    return folder.open();
}

void project_edit(benchmark::State& state) {
    Project project = project_of_many_effects();
    for (int period = 2; state.KeepRunning(); ++period) {
        if (const auto refusal = project.apply({"Drag", {SetValue{"/effects/e7/period", period}}, "drag"}))
            state.SkipWithError(*refusal);
    }
}

void project_used_by(benchmark::State& state) {
    const Project project = project_of_many_effects();
    while (state.KeepRunning()) {
        if (find_uses(project.assets(), Referent::Attribute, "attack").size() != effect_count)
            state.SkipWithError("uses were missed");
    }
}

void project_rename_and_undo(benchmark::State& state) {
    Project project = project_of_many_effects();
    while (state.KeepRunning()) {
        const auto refusal = project.apply({"Rename", {Rename{Referent::Attribute, "attack", "power"}}});
        if (refusal || project.undo().size() != effect_count + 1) state.SkipWithError("uses were missed");
    }
}

BENCHMARK(project_edit)->Unit(benchmark::kMicrosecond);
BENCHMARK(project_used_by)->Unit(benchmark::kMillisecond);
BENCHMARK(project_rename_and_undo)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace spellbench::testing
