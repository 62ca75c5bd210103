#include <cstdio>
#include <exception>

#include "cli/commands.hpp"

int main(int count, char** arguments) {
  try {
    return kata::run_kata({arguments + 1, arguments + count});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "kata: %s\n", error.what());
    return 2;
  }
}
