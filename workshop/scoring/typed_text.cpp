#include "scoring/typed_text.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

namespace scoring {
namespace {

// Taken for a comment, a spreadsheet's error would silently hide the rest of its row.
bool is_comment(std::string_view from_hash) {
  constexpr std::array errors = {"#N/A",  "#DIV/0!", "#NAME?",  "#NULL!",  "#NUM!",
                                 "#REF!", "#VALUE!", "#ERROR!", "#SPILL!", "#CALC!"};
  return std::none_of(errors.begin(), errors.end(),
                      [&](const char* error) { return from_hash.starts_with(error); });
}

std::string_view after_separators(std::string_view text) {
  while (const std::size_t length = separator_at(text)) text.remove_prefix(length);
  return text;
}

}  // namespace

std::size_t separator_at(std::string_view text) {
  constexpr std::string_view separators = " \t,;\"'";
  constexpr std::string_view no_break_space = "\xC2\xA0";
  if (text.starts_with(no_break_space)) return no_break_space.size();
  return !text.empty() && separators.find(text.front()) != std::string_view::npos ? 1 : 0;
}

std::optional<std::string_view> inside_of_list(std::string_view text) {
  text = after_separators(text);
  for (const std::string_view brackets : {"[]", "()", "{}"}) {
    if (!text.starts_with(brackets.front())) continue;
    const std::size_t close = text.rfind(brackets.back());
    if (close != std::string_view::npos && after_separators(text.substr(close + 1)).empty())
      return text.substr(1, close - 1);
  }
  return std::nullopt;
}

std::string_view content_of(std::string_view line) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
  const std::size_t hash = line.find('#');
  if (hash != std::string_view::npos && is_comment(line.substr(hash))) line = line.substr(0, hash);
  return after_separators(line).empty() ? std::string_view() : line;
}

std::string as_json(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string excerpt_of(std::string_view text) {
  constexpr std::size_t most = 16;
  return nlohmann::json(text.substr(0, most)).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

}  // namespace scoring
