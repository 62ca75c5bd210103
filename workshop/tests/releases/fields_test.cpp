#include <map>
#include <set>

#include "driver/laptop.hpp"

namespace kata {
namespace {

using Fields = std::set<std::string>;

struct Printed {
  std::string heading;  // "$ 0 kata step"
  Fields fields{};      // "missed.line: number"
};

// Null stands for what is unknown, which any field may be.
void collect(const Json& json, const std::string& path, Fields& fields) {
  if (!path.empty() && !json.is_null()) fields.insert(path + ": " + json.type_name());
  if (!json.is_structured() || path == ".runs_by_driver") return;
  for (const auto& item : json.items())
    collect(item.value(), json.is_array() ? path : path + "." + item.key(), fields);
}

std::vector<Printed> replies_in(const std::string& transcript) {
  std::vector<Printed> replies;
  for (const auto& line : lines_of(transcript)) {
    if (line.starts_with('$')) replies.push_back({line});
    if (line.starts_with('{')) collect(Json::parse(line), "", replies.back().fields);
  }
  return replies;
}

// The words between backquotes or double quotes.
Fields names_in(const std::string& markdown) {
  Fields names;
  const auto pieces = split(replaced(replaced(markdown, "```", ""), "\"", "`"), '`');
  for (std::size_t at = 1; at < pieces.size(); at += 2) {
    std::string words = pieces[at];
    std::replace_if(
        words.begin(), words.end(), [](char sign) { return contains("[]{},?:", std::string(1, sign)); }, ' ');
    for (const auto& name : split(words, ' ')) names.insert(name);
  }
  return names;
}

// What docs/formats.md promises of a command: its rows of the table, and the objects that recur.
Fields documented_for(const std::string& command) {
  const std::string page = read_text(KATA_CHECKOUT "/docs/formats.md").value();
  std::string text = page.substr(0, page.find("### `kata`"));
  for (const auto& line : lines_of(page)) {
    if (line.starts_with("| `") && contains(line.substr(0, line.find(" | ")), "`" + command)) text += line;
  }
  return names_in(text.substr(text.find("Two objects recur")));
}

void expect_documented(const Printed& answer) {
  if (!contains(answer.heading, " kata ")) return;
  const Fields documented = documented_for(split(answer.heading, ' ').back());
  for (const auto& field : answer.fields) {
    const std::string name = split(split(field, ':').front(), '.').back();
    EXPECT_TRUE(name == "error" || documented.contains(name)) << "docs/formats.md lacks " << field;
  }
}

// Each release was played the same way, so one play of today's programs answers for all.
TEST(PrintedByEachRelease, EveryExitCodeAndFieldIsStillThereAndIsDocumented) {
  const fs::path releases = KATA_CHECKOUT "/workshop/tests/releases";
  const Laptop laptop("Ann");
  const Answer played =
      laptop.runs({releases / "play.sh", KATA_PROGRAMS, releases / "1/leap", laptop.home()});
  const auto today = replies_in(played.out);

  for (const Printed& answer : today) expect_documented(answer);
  for (const char* release : {"1", "2", "3"}) {
    const auto then = replies_in(read_text(releases / release / "replies.txt").value());
    ASSERT_EQ(today.size(), then.size()) << played.err;
    for (std::size_t at = 0; at < then.size(); ++at) {
      SCOPED_TRACE(then[at].heading + " of release " + release);
      EXPECT_EQ(today[at].heading, then[at].heading);
      // The releases were played with two compilers. One may count no branches.
      if (then[at].heading.ends_with("coverage") && !environment("KATA_CXX").empty()) continue;
      EXPECT_THAT(today[at].fields, testing::IsSupersetOf(then[at].fields));
    }
  }
}

}  // namespace
}  // namespace kata
