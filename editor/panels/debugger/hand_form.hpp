#pragma once

#include <map>
#include <string>

#include "editor/widgets/picker.hpp"
#include "runtime/core/json.hpp"
#include "runtime/core/verbs.hpp"

namespace spellbench {

class Debugger;
class World;

/// A button whose popup gives a command at the playhead. It stays open, so that one can act again while it plays.
class HandForm {
public:
    void draw(Debugger& debugger);

private:
    void draw_verb();
    void draw_choice(std::string_view english, const std::string& key, const std::vector<std::string_view>& choices);
    void draw_fields(Debugger& debugger);
    void draw_point(const World& world);
    [[nodiscard]] Json command() const;

    Verb verb_ = Verb::Cast;
    std::map<std::string, std::string> chosen_;  ///< By the command's key.
    std::map<std::string, Number> numbers_;
    std::optional<Vector> point_;  ///< Set while a point skill is aimed at the ground, in place of a target.
    std::string problem_;
    Picker picker_;
};

}  // namespace spellbench
