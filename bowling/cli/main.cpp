#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <stdexcept>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "card_json.hpp"
#include "league_file.hpp"
#include "notation.hpp"
#include "score_sheet.hpp"
#include "scoring/command_line.hpp"
#include "scoring/typed_text.hpp"
#include "serve.hpp"

namespace bowling {
namespace {

std::filesystem::path this_program() {
#ifdef __APPLE__
  std::array<char, 4096> path{};
  std::uint32_t size = path.size();
  _NSGetExecutablePath(path.data(), &size);
  return path.data();
#else
  return "/proc/self/exe";
#endif
}

// The exercise bowling/api, of the installation or else of the checkout.
std::filesystem::path api_folder() {
  std::error_code unknown;
  const auto installed =
      canonical(this_program(), unknown).parent_path().parent_path() / "share/kata/bowling/api";
  return !unknown && exists(installed) ? installed : KATA_CHECKOUT "/bowling/api";
}

class Commands {
 public:
  void declare(CLI::App& app, int& exit_code) {
    app.description("Scores ten-pin bowling.");
    app.footer("Examples:\n  bowling score 'X 7/ 9-'\n  bowling serve");
    declare_score(*app.add_subcommand("score", "Score a game, or a file of games"), exit_code);
    declare_serve(*app.add_subcommand("serve", "Play a game over HTTP, with Swagger"));
  }

 private:
  void declare_score(CLI::App& command, int& exit_code) {
    scoring::add_input_options(command, input_, "GAME", "Pins, frames or marks, in quotes");
    command.add_option("--as", notation_, "Settle what could be either")
        ->check(CLI::IsMember({"pins", "marks"}));
    command.footer(
        "Examples:\n  bowling score 'X 7/ 9- F/ -8'\n  bowling score '10 7 3 9 0'\n"
        "  bowling score '[[1,9],[7,3],[10]]'\n  bowling score --file league.txt --json");
    command.callback(
        [&] { exit_code = scoring::score_input(input_, [this](auto text) { return score(text); }); });
  }

  void declare_serve(CLI::App& command) {
    command.add_option("--port", server_.port, "0 picks a free one")
        ->check(CLI::Range(0, 65535))
        ->capture_default_str();
    command.add_option("--host", server_.host, "The address to listen on")->capture_default_str();
    command.add_option("--seed", server_.seed, "Make the random rolls repeatable");
    command.footer("Examples:\n  bowling serve\n  bowling serve --port 5001 --seed 7");
    command.callback([this] {
      server_.web = api_folder() / "given/web";
      server_.swagger_ui = api_folder() / "assets/swagger-ui";
      api::serve(server_);
    });
  }

  std::string score(std::string_view text) {
    if (input_.file && !has_read_a_game_ && is_a_heading(text)) return "";
    has_read_a_game_ = true;
    const auto [label, rolls] = input_.file ? labelled_game_in(text) : LabelledGame{"", text};
    if (!label.empty() && rolls.empty())
      throw std::invalid_argument(scoring::excerpt_of(label) +
                                  " has no rolls: add them, or begin the line with #");

    const Notation chosen = notation_ == "pins" ? Notation::pins : Notation::marks;
    const ScoreCard card = score_card(game_from(rolls, notation_.empty() ? Notation::detect : chosen));
    if (label.empty()) return input_.wants_json ? card_json(card) : score_sheet(card);
    const std::string quoted = scoring::as_json(label);
    return input_.wants_json ? R"({"label":)" + quoted + "," + card_json(card).substr(1)
                             : quoted + "\n" + score_sheet(card);
  }

  scoring::Input input_;
  std::string notation_;
  bool has_read_a_game_ = false;
  api::ServeOptions server_;
};

}  // namespace
}  // namespace bowling

int main(int count, char** arguments) {
  bowling::Commands commands;
  return scoring::run_program("bowling", {arguments + 1, arguments + count},
                              [&](CLI::App& app, int& exit_code) { commands.declare(app, exit_code); });
}
