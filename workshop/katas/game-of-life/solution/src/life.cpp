#include "life.hpp"

#include <stdexcept>
#include <string>
#include <utility>

namespace life {
namespace {

constexpr char live_cell = '#';
constexpr char dead_cell = '.';

bool is_alive_next(bool is_alive_now, int live_neighbours) {
  if (is_alive_now) return live_neighbours == 2 || live_neighbours == 3;
  return live_neighbours == 3;
}

// The size is added first, because -1 % size is negative.
int wrapped(int index, int size) { return (index + size) % size; }

class World {
 public:
  World(Picture picture, Edges edges) : picture_(std::move(picture)), edges_(edges) {}

  int height() const { return static_cast<int>(picture_.size()); }
  int width() const { return static_cast<int>(picture_.front().size()); }

  // The place may be one step outside the picture.
  bool is_alive(int row, int column) const {
    if (edges_ == Edges::joined) return shows_life(wrapped(row, height()), wrapped(column, width()));
    return contains(row, column) && shows_life(row, column);
  }

  int live_neighbours(int row, int column) const {
    int count = 0;
    for (int near_row = row - 1; near_row <= row + 1; ++near_row) {
      for (int near_column = column - 1; near_column <= column + 1; ++near_column) {
        const bool is_the_cell_itself = near_row == row && near_column == column;
        if (!is_the_cell_itself && is_alive(near_row, near_column)) ++count;
      }
    }
    return count;
  }

 private:
  bool contains(int row, int column) const {
    return row >= 0 && row < height() && column >= 0 && column < width();
  }

  bool shows_life(int row, int column) const { return picture_.at(row).at(column) == live_cell; }

  Picture picture_;
  Edges edges_;
};

void require_valid(const Picture& picture) {
  for (const std::string& row : picture) {
    if (row.size() != picture.front().size()) throw std::invalid_argument("rows must have the same length");
    for (const char cell : row) {
      if (cell != live_cell && cell != dead_cell) throw std::invalid_argument("a cell must be '#' or '.'");
    }
  }
}

std::string next_row(const World& world, int row) {
  std::string cells;
  for (int column = 0; column < world.width(); ++column) {
    const bool lives = is_alive_next(world.is_alive(row, column), world.live_neighbours(row, column));
    cells += lives ? live_cell : dead_cell;
  }
  return cells;
}

}  // namespace

Picture next_generation(const Picture& picture, Edges edges) {
  require_valid(picture);
  const World world(picture, edges);
  Picture next;
  for (int row = 0; row < world.height(); ++row) next.push_back(next_row(world, row));
  return next;
}

}  // namespace life
