#pragma once

#include <memory>
#include <unordered_map>

#include "runtime/capi/arguments.hpp"

namespace spellbench::capi {

sb_id id_of(std::string_view name);

/// Turns the sb_ids of one table into its rows, and back.
template <class Id>
class IdIndex {
public:
    template <class Row>
    IdIndex(std::string_view kind, const Table<Id, Row>& table) : kind_(kind) {
        for (const Row& row : table) {
            rows_.emplace(id_of(row.id), static_cast<Id>(ids_.size()));
            ids_.push_back(id_of(row.id));
        }
    }

    [[nodiscard]] Id row(sb_id id) const {
        if (const auto found = rows_.find(id); found != rows_.end()) return found->second;
        if (id == 0) throw CallError{SB_BAD_ARGUMENT, concat("'", kind_, "' is null")};
        throw CallError{SB_UNKNOWN_NAME, concat("the content has no ", kind_, " with this id")};
    }

    [[nodiscard]] sb_id id(Id row) const { return index_of(row) < ids_.size() ? ids_[index_of(row)] : 0; }

private:
    std::string_view kind_;
    std::unordered_map<sb_id, Id> rows_;
    std::vector<sb_id> ids_;
};

/// The sb_ids of one Database.
struct Ids {
    explicit Ids(std::shared_ptr<const Definitions> of) : database(std::move(of)) {}

    std::shared_ptr<const Definitions> database;
    IdIndex<AttributeId> attributes{"attribute", database->attributes};
    IdIndex<TagId> tags{"tag", database->tags};
    IdIndex<EffectId> effects{"effect", database->effects};
    IdIndex<SkillId> skills{"skill", database->skills};
};

}  // namespace spellbench::capi
