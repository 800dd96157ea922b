spellbench_tests(scenario
    SOURCES conformance_test.cpp exactness_test.cpp generator_test.cpp properties_test.cpp
    USES runtime_fixtures)
