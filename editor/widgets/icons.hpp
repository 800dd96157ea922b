#pragma once

#include <string_view>

/// Glyphs of Font Awesome 6 Solid, by what they stand for. They can be part of any text.
namespace spellbench::icon {

inline constexpr std::string_view effect = "\ue2ca";
inline constexpr std::string_view skill = "\uf0e7";
inline constexpr std::string_view actor = "\uf007";
inline constexpr std::string_view area = "\uf140";
inline constexpr std::string_view curve = "\uf201";
inline constexpr std::string_view scenario = "\ue131";
inline constexpr std::string_view attribute = "\uf1de";
inline constexpr std::string_view tag = "\uf02b";
inline constexpr std::string_view damage = "\ue4dc";
inline constexpr std::string_view heal = "\uf004";
inline constexpr std::string_view shield = "\uf3ed";
inline constexpr std::string_view settings = "\uf013";
inline constexpr std::string_view table = "\uf00a";
inline constexpr std::string_view machine = "\uf542";
inline constexpr std::string_view formula = "\uf698";
inline constexpr std::string_view number = "\uf292";
inline constexpr std::string_view add = "\uf067";
inline constexpr std::string_view remove = "\uf2ed";
inline constexpr std::string_view close = "\uf00d";
inline constexpr std::string_view duplicate = "\uf24d";
inline constexpr std::string_view variant = "\uf126";
inline constexpr std::string_view ranks = "\uf012";
inline constexpr std::string_view note = "\uf249";
inline constexpr std::string_view rename = "\uf304";
inline constexpr std::string_view search = "\uf002";
inline constexpr std::string_view filter = "\uf0b0";
inline constexpr std::string_view more = "\uf141";
inline constexpr std::string_view up = "\uf062";
inline constexpr std::string_view down = "\uf063";
inline constexpr std::string_view go = "\uf061";
inline constexpr std::string_view folded = "\uf105";
inline constexpr std::string_view unfolded = "\uf107";
inline constexpr std::string_view tick = "\uf00c";
inline constexpr std::string_view dot = "\uf111";
inline constexpr std::string_view pin = "\uf08d";
inline constexpr std::string_view link = "\uf0c1";
inline constexpr std::string_view error = "\uf057";
inline constexpr std::string_view warning = "\uf071";
inline constexpr std::string_view passed = "\uf058";
inline constexpr std::string_view info = "\uf05a";
inline constexpr std::string_view help = "\uf059";
inline constexpr std::string_view folder = "\uf07b";
inline constexpr std::string_view open = "\uf07c";
inline constexpr std::string_view file = "\uf15b";
inline constexpr std::string_view save = "\uf0c7";
inline constexpr std::string_view export_file = "\uf56e";
inline constexpr std::string_view import_file = "\uf56f";
inline constexpr std::string_view undo = "\uf2ea";
inline constexpr std::string_view redo = "\uf2f9";
inline constexpr std::string_view recent = "\uf1da";
inline constexpr std::string_view home = "\uf015";
inline constexpr std::string_view keyboard = "\uf11c";
inline constexpr std::string_view language = "\uf1ab";
inline constexpr std::string_view theme = "\uf042";
inline constexpr std::string_view zoom_in = "\uf00e";
inline constexpr std::string_view zoom_out = "\uf010";
inline constexpr std::string_view play = "\uf04b";
inline constexpr std::string_view pause = "\uf04c";
inline constexpr std::string_view step_back = "\uf048";
inline constexpr std::string_view step_forward = "\uf051";
inline constexpr std::string_view to_start = "\uf049";
inline constexpr std::string_view to_end = "\uf050";
inline constexpr std::string_view preview = "\uf0c3";
inline constexpr std::string_view timeline = "\uf550";
inline constexpr std::string_view events = "\uf0ca";
inline constexpr std::string_view checks = "\uf0ae";
inline constexpr std::string_view breakpoint = "\uf28d";
inline constexpr std::string_view why = "\uf0e8";
inline constexpr std::string_view state = "\uf624";
inline constexpr std::string_view arena = "\uf279";
inline constexpr std::string_view ghost = "\uf6e2";
inline constexpr std::string_view dice = "\uf522";
inline constexpr std::string_view compare = "\uf24e";
inline constexpr std::string_view frame = "\uf065";
inline constexpr std::string_view blocked = "\uf05e";
inline constexpr std::string_view death = "\uf54c";
inline constexpr std::string_view clock = "\uf017";

}  // namespace spellbench::icon
