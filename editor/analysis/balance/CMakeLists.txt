find_package(TBB REQUIRED)

spellbench_layer(balance
    SOURCES
        asset_changes.cpp batch.cpp batch_files.cpp diff.cpp diff_report.cpp effort.cpp figures.cpp knob.cpp ledger.cpp
        question.cpp roster.cpp solve.cpp statistics.cpp wording.cpp worth.cpp
    USES language playback project tables)
target_link_libraries(spellbench_balance PRIVATE TBB::tbb)
