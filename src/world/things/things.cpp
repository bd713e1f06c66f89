#include "world/things/things.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace rephrased {

namespace {

constexpr std::size_t word_bits = 64;

}  // namespace

Things::Things(const Ground& ground, std::size_t word_count)
    : width_(ground.width()),
      depth_(ground.depth()),
      first_in_cell_(static_cast<std::size_t>(width_) * static_cast<std::size_t>(depth_), ThingId::none),
      namesakes_(word_count, {}) {}

Things::Plain Things::plain() const {
  Plain plain{{width_, depth_}, namesakes_.size(), {}, awake_};
  for (std::size_t i = 0; i < size(); ++i) plain.things.push_back(things_[i]);
  return plain;
}

Things Things::from_plain(const Plain& plain) {
  Things things(Ground(plain.level_size.x, plain.level_size.y), plain.word_count);
  for (const Thing& thing : plain.things) {
    Thing whole = thing;
    whole.gone = false;
    things.replace(things.add(whole), thing);
  }
  things.set_awake_bits(plain.awake);
  return things;
}

ThingId& Things::link_for(ThingId id, Cell cell) {
  ThingId before = ThingId::none;
  for (const ThingId other : in_cell(cell)) {
    if (other < id) before = other;
  }
  return before == ThingId::none ? first_in_cell_.edit(slot_of(cell))
                                 : links_.edit(index_of(before)).next_in_cell;
}

void Things::enter_cell(ThingId id) {
  const Cell cell = (*this)[id].cell;
  if (!holds(cell)) return;
  const ThingId next = std::exchange(link_for(id, cell), id);
  links_.edit(index_of(id)).next_in_cell = next;
}

void Things::leave_cell(ThingId id) {
  const ThingId next = links_[index_of(id)].next_in_cell;
  if (holds((*this)[id].cell)) link_for(id, (*this)[id].cell) = next;
}

void Things::enter_noun(ThingId id) {
  Namesakes& namesakes = namesakes_.edit(index_of((*this)[id].noun));
  const ThingId next = std::exchange(namesakes.first, id);
  ++namesakes.count;
  links_.edit(index_of(id)).previous_named = ThingId::none;
  links_.edit(index_of(id)).next_named = next;
  if (next != ThingId::none) links_.edit(index_of(next)).previous_named = id;
}

void Things::leave_noun(ThingId id, WordId noun) {
  const Links links = links_[index_of(id)];
  Namesakes& namesakes = namesakes_.edit(index_of(noun));
  --namesakes.count;
  (links.previous_named == ThingId::none ? namesakes.first
                                         : links_.edit(index_of(links.previous_named)).next_named) =
      links.next_named;
  if (links.next_named != ThingId::none)
    links_.edit(index_of(links.next_named)).previous_named = links.previous_named;
}

ThingId Things::add(Thing thing) {
  const auto id = static_cast<ThingId>(size());
  things_.push_back(std::move(thing));
  links_.push_back({});
  awake_.resize(index_of(id) / word_bits + 1);
  enter_cell(id);
  enter_noun(id);
  wake(id);
  return id;
}

void Things::remove(ThingId id) {
  leave_cell(id);
  leave_noun(id, (*this)[id].noun);
  // Nothing of it matters now but where it ended, so worlds that differ in no more are equal.
  Thing& thing = edit(id);
  thing = {{.noun = thing.noun,
            .traits = thing.traits,
            .stature = thing.stature,
            .cell = thing.cell,
            .height = thing.height,
            .facing = thing.facing,
            .size = thing.size,
            .gone = true}};
}

void Things::move(ThingId id, Cell cell, int height) {
  Thing& thing = edit(id);
  thing.height = height;
  if (thing.cell == cell) return;
  leave_cell(id);
  thing.cell = cell;
  enter_cell(id);
}

void Things::reindex(ThingId id, WordId old_noun) {
  leave_noun(id, old_noun);
  enter_noun(id);
}

void Things::replace(ThingId id, const Thing& thing) {
  Thing& old = edit(id);
  const bool moves = old.gone != thing.gone || old.cell != thing.cell;
  const bool is_renamed = old.gone != thing.gone || old.noun != thing.noun;
  if (moves && !old.gone) leave_cell(id);
  if (is_renamed && !old.gone) leave_noun(id, old.noun);
  old = thing;
  if (moves && !thing.gone) enter_cell(id);
  if (is_renamed && !thing.gone) enter_noun(id);
}

void Things::set_awake_bits(std::span<const std::uint64_t> bits) {
  std::ranges::fill(awake_, 0);
  std::ranges::copy(bits, awake_.begin());
  any_awake_ = std::ranges::any_of(bits, [](std::uint64_t word) { return word != 0; });
}

void Things::wake(ThingId id) {
  awake_[index_of(id) / word_bits] |= std::uint64_t{1} << index_of(id) % word_bits;
  any_awake_ = true;
}

bool Things::is_awake(ThingId id) const {
  return (awake_[index_of(id) / word_bits] >> index_of(id) % word_bits & 1U) != 0;
}

void Things::wake_around(Cell cell) {
  for (const Cell side : here_and_beside) {
    for (const ThingId id : in_cell(cell + side)) wake(id);
  }
}

void Things::wake_all() {
  for (std::size_t i = 0; i < size(); ++i) wake(static_cast<ThingId>(i));
}

void Things::take_awake(std::pmr::vector<ThingId>& awake) {
  any_awake_ = false;
  awake.clear();
  awake.reserve(
      std::transform_reduce(awake_.begin(), awake_.end(), 0, std::plus{}, std::popcount<std::uint64_t>));
  for (std::size_t word = 0; word < awake_.size(); ++word) {
    for (std::uint64_t bits = std::exchange(awake_[word], 0); bits != 0; bits &= bits - 1) {
      const auto id = static_cast<ThingId>(word * word_bits + std::countr_zero(bits));
      if (!(*this)[id].gone) awake.push_back(id);
    }
  }
  const auto height_of = [this](ThingId id) { return (*this)[id].height; };
  if (std::ranges::is_sorted(awake, {}, height_of)) return;

  // Heights are few, so dealing them out one height at a time keeps a beat's cost in step with its things.
  std::pmr::vector<std::pair<int, ThingId>> left(awake.get_allocator());
  left.reserve(awake.size());
  for (const ThingId id : awake) left.emplace_back(height_of(id), id);
  awake.clear();
  while (!left.empty()) {
    const int lowest = std::ranges::min(left).first;
    for (const auto& [height, id] : left) {
      if (height == lowest) awake.push_back(id);
    }
    std::erase_if(left, [lowest](const auto& each) { return each.first == lowest; });
  }
}

}  // namespace rephrased
