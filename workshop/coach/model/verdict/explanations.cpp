#include "model/verdict/explanations.hpp"

#include <algorithm>

namespace kata {
namespace {

struct Explanation {
  Strings signs;  // Any one is enough. clang's come first, and then those of g++. In a sign, * is any text.
  std::string sentence;
};

const std::vector<Explanation> explanations = {
    {{"does not match any declaration in", "no declaration matches"},
     "The name, the parameters and any const must be the same here and in the class."},
    {{"is a private member of", "is private within this context"},
     "Only the class itself can use what is private. Use its public functions."},
    {{"but function is not marked const", "as 'this' argument discards qualifiers"},
     "On a const object, only functions that are marked const can be called."},
    {{"within const member function", "member '*' in read-only object"},
     "A function that is marked const cannot change the object."},
    {{"non-static member function must be called", "invalid use of non-static member function"},
     "To call a function, write () after its name."},
    {{"base of member reference is a function", "which is of non-class type '*()'"},
     "This name is a function. Note that `Game game();` declares one: for an object, write `Game game;`."},
    {{"' file not found", ".h*: No such file or directory"},
     "Check the file's name in this #include. Letter case counts."},
    {{"undeclared identifier 'std'", "named '*' in namespace 'std'",
      "undefined template 'std::", "in namespace 'std' does not name", "is not a member of 'std'"},
     "Is an #include missing at the top of this file? For std::vector, write #include <vector>."},
    {{"redefinition of '*_Test'"}, "Two tests have the same name. Rename one."},
    {{"unexpected character <U+", "character <U+*> not allowed", "non-ASCII characters are not",
      "extended character", "stray '\\"},
     "This line has a character that C++ does not know, such as a curly quote. Type it again."},
    {{" is defined twice"}, "Keep one body. If it is in a header, move it to a .cpp file or mark it inline."},
    {{"Link error: a virtual function of"}, "Give it one, or make it = 0."},
    {{"Link error: two files have a test"}, "Rename one."},
    {{"Expected equality*Which is: 0x*Which is: 0x"},
     "These are pointers, so their addresses were compared. For text, use std::string or EXPECT_STREQ."},
    // The checks fill what was never set with one byte over and over, which as an int is one of these.
    {{"-10947955", "-10947956", "-14316557", "-14316558", "-168430"},
     "Such a number comes from a variable or member that was never given a value."},
    {{"std::bad_alloc"}, explanation::out_of_memory},
};

bool has_sign(const std::string& message, const std::string& sign) {
  std::size_t at = 0;
  for (const auto& part : split(sign, '*')) {
    at = message.find(part, at);
    if (at == std::string::npos) return false;
    at += part.size();
  }
  return true;
}

}  // namespace

std::string explanation_for(const std::string& message) {
  for (const auto& [signs, sentence] : explanations) {
    if (std::any_of(signs.begin(), signs.end(), [&](const auto& sign) { return has_sign(message, sign); }))
      return sentence;
  }
  return "";
}

}  // namespace kata
