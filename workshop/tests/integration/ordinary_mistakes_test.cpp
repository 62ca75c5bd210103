#include <gmock/gmock.h>
#include "driver/laptop.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

const std::string game_hpp = "src/game.hpp";
const std::string game_cpp = "src/game.cpp";
const std::string game_test = "tests/game_test.cpp";

const Snapshot sound_game = {{game_hpp, {R"(#pragma once
#include <vector>
class Game {
 public:
  void roll(int pins);
  int score() const;

 private:
  std::vector<int> rolls_;
  int bonus_ = 0;
};
)"}},
                             {game_cpp, {R"(#include "game.hpp"
#include <thread>
void Game::roll(int pins) {
  rolls_.push_back(pins);
}

int Game::score() const {
  int sum = bonus_;
  for (std::size_t at = 0; at < rolls_.size(); ++at) {
    sum += rolls_[at];
  }
  return sum;
}
)"}},
                             {game_test, {R"(#include "game.hpp"
#include <gmock/gmock.h>
TEST(Game, AddsPins) {
  Game game;
  game.roll(3);
  EXPECT_EQ(game.score(), 3);
}
)"}}};

// One edit of the sound game, and what the screen must then say. Where compilers differ, any of the causes
// will do.
struct OrdinaryMistake {
  std::string name;
  std::string file;
  std::string was;
  std::string now;
  std::string place;
  Strings causes;
};

const std::string a_mock =
    "struct Lamp { MOCK_METHOD(void, show, (int)); };\nTEST(Lamp, Shows) {\n  Lamp lamp;\n";

const std::vector<OrdinaryMistake> mistakes = {
    {"no semicolon", game_cpp, "return sum;", "return sum", "game.cpp:12", {"expected ';'"}},
    {"no semicolon after a class", game_hpp, "};", "}", "game.hpp:11", {"expected ';' after class"}},
    {"misspelt variable", game_cpp, "return sum", "return summ", "game.cpp:12", {"'summ'"}},
    {"misspelt function", game_test, "game.roll", "game.rol", "game_test.cpp:5", {"member named 'rol'"}},
    {"misspelt type", game_test, "  Game game", "  Gaem game", "game_test.cpp:4", {"'Gaem'"}},
    {"misspelt header", game_test, "game.hpp", "Game.hpp", "game_test.cpp:1", {"Letter case counts"}},
    {"no include", game_cpp, "#include \"game.hpp\"", "", "game.cpp:3", {"'Game'"}},
    {"no include", game_hpp, "#include <vector>", "", "game.hpp:9", {"Is an #include missing"}},
    {"no std", game_hpp, "std::vector", "vector", "game.hpp:9", {"'vector'"}},
    {"no const on a body",
     game_cpp,
     "score() const",
     "score()",
     "game.hpp:6",
     {"any const must be the same"}},
    {"other parameter type", game_cpp, "roll(int", "roll(long", "game.cpp:3", {"the parameters"}},
    {"no class name, with members", game_cpp, "Game::roll", "roll", "game.cpp:3", {"write Game::roll"}},
    {"no class name, with const", game_cpp, "Game::score", "score", "game.cpp:7", {"write Game::score"}},
    {"no class name, alone",
     game_cpp,
     "Game::roll(int pins) {\n  rolls_.push_back(pins);",
     "roll(int) {",
     "game.cpp:3",
     {"write Game::roll"}},
    {"no body",
     game_cpp,
     "void Game::roll(int pins) {\n  rolls_.push_back(pins);\n}",
     "",
     "game.hpp:5",
     {"Give it a body"}},
    {"a body in a header",
     game_hpp,
     "class",
     "int pins() { return 10; }\nclass",
     "src/game.cpp",
     {"mark it inline"}},
    {"a second main",
     game_cpp,
     "void Game",
     "int main() {}\nvoid Game",
     "game.cpp:3",
     {"This main() runs in place"}},
    {"unclosed loop", game_cpp, "[at];\n  }", "[at];", "game.cpp:9", {"more { than }"}},
    {"unclosed function", game_cpp, "(pins);\n}", "(pins);", "game.cpp:3", {"more { than }"}},
    {"unclosed class", game_hpp, "};", "", "game.hpp:3", {"more { than }"}},
    {"a brace too many", game_cpp, "bonus_;", "bonus_;\n  }", "game.cpp:9", {"more } than {"}},
    {"unclosed bracket", game_cpp, "push_back(pins)", "push_back(pins", "game.cpp:4", {"expected ')'"}},
    {"private member",
     game_test,
     "game.score()",
     "game.bonus_",
     "game_test.cpp:6",
     {"Only the class itself"}},
    {"const object",
     game_test,
     "  Game game",
     "  const Game game{}",
     "game_test.cpp:5",
     {"On a const object"}},
    {"change in a const function",
     game_cpp,
     "return sum",
     "return bonus_ = sum",
     "game.cpp:12",
     {"cannot change the object"}},
    {"call without brackets",
     game_test,
     "game.score()",
     "game.score",
     "game_test.cpp:6",
     {"write () after its name"}},
    {"object with brackets",
     game_test,
     "Game game;",
     "Game game();",
     "game_test.cpp:5",
     {"write `Game game;`"}},
    {"too few arguments",
     game_test,
     "roll(3)",
     "roll()",
     "game_test.cpp:5",
     {"too few arguments", "expects 1 argument"}},
    {"text for a number", game_test, "roll(3)", "roll(\"3\")", "game_test.cpp:5", {"const char"}},
    {"curly quotes", game_test, "roll(3)", "roll(“3”)", "game_test.cpp:5", {"curly quote"}},
    {"two tests of one name",
     game_test,
     "TEST",
     "TEST(Game, AddsPins) {}\nTEST",
     "game_test.cpp:4",
     {"Two tests have the same name"}},
    {"assertion with one value",
     game_test,
     "game.score(), 3",
     "game.score() == 3",
     "game_test.cpp:6",
     {"too few arguments", "requires 2 arguments"}},
    {"wrong result", game_cpp, "sum +=", "sum -=", "game_test.cpp:6", {"Which is: -3"}},
    {"past the end", game_cpp, "at < rolls_", "at <= rolls_", "game.cpp:10", {"past the end"}},
    {"no first value", game_hpp, "bonus_ = 0", "bonus_", "game_test.cpp:6", {"never given a value"}},
    {"no return", game_cpp, "return sum;", "", "game.cpp:", {"without a return"}},
    {"division by zero", game_cpp, "return sum", "return sum / bonus_", "game.cpp:12", {"divided by zero"}},
    {"endless recursion", game_cpp, "sum = bonus_", "sum = score()", "game.cpp:", {"endless recursion"}},
    // The next two are stopped at any instruction. So they spend their time where its line is known for sure.
    {"endless loop",
     game_cpp,
     "int Game::score() const {",
     "#include <thread>\nint Game::score() const {\n"
     "  while (bonus_ == 0) std::this_thread::sleep_for(std::chrono::hours(1));",
     "game.cpp:9",
     {"endless loop"}},
    {"endless printing",
     game_cpp,
     "int sum",
     "while (true) __builtin_printf(\"%90000d\", 0);\n  int sum",
     "game.cpp:8",
     {"printing too much"}},
    {"reading the keyboard",
     game_cpp,
     "void Game::roll(int pins) {",
     "#include <iostream>\nvoid Game::roll(int pins) {\n  pins = 0, std::cin >> pins;",
     "game.cpp:5",
     {"no keyboard input"}},
    {"two char pointers",
     game_test,
     "game.score(), 3",
     R"x(std::string("3").c_str(), "3")x",
     "game_test.cpp:6",
     {"EXPECT_STREQ"}},
    {"no assertion",
     game_test,
     "EXPECT_EQ(game.score(), 3)",
     "game.score()",
     "game_test.cpp:3",
     {"checks nothing"}},
    {"unmet expectation",
     game_test,
     "TEST",
     a_mock + "  for (int n : {1, 2, 3, 4}) EXPECT_CALL(lamp, show(n));\n  for (int n : {1, 2, 3, 7}) "
              "lamp.show(n);\n}\nTEST",
     "game_test.cpp:6",
     {"is equal to 4"}},
};

class OrdinaryMistakes : public Alone, public testing::WithParamInterface<std::string> {
 protected:
  OrdinaryMistakes() {
#ifndef _LIBCPP_VERSION  // Otherwise only the clang that built these tests can link their GoogleTest.
    ann.sets("KATA_CXX", GetParam());
#endif
    for (const char* folder : {"src", "tests"}) remove_all(ann.workspace() / folder);
    // Without steps, there is nothing to do after the verdict.
    ann.edits("kata.toml", "bowling", "blank");
  }

  // What fits on a terminal of 80 by 24.
  std::string screen_after(const OrdinaryMistake& mistake) const {
    write_tree(ann.workspace(), sound_game);
    ann.edits(mistake.file, mistake.was, mistake.now);
    Strings rows;
    for (const auto& line :
         lines_of(ann.kata({"test", "--timeout", mistake.name == "endless loop" ? "1" : "30"}).out))
      rows += wrapped(line, 80);
    rows.resize(24);
    return on_one_line(joined(rows, " "));
  }
};

TEST_P(OrdinaryMistakes, AreShownWithTheirPlaceAndTheirCause) {
#ifdef _LIBCPP_VERSION
  if (GetParam() == "g++") GTEST_SKIP() << "g++ cannot link a GoogleTest that is built for libc++";
#endif
  if (!find_program(GetParam())) GTEST_SKIP() << GetParam() << " is not installed";
  for (const OrdinaryMistake& mistake : mistakes) {
    const std::string screen = screen_after(mistake);

    EXPECT_TRUE(contains(screen, mistake.place) && contains_any(screen, mistake.causes))
        << mistake.name << ": " << screen;
  }
}

INSTANTIATE_TEST_SUITE_P(EachCompiler, OrdinaryMistakes, testing::Values("clang++", "g++"));

}  // namespace
}  // namespace kata
