find_package(CLI11 REQUIRED)
find_package(glad REQUIRED)
find_package(glfw3 REQUIRED)
# CMake's own FindPNG wants zlib's headers too, which nothing here needs.
find_library(PNG_LIBRARY png16 HINTS $ENV{CONDA_PREFIX}/lib REQUIRED)

include(resources.cmake)

spellbench_layer(app USES flow panels playback SOURCES
    app_commands.cpp application.cpp editor.cpp file_watcher.cpp check_results.cpp layout.cpp life_cycle.cpp menu_bar.cpp
    notices.cpp open_tabs.cpp preferences.cpp project_saver.cpp session.cpp background_compiler.cpp typing.cpp
    welcome_page.cpp)
target_link_libraries(spellbench_app PRIVATE Threads::Threads)

add_executable(spellbench-editor main.cpp png.cpp user_folders.cpp window.cpp)
spellbench_own_code(spellbench-editor)
target_link_libraries(spellbench-editor PRIVATE spellbench_app CLI11::CLI11 glad::glad glfw ${PNG_LIBRARY})
add_dependencies(spellbench-editor spellbench_resources)
