// This file smells on purpose: it is built for changes that never came.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>

#include "game_states.hpp"
#include "name_providers.hpp"

namespace tennis {

template <typename Result>
class AbstractResultVisitor : public IGameStateVisitor {
 public:
  const Result& result() const { return result_; }

 protected:
  void set_result(Result result) { result_ = std::move(result); }

 private:
  Result result_{};
};

class WinnerResolvingVisitor : public AbstractResultVisitor<std::optional<Player>> {
 public:
  void visit_completed(Player winner) override { set_result(winner); }
};

class CallRenderingVisitor : public AbstractResultVisitor<std::string> {
 public:
  explicit CallRenderingVisitor(const INameProvider& names, std::string separator = "-")
      : names_(names), separator_(std::move(separator)) {}

  void visit_regular_play(int points_one, int points_two) override {
    set_result(resolve_token(points_one) + separator_ +
               (points_one == points_two ? "all" : resolve_token(points_two)));
  }
  void visit_deuce() override { set_result("Deuce"); }
  void visit_advantage(Player holder) override {
    set_result("Advantage " + names_.provide(holder, NamingContext::sentence_medial));
  }
  void visit_completed(Player winner) override {
    set_result(names_.provide(winner, NamingContext::sentence_initial) + " Won");
  }

 protected:
  virtual std::string resolve_token(int points) const {
    constexpr std::array tokens{"Love", "Fifteen", "Thirty", "Forty"};
    return tokens.at(points);
  }

 private:
  const INameProvider& names_;
  std::string separator_;
};

}  // namespace tennis
