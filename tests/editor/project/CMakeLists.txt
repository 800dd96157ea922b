spellbench_tests(project
    SOURCES editing_test.cpp outside_changes_test.cpp rename_test.cpp saving_test.cpp starting_values_test.cpp
        json_merge_test.cpp links_test.cpp shared_undo_test.cpp rename_in_space_test.cpp translations_test.cpp
        based_on_test.cpp rename_values_test.cpp
    USES project)

# A program of its own, because it replaces functions of the C library.
if(LINUX)
    spellbench_tests(disk SOURCES disk/commands_test.cpp disk/faulty_disk.cpp disk/open_project_test.cpp USES cli)
    target_link_libraries(disk_tests PRIVATE ${CMAKE_DL_LIBS})
    # They make and delete thousands of folders, which takes some disks half a minute.
    execute_process(COMMAND test -w /dev/shm RESULT_VARIABLE lacks_memory_folder)
    if(NOT lacks_memory_folder)
        set_tests_properties(disk PROPERTIES ENVIRONMENT TMPDIR=/dev/shm)
    endif()
endif()
