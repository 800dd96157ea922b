find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

foreach(layer language project tables playback preview analysis cli widgets panels app)
    add_subdirectory(${layer})
endforeach()
