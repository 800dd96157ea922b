#pragma once

// The commonest steps pass through dozens of small functions, far more than a compiler inlines by itself. A FLATTEN
// function inlines all that it calls, except what is marked NOINLINE: large, or not needed by most effects.
// docs/performance.md says what these and prefetching gain.
#if defined(__GNUC__)
#define SPELLBENCH_FLATTEN [[gnu::flatten, gnu::noinline]]
#define SPELLBENCH_NOINLINE [[gnu::noinline]]
#define SPELLBENCH_PREFETCH(address) __builtin_prefetch(address)
#else
#define SPELLBENCH_FLATTEN
#define SPELLBENCH_NOINLINE
#define SPELLBENCH_PREFETCH(address) static_cast<void>(address)
#endif
