#include "world/things.hpp"

#include <algorithm>
#include <utility>

namespace rephrased {

Things::Things(const Ground& ground, std::size_t word_count)
    : width_(ground.width()),
      depth_(ground.depth()),
      first_in_cell_(static_cast<std::size_t>(width_) * static_cast<std::size_t>(depth_), ThingId::none),
      by_noun_(word_count, std::make_shared<std::vector<ThingId>>()) {}

Things::InCell Things::in_cell(Cell cell) const {
  const bool inside = cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < depth_;
  return {*this, inside ? first_in_cell_[slot_of(cell)] : ThingId::none};
}

ThingId& Things::link_for(ThingId id, Cell cell) {
  ThingId before = ThingId::none;
  for (const ThingId other : in_cell(cell)) {
    if (other < id) before = other;
  }
  return before == ThingId::none ? first_in_cell_.edit(slot_of(cell)) : next_in_cell_.edit(index_of(before));
}

ThingId Things::add(Thing thing) {
  const auto id = static_cast<ThingId>(size());
  next_in_cell_.push_back(ThingId::none);
  link_for(id, thing.cell) = id;
  unshare(by_noun_[index_of(thing.noun)]).push_back(id);
  wake_cell(thing.cell);
  things_.push_back(std::move(thing));
  return id;
}

void Things::remove(ThingId id) {
  Thing& thing = edit(id);
  thing.gone = true;
  const ThingId next = next_in_cell_[index_of(id)];
  link_for(id, thing.cell) = next;
  std::vector<ThingId>& namesakes = unshare(by_noun_[index_of(thing.noun)]);
  namesakes.erase(std::ranges::lower_bound(namesakes, id));
  wake_cell(thing.cell);
}

void Things::wake_cell(Cell cell) {
  woken_cells_.push_back(cell);
}

std::vector<ThingId> Things::take_awake() {
  std::vector<Cell> cells = std::exchange(woken_cells_, {});
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());

  std::vector<ThingId> awake;
  for (const Cell cell : cells) {
    for (const ThingId id : in_cell(cell)) awake.push_back(id);
  }
  std::ranges::sort(awake, {}, [this](ThingId id) { return std::pair((*this)[id].height, id); });
  return awake;
}

}  // namespace rephrased
