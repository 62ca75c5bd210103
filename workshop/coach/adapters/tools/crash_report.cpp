#include "adapters/tools/output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "model/source/source.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

struct Frame {
  std::string function;
  Failure place;
};

constexpr std::size_t frames_shown = 4;

// The path within the code of a file that was compiled in a copy of it; nothing for a file of the system's.
std::optional<std::string> own_file(const std::string& path, const Snapshot& code) {
  const std::string in_the_copy =
      path.starts_with('/') ? text_after(text_after(path, "/kata/scratch/"), "/code/") : path;
  const std::string inside = std::filesystem::path(in_the_copy).lexically_normal();
  if (code.contains(inside)) return inside;
  // A Mac's atos gives bare names.
  Paths namesakes = paths_of(code);
  std::erase_if(namesakes, [&](const auto& own) { return !own.ends_with("/" + path); });
  return namesakes.size() == 1 && !contains(path, "/") ? std::optional(namesakes.front()) : std::nullopt;
}

bool is_a_frame(const std::string& line) {
  return line.starts_with("frame\t") && split(line, '\t').size() == 4;
}

std::optional<Frame> own_frame_in(const std::string& line, const Snapshot& code) {
  const Strings fields = split(line, '\t');
  const auto file = own_file(fields[2], code);
  const int number = whole_number(fields[3]).value_or(0);
  if (!file || number == 0) return std::nullopt;
  return Frame{fields[1], {"", *file, number}};
}

std::string name_in(const Frame& frame) {
  if (contains(frame.function, "TestBody")) return "the test";
  return clipped(text_before(replaced(frame.function, "(anonymous namespace)::", ""), "("), 60);
}

// The frames in the pair's own files, from the first stack of a sanitizer's report. The innermost is first.
std::vector<Frame> own_frames_in(const std::string& report, const Snapshot& code) {
  const Strings lines = lines_of(report);
  std::vector<Frame> frames;
  for (auto line = std::ranges::find_if(lines, is_a_frame); line != lines.end() && is_a_frame(*line);
       ++line) {
    const auto frame = own_frame_in(*line, code);
    const bool is_recursion =
        frame && !frames.empty() && place_of(frames.back().place) == place_of(frame->place);
    if (frame && !is_recursion) frames.push_back(*frame);
  }
  return frames;
}

// "\n  in Game::roll, src/game.cpp:4\n  from the test, …". Empty for a single frame.
std::string calls_leading_to(const std::vector<Frame>& frames) {
  std::string calls;
  for (std::size_t at = 0; frames.size() > 1 && at < std::min(frames.size(), frames_shown); ++at)
    calls += fmt::format("\n  {} {}, {}", at == 0 ? "in" : "from", name_in(frames[at]),
                         place_of(frames[at].place));
  return calls;
}

// The line of code that the finding is about, from where its expression begins.
std::string code_at(const std::string& place_and_column, const Snapshot& code) {
  const Strings place = split(place_and_column + ":0:0", ':');
  const auto file = own_file(place[0], code);
  const std::string source = file ? line_at(code.at(*file).text, whole_number(place[1]).value_or(0)) : "";
  const auto column =
      std::min<std::size_t>(std::max(whole_number(place[2]).value_or(1), 1) - 1, source.size());

  // clang points at the beginning of the expression, and g++ at its end.
  const bool is_at_the_end = source.find('[', column) == std::string::npos || source[column] == ']';
  return source.substr(is_at_the_end ? source.rfind(' ', source.rfind('[', column)) + 1 : column);
}

// "rolls" in "game.rolls[at] = 7".
std::string array_in(const std::string& expression) {
  const std::string head = text_before(expression, "[");
  return {std::find_if_not(head.rbegin(), head.rend(), is_part_of_a_name).base(), head.end()};
}

bool is_a_write(const std::string& expression) {
  std::size_t end = text_before(expression, "[").size();
  for (int depth = 0; end < expression.size() && (depth > 0 || expression[end] == '['); ++end) {
    if (expression[end] == '[') ++depth;
    if (expression[end] == ']') --depth;
  }
  const std::string next = trimmed(expression.substr(end)).substr(0, 2);
  return (next.starts_with('=') && next != "==") || contains_any(next, {"+=", "-=", "*=", "/=", "++", "--"});
}

// "index 21 out of bounds for type 'int[21]'" becomes "wrote rolls[21], past the end of an array of 21."
std::string bad_index_in(const std::string& finding, const std::string& expression) {
  const std::string index = text_before(text_after(finding, "index "), " ");
  return fmt::format("{} {}[{}], {} of an array of {}.", is_a_write(expression) ? "wrote" : "read",
                     array_in(expression), index,
                     index.starts_with('-') ? "before the start" : "past the end",
                     text_before(text_after(finding, "["), "]"));
}

// One plain sentence for a line such as "src/a.cpp:4:3: runtime error: division by zero".
std::string undefined_behaviour_in(const std::string& line, const Snapshot& code) {
  const std::string finding = text_after(line, "runtime error: ");
  const std::string type = text_before(text_after(finding, " type '"), "'");
  if (finding.starts_with("index "))
    return bad_index_in(finding, code_at(text_before(line, ": runtime"), code));
  if (contains(finding, "cannot be represented in type '"))
    return fmt::format("{} overflows: the result does not fit in {}.",
                       text_before(replaced(finding, "signed integer overflow: ", ""), " cannot"), type);
  if (contains(finding, "end of a value-returning"))
    return "reached the end of this function without a return.";
  if (contains(finding, "not a valid value for type"))
    return "read a " + type + " that was never given a value, or has an impossible one.";
  if (finding.starts_with("load of null")) return "read through a null pointer.";
  if (finding.starts_with("store to null")) return "wrote through a null pointer.";
  if (contains(finding, "null pointer of type")) return "used a null pointer to " + type + ".";
  if (finding.starts_with("downcast of")) return "cast an object to " + type + ", which it is not.";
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
std::size_t line_with(const std::string& output, const Strings& signs) {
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
  const Strings lines = lines_of(trimmed(printed));
  if (contains(printed, "terminat"))
    return "an exception escaped where none may: " +
           on_one_line("terminat" + text_after(printed, "terminat"));
  return !lines.empty() && contains(lines.back(), "ssertion")
             ? "an assertion failed: " + trimmed(text_after(lines.back(), "ssertion"))
             : "called abort().";
}

std::optional<Failure> leak_in(const std::string& output, const Snapshot& code) {
  const std::string report = text_after(output, "ERROR: LeakSanitizer: detected memory leaks");
  if (report.empty()) return std::nullopt;
  const auto frames = own_frames_in(report, code);
  Failure failure = frames.empty() ? Failure{} : frames.front().place;
  failure.message = "A leak: memory that was taken here was never given back. Who should delete it?" +
                    calls_leading_to(frames);
  return failure;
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
  failure.was_found_by_the_checks =
      !contains_any(first_line(report), {": SEGV", ": ABRT", ": FPE", ": stack-overflow", "rss limit"}) ||
      contains(before, "/c++/");
  // The standard library's own assertion is a long line about its headers.
  return Crash{failure, before.substr(0, line_with(before, {"/c++/"}))};
}

}  // namespace kata
