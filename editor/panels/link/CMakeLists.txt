target_sources(spellbench_panels PRIVATE add_link.cpp attach_dialog.cpp push_dialog.cpp recording_dialogs.cpp watcher_notices.cpp)
