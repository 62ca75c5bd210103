#pragma once

#include <string>

#include "adapters/build/native_runner.hpp"
#include "ports/code_reader.hpp"

namespace kata {

// Asks kata-syntax, which is built only where libclang is.
class LibclangReader : public CodeReader {
 public:
  explicit LibclangReader(const NativeRunner& runner) : runner_(runner) {}

  bool is_installed() const override;
  Outlines outlines_of(const Snapshot& code, const std::string& folder) const override;
  std::vector<int> decisions_in(const std::vector<std::string>& texts) const override;

 private:
  const NativeRunner& runner_;
};

}  // namespace kata
