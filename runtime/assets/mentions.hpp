#pragma once

#include <functional>
#include <optional>
#include <string>

#include "runtime/assets/cursor.hpp"
#include "runtime/formula/text_span.hpp"

namespace spellbench {

/// One use of a name. Its declaration is not a mention.
struct Mention {
    Referent kind = Referent::None;
    std::string name;
    const Cursor& place;  ///< The field, item or map entry. For a filter, the whole filter.
    std::string within;   ///< In a filter or a check's list: the pointer from `place` to the name.
    bool is_key = false;  ///< Whether the name is the key of the map entry at `place`.
    std::optional<TextSpan>
        span;  ///< In a formula or a description, the name's bytes. Otherwise the name is the whole text.
    bool may_be_stage = false;  ///< For the `reason` of a block, which names an effect or a stage.
};

/// Visits every name that is written within `root`: in fields, keys, formulas, descriptions and checks.
void for_each_mention(const Cursor& root, const std::function<void(const Mention&)>& visit);

}  // namespace spellbench
