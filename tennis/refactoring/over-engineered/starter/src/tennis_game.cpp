// This file smells on purpose: it is built for changes that never came.
#include "tennis_game.hpp"

#include <utility>

#include "game_states.hpp"
#include "name_providers.hpp"
#include "state_visitors.hpp"

namespace tennis {

Game::Game()
    : state_(GameStateFactory::instance().create_initial()),
      name_provider_(std::make_shared<DefaultNameProvider>()) {}

Game::Game(std::string name_one, std::string name_two)
    : state_(GameStateFactory::instance().create_initial()),
      name_provider_(std::make_shared<CustomNameProvider>(std::move(name_one), std::move(name_two))) {}

void Game::point_won_by(Player player) { state_ = state_->handle(PointEvent{player}); }

std::string Game::call() const {
  CallRenderingVisitor visitor(*name_provider_);
  state_->accept(visitor);
  return visitor.result();
}

std::optional<Player> Game::winner() const {
  WinnerResolvingVisitor visitor;
  state_->accept(visitor);
  return visitor.result();
}

}  // namespace tennis
