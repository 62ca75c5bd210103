#include "model/source/source.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>

namespace kata {
namespace {

// The last place of the comment or literal that begins there, if one does.
const Strings keywords = split(
    "auto bool break case catch char class const constexpr continue default delete do double else enum "
    "explicit false final float for friend if inline int long namespace new noexcept nullptr operator "
    "override private protected public return short signed sizeof static static_cast struct switch template "
    "this throw true try typename unsigned using virtual void while",
    ' ');

// Up to and with that mark, or else all of it.
std::string_view through(const std::string& mark, std::string_view text, std::size_t from) {
  return text.substr(0, std::min(text.find(mark, from), text.size()) + mark.size());
}

Token first_word_of(std::string_view text) {
  std::size_t end = 1;
  const bool is_a_number = text[0] >= '0' && text[0] <= '9';
  while (end < text.size() && (is_part_of_a_name(text[end]) || (is_a_number && text[end] == '\''))) ++end;
  if (is_a_number) return {Token::Kind::number, text.substr(0, end)};
  return {includes(keywords, text.substr(0, end)) ? Token::Kind::keyword : Token::Kind::other,
          text.substr(0, end)};
}

Token first_token_of(std::string_view text, bool follows_an_r) {
  if (text.starts_with("//")) return {Token::Kind::comment, text.substr(0, text.find('\n'))};
  if (text.starts_with("/*")) return {Token::Kind::comment, through("*/", text, 2)};
  if (follows_an_r && text[0] == '"')
    return {Token::Kind::literal, through(")" + text_before(text.substr(1, 17), "(") + '"', text, 1)};
  if (text[0] == '"' || text[0] == '\'') {
    std::size_t end = 1;
    while (end < text.size() && text[end] != text[0] && text[end] != '\n') end += text[end] == '\\' ? 2 : 1;
    return {Token::Kind::literal, text.substr(0, end + 1)};
  }
  if (text.starts_with("&&") || text.starts_with("||")) return {Token::Kind::other, text.substr(0, 2)};
  return is_part_of_a_name(text[0]) ? first_word_of(text) : Token{Token::Kind::other, text.substr(0, 1)};
}

struct Block {
  int line = 0;
  int indent = 0;  // Of the statement that it belongs to. -1 for a namespace, whose content is not indented.
};

bool is_a_label(const std::string& words) {
  return words.ends_with(':') || words.starts_with("case ") || words.starts_with("default:");
}

class BraceReader {
 public:
  void read(const std::string& line) {
    ++number_;
    const std::string words = trimmed(line);
    if (words.empty() || words.starts_with('#')) return;
    const int indent = static_cast<int>(line.find_first_not_of(" \t"));
    if (!is_a_label(words)) compare_with_the_open_block(words, indent);
    if (!is_in_a_statement_) statement_indent_ = words.starts_with("namespace") ? -1 : indent;
    is_in_a_statement_ =
        !words.ends_with(';') && !words.ends_with('{') && !words.ends_with('}') && !is_a_label(words);
    for (const char letter : words) {
      if (letter == '{') open_.push_back({number_, statement_indent_});
      if (letter == '}') close();
    }
  }

  int unclosed_line() const { return unclosed_.value_or(open_.empty() ? number_ : open_.back().line); }
  int extra_line() const { return extra_.value_or(number_); }

 private:
  void compare_with_the_open_block(const std::string& words, int indent) {
    const int outer = open_.empty() ? -1 : open_.back().indent;
    const bool has_left_it = words.starts_with('}') ? indent < outer : indent <= outer;
    if (has_left_it && !unclosed_) unclosed_ = open_.back().line;
    const bool closes_early = words.starts_with('}') && indent > std::max(outer, 0);
    if (closes_early && !extra_) extra_ = number_;
  }

  void close() {
    if (open_.empty() && !extra_) extra_ = number_;
    if (!open_.empty()) open_.pop_back();
  }

  std::vector<Block> open_;
  int number_ = 0;
  int statement_indent_ = 0;
  bool is_in_a_statement_ = false;

  std::optional<int> unclosed_;
  std::optional<int> extra_;
};

}  // namespace

bool is_part_of_a_name(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) || letter == '_';
}

std::vector<Token> tokens_in(std::string_view text) {
  std::vector<Token> tokens;
  for (; !text.empty(); text.remove_prefix(tokens.back().text.size()))
    tokens.push_back(first_token_of(text, !tokens.empty() && tokens.back().text.ends_with('R')));
  return tokens;
}

int decisions_in(std::string_view text) {
  const Strings decisions = {"if", "for", "while", "case", "catch", "&&", "||", "?"};
  const auto tokens = tokens_in(text);
  return static_cast<int>(
      std::ranges::count_if(tokens, [&](const Token& token) { return includes(decisions, token.text); }));
}

std::string without_comments_and_literals(const std::string& text) {
  std::string code;
  for (const auto& [kind, letters] : tokens_in(text)) {
    const bool is_blanked = kind == Token::Kind::comment || kind == Token::Kind::literal;
    for (const char letter : letters) code += is_blanked && letter != '\n' ? ' ' : letter;
  }
  return code;
}

std::optional<Failure> first_line_where(const Snapshot& code,
                                        const std::function<bool(const std::string&)>& is_wanted) {
  for (const auto& [path, file] : code) {
    const Strings lines = is_cpp_file(path) ? lines_of(without_comments_and_literals(file.text)) : Strings{};
    const auto found = std::ranges::find_if(lines, is_wanted);
    if (found != lines.end())
      return Failure{.file = path, .line = static_cast<int>(found - lines.begin()) + 1};
  }
  return std::nullopt;
}

bool has_word(const std::string& text, const std::string& word) {
  for (auto at = text.find(word); at != std::string::npos && !word.empty(); at = text.find(word, at + 1)) {
    if ((at == 0 || !is_part_of_a_name(text[at - 1])) && !is_part_of_a_name(text[at + word.size()]))
      return true;
  }
  return false;
}

Failure first_place_in(const std::string& text, const Snapshot& code) {
  Failure first;
  // Where the name ends, and where it begins. Of two that end together, the longer path wins.
  std::pair<std::size_t, std::size_t> best(text.size(), 0);
  for (const auto& [path, file] : code) {
    const std::string name = file_name_of(path);
    for (const std::string& mention : {path + ":", name + ":", name + "\", line "}) {
      const auto at = text.find(mention);
      if (at == std::string::npos || (at > 0 && is_part_of_a_name(text[at - 1]))) continue;
      const std::pair found(at + mention.size(), at);
      const int line = std::atoi(&text[found.first]);
      if (line <= 0 || found >= best) continue;
      best = found;
      first = {"", path, line};
    }
  }
  return first;
}

std::optional<UnmatchedBrace> unmatched_brace_in(const std::string& text) {
  const std::string code = without_comments_and_literals(text);
  const auto unclosed = std::ranges::count(code, '{') - std::ranges::count(code, '}');
  if (unclosed == 0 || contains(code, "#el")) return std::nullopt;
  BraceReader reader;
  for (const auto& line : lines_of(code)) reader.read(line);
  return UnmatchedBrace{unclosed > 0 ? reader.unclosed_line() : reader.extra_line(), unclosed > 0};
}

}  // namespace kata
