#pragma once

#include <optional>

#include "model/files/snapshot.hpp"
#include "model/verdict/judge.hpp"

namespace kata {

struct JUnitReport {
  enum class Kind { junit, other_xml, broken };

  Kind kind = Kind::junit;
  Evidence evidence{};
};

// As pytest, Maven, Gradle, CTest, GoogleTest and others write it. The project's own paths are relative.
JUnitReport junit_report_in(const std::string& xml, const Snapshot& code);

}  // namespace kata
