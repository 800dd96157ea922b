#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "editor/tables/source.hpp"
#include "spellbench/number.hpp"

namespace spellbench::tables::unreal {

struct FoundTag {
    std::string name, comment;
    SourceLocation place;
};

struct FoundRedirect {
    std::string to;
    SourceLocation place;
};

struct FoundCurve {
    std::string table, name;
    std::vector<std::pair<Number, Number>> keys;  ///< In any order.
    SourceLocation place;
};

/// What the files hold, under Unreal's names.
struct UnrealData {
    std::vector<FoundTag> tags;
    std::map<std::string, FoundRedirect> redirects;  ///< By the old name.
    std::vector<FoundCurve> curves;
};

void read_ini(const SourceFile& file, UnrealData& unreal_data, Problems& problems);
void read_csv_table(const SourceFile& file, UnrealData& unreal_data, Problems& problems);
void read_json_table(const SourceFile& file, UnrealData& unreal_data, Problems& problems);

}  // namespace spellbench::tables::unreal
