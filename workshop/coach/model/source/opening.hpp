#pragma once

#include <map>
#include <string>

#include "model/files/snapshot.hpp"
#include "text/strings.hpp"

namespace kata {

// Without their #, up to the first line that is neither blank, a comment nor a directive.
Strings opening_directives_of(const std::string& text);

// What a file includes before its own code begins, through the code's own headers too. Only that may be
// precompiled for it.
struct Opening {
  Names libraries;  // The headers that are not the code's own, in their order.
  // With how many of the libraries come before its code.
  std::map<std::string, std::size_t> own_headers;

  // The own headers that would see more than they do, if those libraries came first.
  Paths headers_helped_by(const Names& precompiled) const;
};

// `files` are read one after the other, and `folders` are the include path.
Opening opening_of(const Paths& files, const Snapshot& code, const Paths& folders);

}  // namespace kata
