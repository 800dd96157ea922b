# Holds an installation to its promise: at most twelve headers, all directly under spellbench/. Each compiles alone,
# and after the system header whose macros are known to break C++ libraries.
get_target_property(include_folder spellbench::runtime INTERFACE_INCLUDE_DIRECTORIES)
list(REMOVE_DUPLICATES include_folder)
file(GLOB_RECURSE headers RELATIVE ${include_folder} ${include_folder}/*)

list(LENGTH headers header_count)
set(misplaced ${headers})
list(FILTER misplaced EXCLUDE REGEX "^spellbench/[^/]+$")
if(header_count EQUAL 0 OR header_count GREATER 12 OR misplaced)
    message(FATAL_ERROR "Expected 1 to 12 headers, directly under spellbench/, but ${include_folder} has: ${headers}")
endif()

if(WIN32)
    set(system_header windows.h)
else()
    set(system_header X11/Xlib.h)
endif()

add_library(installed_headers OBJECT)
target_link_libraries(installed_headers PRIVATE spellbench::runtime)
# In a batch, one header would supply what the next forgot to include.
set_target_properties(installed_headers PROPERTIES UNITY_BUILD OFF)
foreach(header IN LISTS headers)
    string(MAKE_C_IDENTIFIER ${header} name)
    set(stem ${CMAKE_CURRENT_BINARY_DIR}/headers/${name})
    file(WRITE ${stem}_alone.cpp "#include <${header}>\n")
    file(WRITE ${stem}_after_system.cpp "#include <${system_header}>\n#include <${header}>\n")
    target_sources(installed_headers PRIVATE ${stem}_alone.cpp ${stem}_after_system.cpp)
endforeach()
target_sources(installed_headers PRIVATE after_system_header.cpp)
