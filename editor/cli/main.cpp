#include <iostream>

#include "editor/cli/command_line.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

int main(int argc, char** argv) {
    using namespace spellbench;
    constexpr int standard_error = 2;
    const Console console{std::cout, std::cerr, isatty(standard_error) != 0};
    return static_cast<int>(run_command_line(utf8_arguments(argc, argv), console));
}
