#pragma once

namespace bowling {

class Game {
 public:
  void roll(int pins);

  int score() const;
};

}  // namespace bowling
