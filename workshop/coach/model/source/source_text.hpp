#pragma once

#include <functional>
#include <optional>
#include <string>

#include "model/files/snapshot.hpp"
#include "model/verdict/run.hpp"

namespace kata {

// Looking at C++ without a compiler. It is only for explaining a verdict, and never decides one.

struct Token {
  enum class Kind { other, keyword, number, literal, comment };

  Kind kind;
  std::string_view text;
};

// Together they are the whole text.
std::vector<Token> tokens_in(std::string_view text);

// The branches: if, for, while, case, catch, &&, || and ?.
int decisions_in(std::string_view text);

// Comments and the insides of literals become blanks, so that every line and column stays in its place.
std::string without_comments_and_literals(const std::string& text);

// The first line of C++ that is wanted, as a place. Lines are given without comments and literals.
std::optional<Failure> first_line_where(const Snapshot& code,
                                        const std::function<bool(const std::string&)>& is_wanted);

bool is_part_of_a_name(char letter);

// Whether the word is there whole, and not as a part of a longer name.
bool has_word(const std::string& text, const std::string& word);

// The first place in the code that a text names, as "a.cpp:3" or as Python does.
Failure first_place_in(const std::string& text, const Snapshot& code);

// A compiler notices a missing or extra } only far below it. The indentation tells where it is.
struct UnmatchedBrace {
  int line = 0;
  bool is_never_closed = false;  // Otherwise it is a } too many.
};

// Nothing when the file has as many { as }, or when #else makes counting them useless.
std::optional<UnmatchedBrace> unmatched_brace_in(const std::string& text);

}  // namespace kata
