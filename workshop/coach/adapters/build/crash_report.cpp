#include "adapters/build/crash_report.hpp"

#include <fmt/format.h>

#include <cctype>
#include <filesystem>

#include "text/columns.hpp"

namespace kata {
namespace {

constexpr std::size_t frames_shown = 4;

struct Frame {
  std::string function;
  Failure place;
};

// The pair's own frames in the report's first stack, innermost first.
std::vector<Frame> own_frames_in(const std::string& report, const Snapshot& code) {
  std::vector<Frame> frames;
  bool has_begun = false;
  for (const auto& line : lines_of(report)) {
    const Pieces fields = split(line, '\t');
    const bool is_frame = fields.size() == 4 && fields[0] == "frame";
    if (has_begun && !is_frame) break;
    has_begun = is_frame;
    const auto file = is_frame ? own_file(fields[2], code) : std::nullopt;
    const int number = file ? whole_number(fields[3]).value_or(0) : 0;
    const bool is_recursion =
        !frames.empty() && frames.back().place.file == file && frames.back().place.line == number;
    if (number > 0 && !is_recursion) frames.push_back({fields[1], {"", *file, number}});
  }
  return frames;
}

std::string name_in(const Frame& frame) {
  if (contains(frame.function, "TestBody")) return "the test";
  return clipped(text_before(replaced(frame.function, "(anonymous namespace)::", ""), "("), 60);
}

// "index 21 out of bounds for type 'int[21]'" is completed from the line of code: "wrote rolls[21]".
std::string index_explained(const std::string& finding, const std::string& code_from_there) {
  const std::string index = text_before(text_after(finding, "index "), " ");
  const std::string size = text_before(text_after(finding, "["), "]");
  const std::string head = text_before(code_from_there, "[");
  std::size_t begin = head.size();
  while (begin > 0 && (std::isalnum(static_cast<unsigned char>(head[begin - 1])) || head[begin - 1] == '_'))
    --begin;
  std::size_t end = head.size();
  for (int depth = 0; end < code_from_there.size() && (depth > 0 || code_from_there[end] == '['); ++end)
    depth += static_cast<int>(code_from_there[end] == '[') - static_cast<int>(code_from_there[end] == ']');
  const std::string next = trimmed(code_from_there.substr(end)).substr(0, 2);
  const bool is_write =
      (next.starts_with('=') && next != "==") || contains_any(next, {"+=", "-=", "*=", "/=", "++", "--"});
  return fmt::format("{} {}[{}], {} of an array of {}.", is_write ? "wrote" : "read", head.substr(begin),
                     index, index.starts_with('-') ? "before the start" : "past the end", size);
}

// The line is "src/a.cpp:4:3: runtime error: …".
std::string undefined_behaviour_in(const std::string& line, const Snapshot& code) {
  const std::string finding = text_after(line, "runtime error: ");
  if (finding.starts_with("index ")) {
    const Pieces place = split(text_before(line, ": runtime") + ":0:0", ':');
    const auto file = own_file(place.at(0), code);
    const std::string source = file ? line_at(code.at(*file).text, whole_number(place[1]).value_or(0)) : "";
    // clang points at where the expression begins, and g++ at its end.
    std::size_t from =
        std::min<std::size_t>(std::max(whole_number(place[2]).value_or(1), 1) - 1, source.size());
    if (source.find('[', from) == std::string::npos || source[from] == ']')
      from = source.rfind(' ', source.rfind('[', from)) + 1;
    return index_explained(finding, source.substr(from));
  }
  if (contains(finding, "cannot be represented in type '"))
    return fmt::format("{} overflows: the result does not fit in {}.",
                       text_before(replaced(finding, "signed integer overflow: ", ""), " cannot"),
                       text_before(text_after(finding, "in type '"), "'"));
  if (contains(finding, "end of a value-returning"))
    return "reached the end of this function without a return.";
  if (contains(finding, "not a valid value for type"))
    return "read a " + text_before(text_after(finding, "for type '"), "'") +
           " that was never given a value, or has an impossible one.";
  return finding == "division by zero" ? "divided by zero." : finding + ".";
}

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
  if (contains_any(heading, {"rss limit", "out of memory", "allocation size"})) return out_of_memory;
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

std::optional<std::string> own_file(const std::string& path, const Snapshot& code) {
  const std::string inside =
      std::filesystem::path(path.starts_with('/') ? text_after(text_after(path, "/kata/scratch/"), "/code/")
                                                  : path)
          .lexically_normal();
  return code.contains(inside) ? std::optional(inside) : std::nullopt;
}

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
  for (std::size_t at = 0; frames.size() > 1 && at < std::min(frames.size(), frames_shown); ++at)
    failure.message += fmt::format("\n  {} {}, {}", at == 0 ? "in" : "from", name_in(frames[at]),
                                   place_of(frames[at].place));
  // The standard library's own assertion is a long line about its headers.
  return Crash{failure, before.substr(0, line_with(before, {"/c++/"}))};
}

}  // namespace kata
