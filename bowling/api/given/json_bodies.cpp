#include "json_bodies.hpp"

#include <limits>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace bowling::api {
namespace {

using Json = nlohmann::ordered_json;

[[noreturn]] void refuse(const std::string& cause) {
  throw std::invalid_argument(cause + R"(: send {"pins":7}, or no body for a random roll)");
}

bool fits_an_int(const Json& number) {
  const auto value = number.get<double>();
  return value >= std::numeric_limits<int>::min() && value <= std::numeric_limits<int>::max();
}

ScoreCard card_from(const Json& json) {
  ScoreCard card{json.at("total"), json.at("complete"), {}};
  for (const Json& frame : json.at("frames")) {
    const Json& running = frame.at("running");
    card.frames.push_back({frame.at("marks"), frame.at("rolls"),
                           running.is_null() ? std::nullopt : std::optional(running.get<int>())});
  }
  return card;
}

ScoreCard state_from(const Json& json) {
  ScoreCard card = card_from(json);
  card.frame = json.at("frame");
  card.pins_standing = json.at("pins_standing");
  return card;
}

std::string detail_from(const Json& json) { return json.at("detail"); }

template <typename Value>
Value read(const Response& response, const std::string& expected, Value (*from)(const Json&)) {
  try {
    return from(Json::parse(response.body));
  } catch (const Json::exception&) {
    throw std::runtime_error("expected " + expected + ", but got " + std::to_string(response.status) + " " +
                             response.body);
  }
}

}  // namespace

std::optional<int> requested_pins(const std::string& body) {
  if (body.find_first_not_of(" \t\r\n") == std::string::npos) return std::nullopt;

  const Json json = Json::parse(body, nullptr, /*allow_exceptions=*/false);
  // The parser stops at a NUL as if the text ended there.
  if (json.is_discarded() || body.find('\0') != std::string::npos) refuse("the body is not valid JSON");
  if (!json.is_object()) refuse("the body is not a JSON object");
  if (json.empty()) return std::nullopt;

  // A misspelt field must not turn into a random roll.
  for (const auto& field : json.items()) {
    if (field.key() != "pins") refuse("unknown field \"" + field.key() + "\"");
  }
  const Json& pins = json.at("pins");
  if (!pins.is_number_integer() || !fits_an_int(pins)) refuse("pins must be a whole number from 0 to 10");
  return pins.get<int>();
}

std::string problem_json(int status, const std::string& title, const std::string& detail) {
  const Json json = {{"type", "about:blank"}, {"title", title}, {"status", status}, {"detail", detail}};
  // A detail may quote a path, which need not be UTF-8.
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

ScoreCard card_in(const Response& response) { return read(response, "a score card", card_from); }

ScoreCard state_in(const Response& response) { return read(response, "the state of a game", state_from); }

std::string detail_in(const Response& problem) { return read(problem, "a problem", detail_from); }

}  // namespace bowling::api
