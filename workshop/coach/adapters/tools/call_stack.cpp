#include "adapters/tools/call_stack.hpp"

#include <fmt/format.h>

#include <filesystem>

#include <algorithm>
#include "text/columns.hpp"

namespace kata {
namespace {

constexpr std::size_t frames_shown = 4;

bool is_a_frame(const std::string& line) {
  return line.starts_with("frame\t") && split(line, '\t').size() == 4;
}

std::optional<Frame> own_frame_in(const std::string& line, const Snapshot& code) {
  const Pieces fields = split(line, '\t');
  const auto file = own_file(fields[2], code);
  const int number = whole_number(fields[3]).value_or(0);
  if (!file || number == 0) return std::nullopt;
  return Frame{fields[1], {"", *file, number}};
}

std::string name_in(const Frame& frame) {
  if (contains(frame.function, "TestBody")) return "the test";
  return clipped(text_before(replaced(frame.function, "(anonymous namespace)::", ""), "("), 60);
}

}  // namespace

std::vector<Frame> own_frames_in(const std::string& report, const Snapshot& code) {
  const Pieces lines = lines_of(report);
  std::vector<Frame> frames;
  for (auto line = std::find_if(lines.begin(), lines.end(), is_a_frame);
       line != lines.end() && is_a_frame(*line); ++line) {
    const auto frame = own_frame_in(*line, code);
    const bool is_recursion =
        frame && !frames.empty() && place_of(frames.back().place) == place_of(frame->place);
    if (frame && !is_recursion) frames.push_back(*frame);
  }
  return frames;
}

std::string calls_leading_to(const std::vector<Frame>& frames) {
  std::string calls;
  for (std::size_t at = 0; frames.size() > 1 && at < std::min(frames.size(), frames_shown); ++at)
    calls += fmt::format("\n  {} {}, {}", at == 0 ? "in" : "from", name_in(frames[at]),
                         place_of(frames[at].place));
  return calls;
}

std::optional<std::string> own_file(const std::string& path, const Snapshot& code) {
  const std::string in_the_copy =
      path.starts_with('/') ? text_after(text_after(path, "/kata/scratch/"), "/code/") : path;
  const std::string inside = std::filesystem::path(in_the_copy).lexically_normal();
  return code.contains(inside) ? std::optional(inside) : std::nullopt;
}

}  // namespace kata
