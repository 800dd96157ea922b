find_package(Catch2 3 REQUIRED)

# Holds the precompiled header that every test program reuses: parsing Catch2 is most of a test's compile time.
add_library(spellbench_test_support STATIC support/folders.cpp)
spellbench_own_code(spellbench_test_support)
target_link_libraries(spellbench_test_support PUBLIC Catch2::Catch2WithMain)
target_compile_definitions(spellbench_test_support PUBLIC SPELLBENCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Tests are compiled far more often than they are run, and the code under test is still optimised.
target_compile_options(spellbench_test_support PUBLIC -O0 -U_FORTIFY_SOURCE)
target_precompile_headers(spellbench_test_support PRIVATE
    <catch2/catch_test_macros.hpp> <catch2/generators/catch_generators.hpp>
    <catch2/matchers/catch_matchers_string.hpp> <algorithm> <filesystem> <functional> <map> <optional> <span>
    <unordered_map>)

# One Catch2 program, NAME_tests, as one ctest test. USES names the layers under test.
function(spellbench_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "SOURCES;USES")
    add_executable(${name}_tests ${tests_SOURCES})
    spellbench_own_code(${name}_tests)
    list(TRANSFORM tests_USES PREPEND spellbench_)
    target_link_libraries(${name}_tests PRIVATE spellbench_test_support ${tests_USES})
    target_precompile_headers(${name}_tests REUSE_FROM spellbench_test_support)
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME layers COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.py)
add_test(NAME asset_keys COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/asset_keys_test.py)

add_subdirectory(determinism)
add_subdirectory(embedding)
foreach(layer support core formula assets flow content sim scenario)
    add_subdirectory(runtime/${layer})
endforeach()
add_subdirectory(benchmarks/runtime)
if(SPELLBENCH_EDITOR)
    foreach(layer project tables playback preview sources analysis balance cli)
        add_subdirectory(editor/${layer})
    endforeach()
    add_subdirectory(fuzz)
    add_subdirectory(manual)
    add_subdirectory(released)
    add_subdirectory(ui)
    add_subdirectory(benchmarks/balance)
    add_subdirectory(benchmarks/editor)
    add_subdirectory(benchmarks/link)
endif()
