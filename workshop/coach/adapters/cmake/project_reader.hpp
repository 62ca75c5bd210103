#pragma once

#include "adapters/cmake/adopted_folder.hpp"
#include "adapters/tools/libclang_reader.hpp"

namespace kata {

// Reads an adopted project's production code, with the flags that its CMake gives.
class ProjectReader : public LibclangReader {
 public:
  explicit ProjectReader(AdoptedFolder project) : project_(std::move(project)) {}

  Outlines outlines_of(const Snapshot& code, const std::string& folder) const override;

 private:
  AdoptedFolder project_;
};

}  // namespace kata
