#include <string_view>

#include "spellbench/spellbench.h"

static_assert(SB_VERSION == SB_PROJECT_VERSION,
              "spellbench.h and bindings/csharp/LibraryVersion.cs state the version too");

uint32_t sb_version() { return SB_VERSION; }

size_t sb_struct_size(const char* name) {
    if (name == nullptr) return 0;
#define SB_RETURN_SIZE(type) \
    if (std::string_view(name) == #type) return sizeof(type);
    SB_STRUCTS(SB_RETURN_SIZE)
#undef SB_RETURN_SIZE
    return 0;
}
