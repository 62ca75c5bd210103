#include "model/note_format.hpp"

#include <string_view>

namespace kata {
namespace {

constexpr std::string_view note_heading = "format 1\n";

}  // namespace

std::string as_a_note(const std::string& body) { return std::string(note_heading) + body; }

std::string body_of_note(const std::string& note) {
  return note.starts_with(note_heading) ? note.substr(note_heading.size()) : "";
}

}  // namespace kata
