#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "model/outline.hpp"
#include "model/run.hpp"
#include "model/snapshot.hpp"

namespace kata {

// Puts many faults into one program, which chooses among them when it runs, so that it is built only once.
// A fault fits if all that it changes is inside one function's body. Faults are known by their index,
// which is what RunOptions::fault takes.
class FaultSwitch {
 public:
  FaultSwitch(Snapshot sound, const Outlines& outlines, const std::vector<Snapshot>& faults);

  bool holds(std::size_t fault) const;
  Snapshot code() const;
  // Lets go of the faults that the compiler's errors lie in. False when they lie in none.
  bool drop_those_in(const std::vector<Failure>& errors);

 private:
  struct Case {
    std::size_t fault;
    std::string file;
    Extent body;
    std::string text;
  };

  Snapshot sound_;
  std::vector<Case> cases_;
};

}  // namespace kata
