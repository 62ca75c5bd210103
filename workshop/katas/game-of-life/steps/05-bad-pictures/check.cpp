#include <gtest/gtest.h>

#include <stdexcept>

#include "example.hpp"
#include "picture_examples.hpp"

namespace life::step_check {
namespace {

void should_be_rejected(const Picture& picture) {
  example::try_out(testing::PrintToString(picture) + " should throw std::invalid_argument", [&] {
    try {
      next_generation(picture);
    } catch (const std::invalid_argument&) {
      return "";
    }
    return "but nothing is thrown";
  });
}

TEST(BadPicturesCheck, RejectsAnUnknownCharacter) {
  should_be_rejected({"o"});
  should_be_rejected({"#.", ". "});
}

TEST(BadPicturesCheck, RejectsRowsOfDifferentLengths) {
  should_be_rejected({"..", "..."});
  should_be_rejected({"...", ".."});
  should_be_rejected({"##", "#", "##"});
  should_be_rejected({"..", "..", ""});
}

TEST(BadPicturesCheck, AcceptsAWorldWithNoCells) {
  should_become({}, {});
  should_become({""}, {""});
}

}  // namespace
}  // namespace life::step_check
