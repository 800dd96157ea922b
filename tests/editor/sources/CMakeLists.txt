spellbench_tests(sources USES analysis runtime_fixtures SOURCES engine_recording_test.cpp live_test.cpp recording_test.cpp)
