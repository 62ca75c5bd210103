#include "adapters/tools/crash_report.hpp"

#include <cctype>

#include "adapters/tools/undefined_behaviour.hpp"
#include "model/explanations.hpp"

namespace kata {
namespace {

std::string bad_access_in(const std::string& kind, const std::string& report, const Snapshot& code) {
  const std::string did = contains(text_before(report, "frame\t"), "WRITE") ? "wrote" : "read";
  if (kind == "heap-use-after-free") {
    const auto freers = own_frames_in(text_after(report, "freed by thread"), code);
    return did + " memory that had been freed" +
           (freers.empty() ? "" : " at " + place_of(freers.front().place)) +
           ". Is it a reference or iterator into a vector that has grown since?";
  }
  if (kind.starts_with("stack-use-after"))
    return did +
           " a variable or temporary that no longer exists. Does a reference, pointer or view outlive it?";
  if (contains(kind, "-buffer-")) return did + " outside the memory of an array, string or vector.";
  if (contains(report, "points to the zero page")) return did + " through a null pointer.";
  return "used a pointer that leads nowhere. Was it never given a value?";
}

std::string memory_error_in(const std::string& report, const std::string& printed_before,
                            const Snapshot& code) {
  const std::string heading = first_line(text_after(report, "Sanitizer: "));
  const std::string kind = text_before(heading, " ");
  if (kind == "ABRT" || kind == "ILL") return abort_explained_by(printed_before);
  if (kind == "FPE") return "divided by zero.";
  if (kind == "stack-overflow") return "ran out of stack. Is there endless recursion?";
  if (contains_any(heading, {"rss limit", "out of memory", "allocation size"}))
    return explanation::out_of_memory;
  if (contains(heading, "double-free"))
    return "deleted something twice. Was an object with a raw pointer copied?";
  if (contains(heading, "not malloc")) return "deleted something that did not come from new.";
  if (contains(heading, "-mismatch"))
    return "deleted something in the wrong way: use delete[] after new[], and give a base class a virtual "
           "destructor.";
  if (contains_any(kind, {"-use-after-", "-buffer-", "SEGV", "BUS"}))
    return bad_access_in(kind, report, code);
  return "the memory checks found " + text_before(heading, " on ") + ".";
}

// Where the first line that holds one of the signs begins.
std::size_t line_with(const std::string& output, const Pieces& signs) {
  std::size_t at = std::string::npos;
  for (const auto& sign : signs) at = std::min(at, output.rfind(sign));
  return at == std::string::npos ? at : output.rfind('\n', at) + 1;
}

}  // namespace

std::string abort_explained_by(const std::string& printed) {
  if (contains_any(printed, {"__n < this->size()", "__pos <= size()", "__pos < this->_M_len",
                             "__idx < size()", "index out of bounds", "out-of-bounds access"}))
    return "used an index past the end of a vector, array or string.";
  if (contains_any(printed, {"!this->empty()", "!empty()", "called on an empty"}))
    return "asked an empty container for an element.";
  if (contains_any(printed, {"_M_is_engaged()", "disengaged value"}))
    return "used the value of an empty optional.";
  const Pieces lines = lines_of(trimmed(printed));
  if (contains(printed, "terminat"))
    return "an exception escaped where none may: " +
           on_one_line("terminat" + text_after(printed, "terminat"));
  return !lines.empty() && contains(lines.back(), "ssertion")
             ? "an assertion failed: " + trimmed(text_after(lines.back(), "ssertion"))
             : "called abort().";
}

std::optional<Crash> crash_in(const std::string& output, const Snapshot& code) {
  const std::size_t begin =
      line_with(output, {": runtime error: ", "==ERROR: AddressSanitizer", "AddressSanitizer: hard rss"});
  if (begin == std::string::npos) return std::nullopt;
  const std::string report = output.substr(begin);
  const std::string before = text_before(
      text_before(output.substr(0, begin), "AddressSanitizer:DEADLYSIGNAL"), std::string(65, '='));
  const auto frames = own_frames_in(report, code);

  Failure failure = frames.empty() ? Failure{} : frames.front().place;
  const bool is_undefined = contains(first_line(report), "runtime error: ");
  failure.message =
      is_undefined ? undefined_behaviour_in(first_line(report), code) : memory_error_in(report, before, code);
  failure.message += calls_leading_to(frames);
  // The standard library's own assertion is a long line about its headers.
  return Crash{failure, before.substr(0, line_with(before, {"/c++/"}))};
}

}  // namespace kata
