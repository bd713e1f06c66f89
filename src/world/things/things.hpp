// Every thing in a level, with indices by cell and by noun, and the set of those that may change.
// An operation on one thing costs the same however many things there are, and copies share all that has not
// changed.
#pragma once

#include <bitset>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "base/paged.hpp"
#include "world/ground.hpp"
#include "world/things/thing.hpp"

namespace rephrased {

// What has been looked up in the indices. Cells may share a bit, and nouns too.
struct Lookups {
  std::bitset<256> cells;
  std::bitset<64> nouns;

  static std::size_t bit_of(Cell cell) { return static_cast<std::size_t>(cell.x + cell.y * 19) % 256; }
  static constexpr std::size_t bit_of(WordId noun) { return index_of(noun) % 64; }
  friend bool operator==(const Lookups&, const Lookups&) = default;
};

class Things {
  struct Links {
    ThingId next_in_cell = ThingId::none;
    ThingId next_named = ThingId::none;
    ThingId previous_named = ThingId::none;
  };

public:
  // The ids in one list of an index.
  template <ThingId Links::*Next>
  class Chain {
  public:
    Chain(const Things& things, ThingId id) : things_(&things), id_(id) {}
    Chain begin() const { return *this; }
    static ThingId end() { return ThingId::none; }
    bool empty() const { return id_ == ThingId::none; }
    ThingId operator*() const { return id_; }
    void operator++() { id_ = things_->links_[index_of(id_)].*Next; }
    bool operator==(ThingId id) const { return id_ == id; }

  private:
    const Things* things_;
    ThingId id_;
  };

  Things() = default;
  Things(const Ground& ground, std::size_t word_count);

  struct Plain {
    Cell level_size;
    std::size_t word_count = 0;
    std::vector<Thing> things;
    std::vector<std::uint64_t> awake;
  };
  Plain plain() const;
  static Things from_plain(const Plain& plain);

  // Counts those that are gone too, so it bounds the ids.
  std::size_t size() const { return things_.size(); }
  const Thing& operator[](ThingId id) const { return things_[index_of(id)]; }

  // In rising order.
  Chain<&Links::next_in_cell> in_cell(Cell cell) const {
    if (lookups_ != nullptr) lookups_->cells[Lookups::bit_of(cell)] = true;
    return {*this, holds(cell) ? first_in_cell_[slot_of(cell)] : ThingId::none};
  }
  // In no order that a rule may depend on.
  Chain<&Links::next_named> named(WordId noun) const { return {*this, namesakes_of(noun).first}; }
  int count_named(WordId noun) const { return namesakes_of(noun).count; }
  // From now on, until it is given null.
  void note_lookups_in(Lookups* lookups) { lookups_ = lookups; }

  ThingId add(Thing thing);
  void remove(ThingId id);
  void move(ThingId id, Cell cell, int height);
  // For all but the cell and `gone`. A change of noun must be followed by `reindex`.
  Thing& edit(ThingId id) { return things_.edit(index_of(id)); }
  void reindex(ThingId id, WordId old_noun);

  // Makes it that thing, whatever it was.
  void replace(ThingId id, const Thing& thing);

  // Only woken things take part in the next beat, so a thing at rest costs nothing.
  void wake(ThingId id);
  void wake_around(Cell cell);  // What is in the cell, and in the four beside it.
  void wake_all();
  bool is_awake(ThingId id) const;
  bool any_awake() const { return any_awake_; }
  std::span<const std::uint64_t> awake_bits() const { return awake_; }
  void set_awake_bits(std::span<const std::uint64_t> bits);
  // Lowest first, then by id; and puts them back to sleep.
  void take_awake(std::pmr::vector<ThingId>& awake);

private:
  struct Namesakes {
    ThingId first = ThingId::none;
    int count = 0;
  };

  const Namesakes& namesakes_of(WordId noun) const {
    if (lookups_ != nullptr) lookups_->nouns[Lookups::bit_of(noun)] = true;
    return namesakes_[index_of(noun)];
  }
  bool holds(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < depth_; }
  std::size_t slot_of(Cell cell) const { return static_cast<std::size_t>(cell.y) * width_ + cell.x; }
  // The link that holds `id`, or the one that it belongs in.
  ThingId& link_for(ThingId id, Cell cell);
  void enter_cell(ThingId id);
  void leave_cell(ThingId id);
  void enter_noun(ThingId id);
  void leave_noun(ThingId id, WordId noun);

  int width_ = 0;
  int depth_ = 0;
  Paged<Thing, 16> things_;
  Paged<Links, 64> links_;
  Paged<ThingId, 256> first_in_cell_;
  Paged<Namesakes, 64> namesakes_;
  std::vector<std::uint64_t> awake_;
  bool any_awake_ = false;
  Lookups* lookups_ = nullptr;
};

}  // namespace rephrased
