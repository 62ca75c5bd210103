#pragma once

#include "adapters/recipe/spare_compilers.hpp"
#include "model/verdict/run.hpp"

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

// Makes the precompiled headers and starts the spare compilers that the next edit of that code may need.
void get_ready_to_build(const Toolchain& toolchain, const Snapshot& code, SpareCompilers& spares,
                        const Cancellation& cancelled);

}  // namespace kata
