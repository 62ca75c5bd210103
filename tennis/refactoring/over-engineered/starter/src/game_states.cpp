// This file smells on purpose: it is built for changes that never came.
#include "game_states.hpp"

#include <stdexcept>
#include <utility>

namespace tennis {
namespace {

template <int Threshold>
class FixedThresholdPolicy : public IThresholdPolicy {
 public:
  bool is_deuce(int points_one, int points_two) const override {
    return points_one == Threshold && points_two == Threshold;
  }
  bool is_decisive(int points) const override { return points > Threshold; }
};

using StandardThresholdPolicy = FixedThresholdPolicy<3>;

class AbstractGameState : public IGameState {
 protected:
  static const GameStateFactory& factory() { return GameStateFactory::instance(); }
};

class RegularPlayState : public AbstractGameState {
 public:
  RegularPlayState(int points_one, int points_two) : points_one_(points_one), points_two_(points_two) {}

  GameStatePtr handle(const PointEvent& event) const override {
    if (event.scorer == Player::one) return factory().create_for(points_one_ + event.weight, points_two_);
    return factory().create_for(points_one_, points_two_ + event.weight);
  }
  void accept(IGameStateVisitor& visitor) const override {
    visitor.visit_regular_play(points_one_, points_two_);
  }

 private:
  int points_one_;
  int points_two_;
};

class DeuceState : public AbstractGameState {
 public:
  GameStatePtr handle(const PointEvent& event) const override {
    return factory().create_advantage(event.scorer);
  }
  void accept(IGameStateVisitor& visitor) const override { visitor.visit_deuce(); }
};

class AdvantageState : public AbstractGameState {
 public:
  explicit AdvantageState(Player holder) : holder_(holder) {}

  GameStatePtr handle(const PointEvent& event) const override {
    return event.scorer == holder_ ? factory().create_completed(holder_) : factory().create_deuce();
  }
  void accept(IGameStateVisitor& visitor) const override { visitor.visit_advantage(holder_); }

 private:
  Player holder_;
};

class CompletedState : public AbstractGameState {
 public:
  explicit CompletedState(Player winner) : winner_(winner) {}

  GameStatePtr handle(const PointEvent& /*event*/) const override {
    throw std::logic_error("the game is over");
  }
  void accept(IGameStateVisitor& visitor) const override { visitor.visit_completed(winner_); }

 private:
  Player winner_;
};

}  // namespace

GameStateFactory::GameStateFactory(std::unique_ptr<IThresholdPolicy> policy) : policy_(std::move(policy)) {}

const GameStateFactory& GameStateFactory::instance() {
  static const GameStateFactory factory(std::make_unique<StandardThresholdPolicy>());
  return factory;
}

GameStatePtr GameStateFactory::create_initial() const { return create_for(0, 0); }

GameStatePtr GameStateFactory::create_for(int points_one, int points_two) const {
  if (policy_->is_decisive(points_one)) return create_completed(Player::one);
  if (policy_->is_decisive(points_two)) return create_completed(Player::two);
  if (policy_->is_deuce(points_one, points_two)) return create_deuce();
  return std::make_shared<RegularPlayState>(points_one, points_two);
}

GameStatePtr GameStateFactory::create_deuce() const { return std::make_shared<DeuceState>(); }

GameStatePtr GameStateFactory::create_advantage(Player holder) const {
  return std::make_shared<AdvantageState>(holder);
}

GameStatePtr GameStateFactory::create_completed(Player winner) const {
  return std::make_shared<CompletedState>(winner);
}

}  // namespace tennis
