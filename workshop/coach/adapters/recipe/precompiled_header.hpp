#pragma once

#include "adapters/os/files.hpp"
#include "adapters/os/process.hpp"

namespace kata {

// g++ uses a stale precompiled header without a word. So each one has a stamp of all that the compiler read
// for it, and is used only while that holds.
class PrecompiledHeader {
 public:
  // `ending` is .gch or .pch. With "-include HEADER", a compiler looks for such a file first.
  PrecompiledHeader(fs::path header, const std::string& ending)
      : header_(std::move(header)), product_(header_.string() + ending) {}

  const fs::path& product() const { return product_; }

  // Those that tell a compiler to make it.
  Arguments arguments() const;

  // To be called after each try, so that one that failed is not repeated.
  void note_as_made() const;

  bool is_up_to_date() const;
  std::string stamp() const;
  Paths headers_read() const;

 private:
  fs::path header_;
  fs::path product_;
};

}  // namespace kata
