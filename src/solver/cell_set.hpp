// A set of a level's cells that is emptied in no time.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "world/ground.hpp"

namespace rephrased {

class CellSet {
public:
  explicit CellSet(const Ground& ground)
      : ground_(&ground), marks_(static_cast<std::size_t>(ground.width()) * ground.depth()) {}

  void clear() {
    ++mark_;
    is_all_ = false;
    size_ = 0;
  }
  void insert_all() { is_all_ = true; }
  // Returns whether it is new. A cell outside the level never is.
  bool insert(Cell cell) {
    const bool is_new = ground_->contains(cell) && std::exchange(marks_[index_of_cell(cell)], mark_) != mark_;
    size_ += is_new ? 1 : 0;
    return is_new;
  }
  // Of a cell of the level.
  bool contains(Cell cell) const { return is_all_ || marks_[index_of_cell(cell)] == mark_; }
  bool empty() const { return size_ == 0 && !is_all_; }
  std::size_t size() const { return size_; }

private:
  std::size_t index_of_cell(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * ground_->width() + cell.x;
  }

  const Ground* ground_;
  std::vector<std::uint64_t> marks_;  // A cell is in it if it has the present mark.
  std::uint64_t mark_ = 1;
  std::size_t size_ = 0;
  bool is_all_ = false;
};

}  // namespace rephrased
