spellbench_layer(playback
    SOURCES explained_step.cpp run.cpp sandbox.cpp seeker.cpp snapshots.cpp worker.cpp
    USES language project scenario)
target_link_libraries(spellbench_playback PUBLIC Threads::Threads)

add_subdirectory(sources)
