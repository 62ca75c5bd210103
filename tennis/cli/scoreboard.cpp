#include "scoreboard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>
#include <vector>

#include "unicode.hpp"

namespace tennis {
namespace {

struct Column {
  std::string top;
  std::string bottom;
};

// From "6-4", "7-6(5)" or "[10-8]". A tiebreak's points stand beside the games of its loser.
Column column_of(const std::string& set) {
  const auto dash = set.find('-');
  Column column{set.substr(0, dash), set.substr(dash + 1)};
  if (set.starts_with('[')) return {column.top + "]", "[" + column.bottom};
  const auto tiebreak = column.bottom.find('(');
  if (tiebreak == std::string::npos || std::stoi(column.top) > std::stoi(column.bottom)) return column;
  return {column.top + column.bottom.substr(tiebreak), column.bottom.substr(0, tiebreak)};
}

std::vector<Column> columns_of(const Match& match, const Players& players) {
  const auto label = [&](Player player) {
    return (!match.winner() && match.server() == player ? "* " : "  ") + players.name_of(player);
  };
  std::vector<Column> columns = {{label(Player::one), label(Player::two)}};
  std::istringstream sets(match.score());
  for (std::string set; sets >> set;) columns.push_back(column_of(set));
  return columns;
}

std::string padded(const std::string& text, std::size_t width) {
  return text + std::string(width - width_of(text), ' ');
}

nlohmann::ordered_json number_of(std::optional<Player> player) {
  if (!player) return nullptr;
  return player == Player::one ? 1 : 2;
}

std::string on_one_line(const nlohmann::ordered_json& json) {
  return json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

}  // namespace

std::string scoreboard(const Match& match, const Players& players) {
  std::string above;
  std::string top;
  std::string bottom;
  std::string below;
  for (const Column& column : columns_of(match, players)) {
    const std::size_t width = std::max(width_of(column.top), width_of(column.bottom)) + 1;
    above += fmt::format("{}{:─<{}}", above.empty() ? "┌" : "┬", "", width + 1);
    top += "│ " + padded(column.top, width);
    bottom += "│ " + padded(column.bottom, width);
    below += fmt::format("{}{:─<{}}", below.empty() ? "└" : "┴", "", width + 1);
  }
  const std::string serve = match.winner() ? "" : ", " + players.name_of(match.server()) + " to serve";
  return fmt::format("{}┐\n{}│\n{}│\n{}┘\n{}{}", above, top, bottom, below, match.call(), serve);
}

std::string match_json(const Match& match) {
  nlohmann::ordered_json json;
  json["score"] = match.score();
  json["call"] = match.call();
  json["server"] = number_of(match.winner() ? std::nullopt : std::optional(match.server()));
  json["winner"] = number_of(match.winner());
  return on_one_line(json);
}

std::string game_json(const Game& game) {
  return on_one_line({{"call", game.call()}, {"winner", number_of(game.winner())}});
}

}  // namespace tennis
