spellbench_tests(core SOURCES long_number_test.cpp number_test.cpp json_test.cpp names_test.cpp USES core)
