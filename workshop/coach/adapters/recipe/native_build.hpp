#pragma once

#include <atomic>
#include <future>
#include <list>

#include "adapters/os/machine.hpp"
#include "adapters/recipe/toolchain.hpp"
#include "model/verdict/verdict.hpp"

namespace kata {

class SpareCompiler;

// Threads may share it.
class SpareCompilers {
 public:
  SpareCompilers();
  ~SpareCompilers();

  // Until there is one for each of those, the most wanted first, or as many as are worth their memory.
  void start_for(const Toolchain& toolchain, std::vector<Arguments> wanted, const Snapshot& code,
                 const Cancellation& cancelled);

  bool are_in_use() const { return are_in_use_; }
  // Nothing when none suits, or it failed in a way that a new compiler might not.
  std::optional<Outcome> compile(const Toolchain& toolchain, const Arguments& compiler,
                                 const std::string& unit, const Snapshot& code, const fs::path& object,
                                 const Cancellation& cancelled);

 private:
  std::atomic<bool> are_in_use_ = false;
  std::mutex mutex_;
  std::list<std::unique_ptr<SpareCompiler>> waiting_;
};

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
