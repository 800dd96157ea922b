#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "runtime/assets/referent.hpp"
#include "runtime/content/compiler/scope.hpp"
#include "runtime/content/definitions.hpp"
#include "runtime/core/suggestion.hpp"

namespace spellbench {

/// Looks names up, and words the error for those that are not there.
class Lookup {
public:
    explicit Lookup(const Definitions& database) : database_(database) {}

    /// The number in its id, for what formulas and filters can name: no actor asset, area or scenario.
    [[nodiscard]] std::optional<std::uint32_t> find(Referent referent, std::string_view id) const;
    /// `unknown tag 'debuf'; did you mean 'debuff'?`
    std::string unknown(Referent referent, std::string_view id);

    [[nodiscard]] static std::optional<ActorRef> find_actor(const Scope& scope, std::string_view name);
    std::string unknown_actor(const Scope& scope, std::string_view name);

    /// Its place in the data of the scope's machine.
    [[nodiscard]] static std::optional<std::uint32_t> find_data(const Scope& scope, std::string_view name);
    std::string unknown_data(const Scope& scope, std::string_view name);

    [[nodiscard]] const Definitions& database() const { return database_; }

    Suggester suggester;

private:
    std::string hint(Referent referent, std::string_view id);

    const Definitions& database_;
};

}  // namespace spellbench
