spellbench_tests(preview SOURCES figures_test.cpp inheritance_test.cpp preview_test.cpp ranks_test.cpp USES preview)
