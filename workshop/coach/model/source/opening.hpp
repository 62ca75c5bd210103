#pragma once

#include "model/files/snapshot.hpp"
#include "text/strings.hpp"

namespace kata {

// What a file includes before its own code begins, through the code's own headers too. Only that may be
// precompiled for it.
struct Opening {
  Strings libraries;  // The headers that are not the code's own, in their order.
  // With how many of the libraries come before its code.
  std::map<std::string, std::size_t> own_headers;
  // Its first lines, up to its test framework's header, if it has one. Forced into the file, they change
  // nothing: the same is read in the same order, and guards keep it from being read twice.
  std::string preamble;

  // The own headers that would see more than they do, if those libraries came first.
  Paths headers_helped_by(const Strings& precompiled) const;
};

// `files` are read one after the other, `folders` are the include path, and `root` is where the code lies.
Opening opening_of(const Paths& files, const Snapshot& code, const Paths& folders,
                   const std::string& root = "");

}  // namespace kata
