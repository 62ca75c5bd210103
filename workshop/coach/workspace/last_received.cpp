#include "workspace/last_received.hpp"

#include "model/digest.hpp"
#include "model/note_format.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

const std::string received_note = "received";

std::string line_for(const Received& received) { return digest(received.path + "\n" + received.text); }

}  // namespace

void note_received(const std::vector<Received>& received, Notes& notes) {
  std::string text;
  for (const Received& each : received) text += line_for(each) + "\n";
  notes.write(received_note, text.empty() ? "" : as_a_note(text));
}

bool is_from_the_last_run(const Received& received, const Notes& notes) {
  return includes(lines_of(body_of_note(notes.read(received_note))), line_for(received));
}

}  // namespace kata
