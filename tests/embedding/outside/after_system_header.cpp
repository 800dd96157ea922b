// A game's file that includes its platform's header first. It only has to compile.

// clang-format off
#ifdef _WIN32
#include <windows.h>
#ifndef max
// MinGW's C++ library switches these two off, and cannot be compiled after them. Microsoft's leaves them on.
#include <bits/stdc++.h>
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#endif
#else
#include <X11/Xlib.h>
#endif
// clang-format on

#include <spellbench/spellbench.h>

#include <spellbench/link.hpp>
#include <spellbench/spellbench.hpp>

#ifndef _WIN32
static_assert(None == 0, "The game keeps Xlib's macro");
#endif

// Templates are compiled here, after the macros have come back.
template class spellbench::StateMachine<int>;
template class spellbench::Procedures<int>;

bool has_skill(const spellbench::Database& content) { return !spellbench::is_none(content.skill("stab")); }
