#include "model/source/source_text.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <vector>

#include "model/files/code.hpp"

namespace kata {
namespace {

std::size_t end_of_the_literal(const std::string& text, std::size_t quote) {
  if (quote > 0 && text[quote] == '"' && text[quote - 1] == 'R')
    return text.find(")" + text_before(text.substr(quote + 1, 17), "(") + '"', quote);
  std::size_t end = quote + 1;
  while (end < text.size() && text[end] != text[quote] && text[end] != '\n') end += text[end] == '\\' ? 2 : 1;
  return end;
}

// The last place of the comment or literal that begins there, if one does.
std::optional<std::size_t> end_of_what_is_no_code(const std::string& text, std::size_t at) {
  const std::string_view rest = std::string_view(text).substr(at);
  if (rest.starts_with("//")) return text.find('\n', at);
  if (rest.starts_with("/*")) return std::min(text.find("*/", at + 2), text.size()) + 1;
  const bool separates_digits = at > 0 && is_part_of_a_name(text[at - 1]);
  if (rest.starts_with('"') || (rest.starts_with('\'') && !separates_digits))
    return end_of_the_literal(text, at);
  return std::nullopt;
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

std::string without_comments_and_literals(const std::string& text) {
  std::string code = text;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto end = end_of_what_is_no_code(text, at);
    if (!end) continue;
    std::size_t last = std::min(*end, text.size() - 1);
    if (text[at] == '"' && text[last] == ')') last = std::min(text.find('"', last), text.size() - 1);
    std::replace_if(
        &code[at], &code[last] + 1, [](char letter) { return letter != '\n'; }, ' ');
    at = last;
  }
  return code;
}

std::optional<Failure> first_line_where(const Snapshot& code,
                                        const std::function<bool(const std::string&)>& is_wanted) {
  for (const auto& [path, file] : code) {
    const Strings lines = is_cpp_file(path) ? lines_of(without_comments_and_literals(file.text)) : Strings{};
    const auto found = std::find_if(lines.begin(), lines.end(), is_wanted);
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
  const auto unclosed = std::count(code.begin(), code.end(), '{') - std::count(code.begin(), code.end(), '}');
  if (unclosed == 0 || contains(code, "#el")) return std::nullopt;
  BraceReader reader;
  for (const auto& line : lines_of(code)) reader.read(line);
  return UnmatchedBrace{unclosed > 0 ? reader.unclosed_line() : reader.extra_line(), unclosed > 0};
}

}  // namespace kata
