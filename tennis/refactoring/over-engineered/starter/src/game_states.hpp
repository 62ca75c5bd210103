// This file smells on purpose: it is built for changes that never came.
#pragma once

#include <memory>

#include "tennis_game.hpp"

namespace tennis {

struct PointEvent {
  Player scorer;
  int weight = 1;  // for sports in which a rally can be worth more
};

// Extension point: implement this to add an operation without touching the states.
class IGameStateVisitor {
 public:
  virtual ~IGameStateVisitor() = default;
  virtual void visit_regular_play(int /*points_one*/, int /*points_two*/) {}
  virtual void visit_deuce() {}
  virtual void visit_advantage(Player /*holder*/) {}
  virtual void visit_completed(Player /*winner*/) {}
  virtual void visit_suspended() {}  // reserved for rain delays
};

using GameStatePtr = std::shared_ptr<const IGameState>;

class IGameState {
 public:
  virtual ~IGameState() = default;
  virtual GameStatePtr handle(const PointEvent& event) const = 0;
  virtual void accept(IGameStateVisitor& visitor) const = 0;
};

class IThresholdPolicy {
 public:
  virtual ~IThresholdPolicy() = default;
  virtual bool is_deuce(int points_one, int points_two) const = 0;
  virtual bool is_decisive(int points) const = 0;
};

class GameStateFactory {
 public:
  static const GameStateFactory& instance();

  GameStatePtr create_initial() const;
  GameStatePtr create_for(int points_one, int points_two) const;
  GameStatePtr create_deuce() const;
  GameStatePtr create_advantage(Player holder) const;
  GameStatePtr create_completed(Player winner) const;

 private:
  explicit GameStateFactory(std::unique_ptr<IThresholdPolicy> policy);

  std::unique_ptr<IThresholdPolicy> policy_;
};

}  // namespace tennis
