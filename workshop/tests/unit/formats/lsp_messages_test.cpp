#include "formats/lsp_messages.hpp"
#include <gmock/gmock.h>
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

// Each message as its text, and each error as its code.
Strings items_in(const Strings& arrivals) {
  LspReader reader;
  Strings items;
  for (const auto& bytes : arrivals) {
    reader.add(bytes);
    while (const auto item = reader.next()) {
      const auto* error = std::get_if<LspError>(&*item);
      items.push_back(error != nullptr ? std::to_string(static_cast<int>(error->code))
                                       : text_of(std::get<Json>(*item)));
    }
  }
  return items;
}

TEST(LspMessages, MayArriveInPiecesOrTogether) {
  EXPECT_THAT(items_in({"content-len", "gth: 2\r\nContent-Type: a\r\n\r\n{", "}" + framed(7)}),
              ElementsAre("{}", "7"));
}

TEST(LspMessages, ABadOneSpoilsNoLaterOne) {
  EXPECT_THAT(items_in({"Content-Length: 1\r\n\r\n{", "Length: 1\r\n\r\n", framed(7)}),
              ElementsAre("-32700", "-32700", "7"));
}

TEST(LspMessages, OneOverTheLimitIsRefusedAtItsHeaderAndSkipped) {
  const std::string header = "Content-Length: " + std::to_string(largest_lsp_message + 1) + "\r\n\r\n";

  EXPECT_THAT(items_in({header}), ElementsAre("-32600"));
  EXPECT_THAT(items_in({header, std::string(largest_lsp_message + 1, ' ') + framed(7)}),
              ElementsAre("-32600", "7"));
}

TEST(LspMessages, APathSurvivesItsUri) {
  EXPECT_EQ(uri_of("/my kätä/a#1.cpp"), "file:///my%20k%C3%A4t%C3%A4/a%231.cpp");
  EXPECT_EQ(path_in_uri(uri_of("/my kätä/100%.cpp")), "/my kätä/100%.cpp");
}

}  // namespace
}  // namespace kata
