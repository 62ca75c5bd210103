#pragma once

#include "adapters/recipe/native_runner.hpp"
#include "adapters/tools/libclang_reader.hpp"

namespace kata {

// Reads an exercise's code as the runner's compiler sees it.
class NativeReader : public LibclangReader {
 public:
  explicit NativeReader(const NativeRunner& runner) : runner_(runner) {}

  Outlines outlines_of(const Snapshot& code, const std::string& folder) const override;

 private:
  static fs::path precompiled(const std::string& header, const Toolchain& toolchain,
                              const Arguments& system_headers);

  const NativeRunner& runner_;
};

}  // namespace kata
