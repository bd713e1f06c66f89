// Every thing in a level, with indices by cell and by noun, and the list of those that may move.
// Copies share all that has not changed.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "base/paged.hpp"
#include "world/ground.hpp"
#include "world/thing.hpp"

namespace rephrased {

class Things {
public:
  // The ids in one cell, in rising order.
  class InCell {
  public:
    InCell(const Things& things, ThingId id) : things_(&things), id_(id) {}
    InCell begin() const { return *this; }
    static ThingId end() { return ThingId::none; }
    ThingId operator*() const { return id_; }
    void operator++() { id_ = things_->next_in_cell_[index_of(id_)]; }
    bool operator==(ThingId id) const { return id_ == id; }

  private:
    const Things* things_;
    ThingId id_;
  };

  Things() = default;
  Things(const Ground& ground, std::size_t word_count);

  // Counts those that are gone too, so it bounds the ids.
  std::size_t size() const { return things_.size(); }
  const Thing& operator[](ThingId id) const { return things_[index_of(id)]; }
  InCell in_cell(Cell cell) const;
  std::span<const ThingId> named(WordId noun) const { return *by_noun_[index_of(noun)]; }

  ThingId add(Thing thing);
  void remove(ThingId id);

  // For all but the cell, the noun and `gone`, which the indices follow.
  Thing& edit(ThingId id) { return things_.edit(index_of(id)); }

  // Only woken things take part in the next beat, so a thing at rest costs nothing.
  void wake_cell(Cell cell);
  bool any_awake() const { return !woken_cells_.empty(); }
  std::span<const Cell> woken_cells() const { return woken_cells_; }

  // Lowest first, then by id; and puts them back to sleep.
  std::vector<ThingId> take_awake();

private:
  std::size_t slot_of(Cell cell) const { return static_cast<std::size_t>(cell.y) * width_ + cell.x; }

  // The link that holds `id`, or the one that it belongs in.
  ThingId& link_for(ThingId id, Cell cell);

  int width_ = 0;
  int depth_ = 0;
  Paged<Thing, 16> things_;
  Paged<ThingId, 256> first_in_cell_;
  Paged<ThingId, 256> next_in_cell_;
  std::vector<std::shared_ptr<std::vector<ThingId>>> by_noun_;
  std::vector<Cell> woken_cells_;
};

}  // namespace rephrased
