#pragma once

#include <optional>
#include <string>

#include "http.hpp"
#include "score_card.hpp"

namespace bowling::api {

// 7 for {"pins":7}, and nothing for {} or an empty body. For any other body it throws
// std::invalid_argument, with a message fit for the client. Whether that many pins can fall is Game's affair.
std::optional<int> requested_pins(const std::string& body);

std::string problem_json(int status, const std::string& title, const std::string& detail);

// For tests. Each throws std::runtime_error, quoting the response, when it is of another kind.
ScoreCard card_in(const Response& response);
ScoreCard state_in(const Response& response);  // with `frame` and `pins_standing`
std::string detail_in(const Response& problem);

}  // namespace bowling::api
