#include "runtime/content/warnings.hpp"

#include "runtime/assets/based_on.hpp"
#include "runtime/assets/check.hpp"
#include "runtime/content/warnings/survey.hpp"

namespace spellbench {
namespace {

void warn_locally(const Survey& survey, Problems& problems) {
    warn_of_timing(survey, problems);
    warn_of_amounts(survey, problems);
    warn_of_hits(survey, problems);
    warn_of_ranks(survey, problems);
}

void warn_of_all(const Survey& survey, Problems& problems) {
    warn_locally(survey, problems);
    warn_of_starved_ticks(survey, problems);
    warn_of_compounding_ticks(survey, problems);
    warn_of_tags(survey, problems);
    warn_of_actors(survey, problems);
    warn_of_skills(survey, problems);
    warn_of_turns(survey, problems);
    warn_of_loose_ends(survey, problems);
}

void warn_with(void (*warn)(const Survey&, Problems&), const Assets& assets, Problems& problems) {
    if (newer_format(assets.settings)) return;
    const FlatAssets flat(assets);
    Problems found;
    warn(Survey(flat.assets()), found);
    flat.report(found, problems);
}

}  // namespace

void add_warnings(const Assets& assets, Problems& problems) { warn_with(warn_of_all, assets, problems); }

void add_local_warnings(const Assets& assets, Problems& problems) { warn_with(warn_locally, assets, problems); }

}  // namespace spellbench
