#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runtime/core/json.hpp"
#include "spellbench/content.hpp"

namespace spellbench::tables::unity {

struct YamlDocument {
    std::string file_id;  ///< The number after `&` in its header.
    Json value;           ///< Every scalar is text, since a GUID may look like a number.
};

/// Reads YAML as Unity writes it. An alias reads as null, so that none can multiply. Empty after an error.
std::vector<YamlDocument> read_unity_yaml(std::string_view text, const std::string& file, Problems& problems);

}  // namespace spellbench::tables::unity
