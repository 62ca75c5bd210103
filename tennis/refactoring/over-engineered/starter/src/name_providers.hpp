// This file smells on purpose: it is built for changes that never came.
#pragma once

#include <string>
#include <utility>

#include "tennis_game.hpp"

namespace tennis {

enum class NamingContext { sentence_initial, sentence_medial };

class INameProvider {
 public:
  virtual ~INameProvider() = default;
  virtual std::string provide(Player player, NamingContext context) const = 0;
};

class DefaultNameProvider : public INameProvider {
 public:
  std::string provide(Player player, NamingContext context) const override {
    const std::string title = context == NamingContext::sentence_initial ? "Player" : "player";
    return title + (player == Player::one ? " 1" : " 2");
  }
};

class CustomNameProvider : public INameProvider {
 public:
  CustomNameProvider(std::string one, std::string two) : one_(std::move(one)), two_(std::move(two)) {}

  std::string provide(Player player, NamingContext /*context*/) const override {
    return player == Player::one ? one_ : two_;
  }

 private:
  std::string one_;
  std::string two_;
};

}  // namespace tennis
