#pragma once

namespace bowling {

class Game {
 public:
  void roll(int pins);

  int score() const;

 private:
  int score_ = 0;
};

}  // namespace bowling
