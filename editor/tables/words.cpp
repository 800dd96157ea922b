#include "editor/tables/words.hpp"

#include <algorithm>

#include "editor/project/trimmed.hpp"
#include "runtime/core/names.hpp"

namespace spellbench::tables {

std::vector<std::string_view> split_list(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, begin), text.size());
        if (const auto part = trimmed(text.substr(begin, end - begin)); !part.empty()) parts.push_back(part);
        begin = end + 1;
    }
    return parts;
}

std::string heading_key(std::string_view heading) {
    std::string key = fold_case(trimmed(heading));
    std::erase_if(key, [](char byte) { return byte == ' ' || byte == '_'; });
    return key;
}

}  // namespace spellbench::tables
