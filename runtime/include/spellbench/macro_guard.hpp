// <windows.h> and <X11/Xlib.h> define common words as macros. Each public header includes this file before its
// declarations, which hides those macros, and again after them, which brings them back. So it has no `#pragma once`.

#ifndef SPELLBENCH_MACROS_HIDDEN
#define SPELLBENCH_MACROS_HIDDEN
#pragma push_macro("None")
#undef None
#pragma push_macro("min")
#undef min
#pragma push_macro("max")
#undef max
#else
#undef SPELLBENCH_MACROS_HIDDEN
#pragma pop_macro("None")
#pragma pop_macro("min")
#pragma pop_macro("max")
#endif
