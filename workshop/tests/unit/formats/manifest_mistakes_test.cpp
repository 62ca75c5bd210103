#include <gmock/gmock.h>
#include "formats/workspace_format.hpp"
#include "model/error.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

struct WrongManifest {
  const char* lines;
  const char* remedy;
};

void PrintTo(const WrongManifest& wrong, std::ostream* out) { *out << testing::PrintToString(wrong.lines); }

class AWrongManifest : public testing::TestWithParam<WrongManifest> {};

TEST_P(AWrongManifest, IsRefusedWithItsRemedy) {
  const std::string text = std::string("format = 3\n") + GetParam().lines;

  EXPECT_THAT([&] { manifest_in("kata.toml", text); }, ThrowsMessage<Error>(HasSubstr(GetParam().remedy)));
}

INSTANTIATE_TEST_SUITE_P(
    KataToml, AWrongManifest,
    testing::Values(WrongManifest{"exercise = '../shop'", "see kata list"},
                    WrongManifest{"exercise = 'shop'\npair = 'ann & bob'", "such as \"ab-cd\""},
                    WrongManifest{"exercise = 'shop'\nchecks = 'no'", "true or false"},
                    WrongManifest{"exercise = 'shop'\nreport = 'out.xml'", "needs a `command`"},
                    WrongManifest{"exercise = 'shop'\ncommand = ['make']\npreset = 'quick'",
                                  "does its own building"}));

}  // namespace
}  // namespace kata
