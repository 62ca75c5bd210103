#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

// What the `bowling` and `tennis` programs both need to score a file. It knows neither game.
namespace scoring {

constexpr std::size_t longest_line = std::size_t{1} << 20U;

struct Line {
  long number = 0;
  std::string text;  // Without its line end. Cut short when it is too long.
  bool is_too_long = false;
};

// Cuts a stream into lines at LF, CRLF or CR, in constant memory.
class LineReader {
 public:
  // Gives the stream's next bytes, which stay valid until it is called again; none at the end.
  using Source = std::function<std::string_view()>;

  explicit LineReader(Source source) : source_(std::move(source)) {}

  std::optional<Line> next();

 private:
  bool has_more();

  Source source_;
  std::string_view unread_;
  long lines_read_ = 0;
  bool follows_carriage_return_ = false;
  bool has_ended_ = false;
};

}  // namespace scoring
