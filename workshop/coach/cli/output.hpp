#pragma once

#include <string>

#include "audit/trials.hpp"
#include "cli/invocation.hpp"
#include "model/json.hpp"
#include "model/line.hpp"

namespace kata {

// Prints one or the other.
void report(const Invocation& invocation, const Json& json, const Lines& lines);
// For people: on standard output, or on standard error when that is kept for JSON. Empty text prints nothing.
void tell(const Invocation& invocation, const std::string& text, Tone tone = Tone::plain);

// A line on standard error that counts a long job's pieces, and is wiped off a terminal when the job ends.
class ProgressLine {
 public:
  explicit ProgressLine(std::string job);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  OnProgress counter() const;

 private:
  std::string job_;
};

}  // namespace kata
