# A game's project, which takes Spellbench in the way that WAY names. Its programs are the examples of the manual, the
# minimal C sample and the check of the pinned trace hashes. An installation's headers are checked too.
cmake_minimum_required(VERSION 3.25)
project(outside LANGUAGES C CXX)

if(WAY STREQUAL FetchContent)
    include(FetchContent)
    FetchContent_Declare(spellbench GIT_REPOSITORY ${URL} GIT_TAG main SOURCE_DIR ${CHECKOUT})
    FetchContent_MakeAvailable(spellbench)
elseif(WAY STREQUAL add_subdirectory)
    # With the same folders as above, ccache has every object already.
    add_subdirectory(${CHECKOUT} _deps/spellbench-build)
else()
    find_package(spellbench 0.1 REQUIRED)
endif()

add_compile_options(-Wall -Wpedantic -Werror)
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)

add_executable(example_cpp ${EXAMPLES}/example.cpp)
target_link_libraries(example_cpp PRIVATE spellbench::runtime)
add_executable(example_c ${EXAMPLES}/example.c)
target_link_libraries(example_c PRIVATE spellbench::c)
add_subdirectory(../../../samples/minimal_c minimal_c)

add_executable(pinned_trace ../../determinism/pinned_trace.cpp)
target_link_libraries(pinned_trace PRIVATE spellbench::runtime)
# Searched last, so that the runtime's headers are those under test.
target_compile_options(pinned_trace PRIVATE -idirafter ${PROJECT_SOURCE_DIR}/../../..)

if(WAY STREQUAL find_package)
    include(installed_headers.cmake)
endif()
