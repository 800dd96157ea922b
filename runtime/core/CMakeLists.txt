spellbench_layer(core SOURCES
    decimal_text.cpp event_words.cpp
    geometry.cpp hash.cpp json.cpp json_pointer.cpp json_reader.cpp json_syntax.cpp json_writer.cpp
    long_number.cpp names.cpp number.cpp power.cpp problem.cpp suggestion.cpp)

# The game's own copy if it has one, else an installed one, else a download.
if(NOT TARGET nlohmann_json::nlohmann_json)
    include(FetchContent)
    FetchContent_Declare(nlohmann_json
        URL https://github.com/nlohmann/json/releases/download/v3.12.0/json.tar.xz
        URL_HASH SHA256=42f6e95cad6ec532fd372391373363b62a14af6d771056dbfc86160e6dfff7aa
        FIND_PACKAGE_ARGS 3.11)
    FetchContent_MakeAvailable(nlohmann_json)
endif()
target_link_libraries(spellbench_core PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
