#include "score_sheet.hpp"

#include <fmt/format.h>

namespace bowling {
namespace {

// The tenth box has room for fill balls.
int width_of_box(int frame) { return frame == frames_in_a_game ? 7 : 5; }

std::string border(const std::string& left, const std::string& joint, const std::string& right) {
  std::string line = left;
  for (int frame = 1; frame <= frames_in_a_game; ++frame) {
    line += fmt::format("{:─<{}}", "", width_of_box(frame)) + (frame == frames_in_a_game ? right : joint);
  }
  return line + "\n";
}

std::string spaced(const std::string& marks) {
  std::string text;
  for (const char mark : marks) text += {' ', mark};
  return text;
}

}  // namespace

std::string score_sheet(const ScoreCard& card) {
  std::string numbers;
  std::string marks = "│";
  std::string totals = "│";
  for (int number = 1; number <= frames_in_a_game; ++number) {
    const FrameCard frame = number <= std::ssize(card.frames) ? card.frames[number - 1] : FrameCard{};
    const int width = width_of_box(number);
    numbers += fmt::format("{:>{}}", number, number == 1 ? 4 : width + 1);
    marks += fmt::format("{:<{}}│", spaced(frame.marks), width);
    totals += fmt::format("{:>{}} │", frame.running ? std::to_string(*frame.running) : "", width - 1);
  }
  return numbers + "\n" + border("┌", "┬", "┐") + marks + "\n" + totals + "\n" + border("└", "┴", "┘") +
         fmt::format("Total {}{}", card.total, card.complete ? "" : " so far");
}

}  // namespace bowling
