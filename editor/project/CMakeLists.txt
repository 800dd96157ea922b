spellbench_layer(project
    SOURCES
        asset_key.cpp canonical_files.cpp change_plan.cpp checking.cpp draft.cpp edits.cpp export.cpp file_changes.cpp
        file_listing.cpp file_lock.cpp files.cpp flushing.cpp held_signals.cpp history.cpp journal.cpp naming.cpp
        new_projects.cpp outside_changes.cpp project.cpp references.cpp rename.cpp rename_local.cpp renaming.cpp
        replace_mentions.cpp saving.cpp starting_values.cpp stored_project.cpp trimmed.cpp value_maker.cpp
    USES assets content)
target_link_libraries(spellbench_project PRIVATE Threads::Threads)
