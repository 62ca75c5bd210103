#pragma once

#include <vector>

#include "adapters/recipe/spare_compilers.hpp"
#include "model/run.hpp"

namespace kata {

struct Built {
  std::vector<Failure> errors{};
  std::vector<Failure> warnings{};
  Paths outside_files{};  // Those that the compiler read.
};

// Compiles what the cache lacks, from a copy beside the program, where a later save cannot disturb it, and
// links. Throws Error when the machine is at fault, and not the code.
Built build_program(const Toolchain& toolchain, const Snapshot& code, const fs::path& program,
                    SpareCompilers& spares, const Cancellation& cancelled);

}  // namespace kata
