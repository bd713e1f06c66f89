#include "solver/interner.hpp"

#include <algorithm>
#include <utility>

namespace rephrased {

Id Interner::intern(std::span<const Id> list) {
  std::uint64_t state = list.size();
  for (const Id number : list) state = (state ^ number ^ (state >> 29)) * 0x9e3779b97f4a7c15ULL;
  const auto hash = static_cast<std::uint32_t>(state >> 32);

  const std::size_t mask = slots_.size() - 1;
  std::size_t at = hash & mask;
  for (; slots_[at].id != no_id; at = (at + 1) & mask) {
    if (slots_[at].hash == hash && std::ranges::equal((*this)[slots_[at].id], list, std::equal_to{}))
      return slots_[at].id;
  }

  const Id id = append(list);
  slots_[at] = {hash, id};
  if (++filled_slots_ * 3 > slots_.size() * 2) grow();
  return id;
}

Id Interner::intern(std::span<const Id> list, Id part) {
  while (part >= first_with_part_.size()) first_with_part_.push_back(no_id);
  Id& first = first_with_part_[part];
  if (first == no_id) return first = append(list);
  return std::ranges::equal((*this)[first], list, std::equal_to{}) ? first : intern(list);
}

Id Interner::append(std::span<const Id> list) {
  numbers_.insert(numbers_.end(), list.begin(), list.end());
  starts_.push_back(static_cast<Id>(numbers_.size()));
  return static_cast<Id>(size() - 1);
}

void Interner::grow() {
  for (const Slot slot : std::exchange(slots_, std::vector<Slot>(slots_.size() * 2))) {
    if (slot.id == no_id) continue;
    std::size_t at = slot.hash & (slots_.size() - 1);
    while (slots_[at].id != no_id) at = (at + 1) & (slots_.size() - 1);
    slots_[at] = slot;
  }
}

}  // namespace rephrased
