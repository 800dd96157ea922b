spellbench_tests(released SOURCES format1_test.cpp USES cli)
