#pragma once

#include <vector>

#include "adapters/os/files.hpp"

namespace kata {

// What tests leave in some folders, which must never change a later verdict.
class Leftovers {
 public:
  Leftovers(std::vector<fs::path> folders, fs::path note)
      : folders_(std::move(folders)), note_(std::move(note)) {}

  // By absolute path, a stamp of each file and folder that is there now.
  Snapshot present() const;

  // Before tests run: these are to stay.
  void expect(const Snapshot& stamps) const;

  void remove_what_is_new() const;

  // The same, once the tests have ended. False when a test has changed or removed one that was to stay.
  bool clear() const;

 private:
  std::vector<fs::path> folders_;
  fs::path note_;
};

}  // namespace kata
