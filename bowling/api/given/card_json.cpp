#include "card_json.hpp"

// A card holds only numbers and marks, so nothing needs escaping, and it is written without building a
// JSON tree first: that would cost more than scoring the game does.

namespace bowling {
namespace {

void append_frame(std::string& json, const FrameCard& frame) {
  json.append(R"({"marks":")").append(frame.marks).append(R"(","rolls":[)");
  for (const int pins : frame.rolls) {
    if (json.back() != '[') json += ',';
    json += std::to_string(pins);
  }
  json.append(R"(],"running":)").append(frame.running ? std::to_string(*frame.running) : "null").append("}");
}

std::string unclosed_card(const ScoreCard& card) {
  std::string json = R"({"total":)" + std::to_string(card.total);
  json.append(R"(,"complete":)").append(card.complete ? "true" : "false").append(R"(,"frames":[)");
  for (const FrameCard& frame : card.frames) {
    if (json.back() != '[') json += ',';
    append_frame(json, frame);
  }
  json += ']';
  return json;
}

}  // namespace

std::string card_json(const ScoreCard& card) { return unclosed_card(card) + "}"; }

std::string state_json(const ScoreCard& card) {
  return unclosed_card(card) + R"(,"frame":)" + std::to_string(card.frame) + R"(,"pins_standing":)" +
         std::to_string(card.pins_standing) + "}";
}

}  // namespace bowling
