#include <map>

#include "points.hpp"
#include "scoreboard.hpp"
#include "scoring/command_line.hpp"

namespace tennis {
namespace {

std::map<std::string, FinalSet> final_sets() {
  return {{"tiebreak", FinalSet::tiebreak},
          {"tiebreak10", FinalSet::tiebreak10},
          {"tiebreak-at-12", FinalSet::tiebreak_at_12},
          {"advantage", FinalSet::advantage},
          {"match-tiebreak", FinalSet::match_tiebreak}};
}

class Commands {
 public:
  void declare(CLI::App& app, int& exit_code) {
    app.description("Scores tennis from the list of points won.");
    app.footer("Examples:\n  tennis call 1121\n  tennis score --file final.txt --format wimbledon");
    declare_call(*app.add_subcommand("call", "Print the umpire's call for one game"), exit_code);
    declare_score(*app.add_subcommand("score", "Score a match, or a file of matches"), exit_code);
  }

 private:
  void declare_call(CLI::App& command, int& exit_code) {
    command.add_option("POINTS", input_.text, "Who won each point; in letters, player 1 serves")->required();
    command.add_flag("--json", input_.wants_json, "Print a JSON object");
    declare_players(command);
    command.footer("Examples:\n  tennis call 1121\n  tennis call 'Ann Bob Ann' --players Ann,Bob");
    command.callback(
        [&] { exit_code = scoring::score_input(input_, [this](auto points) { return call(points); }); });
  }

  void declare_score(CLI::App& command, int& exit_code) {
    scoring::add_input_options(command, input_, "POINTS",
                               "Who won each point, or the point-by-point letters");
    declare_players(command);
    command.add_option("--first-server", first_server_)->check(CLI::IsMember({1, 2}));
    command.add_option("--best-of", best_of_, "Sets (default 3)")->check(CLI::IsMember({3, 5}));
    command.add_flag("--no-ad", no_ad_, "The point after deuce wins the game");
    command.add_option("--final-set", final_set_, "How it is decided (default tiebreak)")
        ->check(CLI::IsMember(final_sets()));
    command
        .add_option("--format", grand_slam_,
                    "Five sets, the last with tiebreak10; add --best-of 3 for women's singles")
        ->check(CLI::IsMember({"wimbledon", "us-open", "australian-open", "roland-garros", "french-open"},
                              CLI::ignore_case));
    command.footer(
        "Examples:\n  tennis score 11112222121\n  tennis score 'SSRAS;RRDR;SA' --players Ann,Bob\n"
        "  tennis score --file finals.txt --format wimbledon --json");
    command.callback([&] {
      exit_code = scoring::score_input(
          input_, [this, chosen = rules()](auto points) { return score(points, chosen); });
    });
  }

  void declare_players(CLI::App& command) {
    command
        .add_option_function<std::string>(
            "--players", [this](const std::string& names) { named_ = players_from(names); }, "Their names")
        ->type_name("A,B");
  }

  Rules rules() const {
    const bool is_grand_slam = !grand_slam_.empty();
    return {.best_of = best_of_.value_or(is_grand_slam ? 5 : 3),
            .no_ad = no_ad_,
            .final_set = final_sets().at(final_set_.value_or(is_grand_slam ? "tiebreak10" : "tiebreak")),
            .first_server = first_server_ == 1 ? Player::one : Player::two};
  }

  std::string call(std::string_view points) const {
    Game game = named_ ? Game(named_->one, named_->two) : Game();
    Match match;
    play(points, named_.value_or(Players()), match, [&](Player player) { game.point_won_by(player); });
    return input_.wants_json ? game_json(game) : game.call();
  }

  std::string score(std::string_view points, Rules rules) const {
    Match match = named_ ? Match(rules, named_->one, named_->two) : Match(rules);
    const Players players = named_.value_or(Players());
    if (input_.file) {
      play_a_line_of_a_file(points, named_, match);
    } else {
      play(points, players, match);
    }
    return input_.wants_json ? match_json(match) : scoreboard(match, players);
  }

  scoring::Input input_;
  std::optional<Players> named_;
  int first_server_ = 1;
  std::optional<int> best_of_;
  bool no_ad_ = false;
  std::optional<std::string> final_set_;
  std::string grand_slam_;
};

}  // namespace
}  // namespace tennis

int main(int count, char** arguments) {
  tennis::Commands commands;
  return scoring::run_program("tennis", {arguments + 1, arguments + count},
                              [&](CLI::App& app, int& exit_code) { commands.declare(app, exit_code); });
}
