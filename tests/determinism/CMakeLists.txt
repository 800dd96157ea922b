add_executable(pinned_trace pinned_trace.cpp)
target_link_libraries(pinned_trace PRIVATE spellbench_scenario)
set_target_properties(pinned_trace PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME pinned_trace COMMAND pinned_trace ${CMAKE_CURRENT_SOURCE_DIR}/projects)
