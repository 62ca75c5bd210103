#pragma once

#include "adapters/cmake/build_place.hpp"
#include "formats/cmake_replies.hpp"
#include "model/run.hpp"

namespace kata {

// The part of a configured project that its kata.toml chooses. With no names, that is all of it.
class ChosenTargets {
 public:
  explicit ChosenTargets(const BuildPlace& place) : place_(place) {}

  void choose(const Names& names) const { place_.write_note("targets", names); }
  Names names() const { return place_.lines_of_note("targets"); }
  bool are_only_a_part() const { return !names().empty(); }

  // With all that they need.
  std::vector<Target> targets() const;

  // For a name that the project does not have.
  std::optional<Failure> mistake() const;

  CompileCommands compile_commands() const;

  // Their production code in C and C++. `compiled` is what the compiler has read.
  Paths files_to_measure(const Snapshot& code, Paths compiled) const;

 private:
  const BuildPlace& place_;
};

}  // namespace kata
