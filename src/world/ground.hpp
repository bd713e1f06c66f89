// The columns that a level stands on. No word changes them.
#pragma once

#include <cstdint>
#include <vector>

#include "base/cell.hpp"

namespace rephrased {

// The height of a column that is not there: lower than anything falls.
inline constexpr int void_height = -100;

inline constexpr int no_gate = -1;

struct Column {
  std::int8_t height = void_height;
  bool marked_water = false;  // Solid, but Sol is carried back from it as from any water.
  std::int16_t gate = no_gate;
};

class Ground {
public:
  Ground() = default;
  Ground(int width, int depth)
      : width_(width),
        depth_(depth),
        columns_(static_cast<std::size_t>(width) * static_cast<std::size_t>(depth)) {}

  std::pair<Cell, std::vector<Column>> plain() const { return {{width_, depth_}, columns_}; }
  static Ground from_plain(std::pair<Cell, std::vector<Column>> plain) {
    Ground ground(plain.first.x, plain.first.y);
    ground.columns_ = std::move(plain.second);
    return ground;
  }

  int width() const { return width_; }
  int depth() const { return depth_; }
  bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < depth_; }

  // All that lies outside the level is void.
  Column operator[](Cell cell) const { return contains(cell) ? columns_[index(cell)] : Column{}; }
  int height(Cell cell) const { return (*this)[cell].height; }
  bool is_void(Cell cell) const { return height(cell) == void_height; }
  Column& edit(Cell cell) { return columns_[index(cell)]; }

private:
  std::size_t index(Cell cell) const { return static_cast<std::size_t>(cell.y) * width_ + cell.x; }

  int width_ = 0;
  int depth_ = 0;
  std::vector<Column> columns_;
};

}  // namespace rephrased
