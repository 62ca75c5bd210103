#include "scoring/line_reader.hpp"

#include <algorithm>

namespace scoring {

std::optional<Line> LineReader::next() {
  if (follows_carriage_return_ && has_more() && unread_.front() == '\n') unread_.remove_prefix(1);
  if (!has_more()) return std::nullopt;

  Line line{++lines_read_, ""};
  while (has_more()) {
    const auto* const end =
        std::find_if(unread_.begin(), unread_.end(), [](char byte) { return byte == '\n' || byte == '\r'; });
    const std::size_t length = end - unread_.begin();
    line.is_too_long = line.is_too_long || line.text.size() + length > longest_line;
    if (!line.is_too_long) line.text.append(unread_.data(), length);
    unread_.remove_prefix(length);
    if (unread_.empty()) continue;
    follows_carriage_return_ = unread_.front() == '\r';
    unread_.remove_prefix(1);
    break;
  }
  return line;
}

bool LineReader::has_more() {
  if (unread_.empty() && !has_ended_) unread_ = source_();
  has_ended_ = unread_.empty();
  return !has_ended_;
}

}  // namespace scoring
