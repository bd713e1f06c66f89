#include "solver/interner.hpp"

#include <algorithm>
#include <utility>

#include "base/hash.hpp"

namespace rephrased {

inline std::size_t Interner::slot_for(std::uint64_t hash) const {
  const auto high = static_cast<std::uint32_t>(hash >> 32);
  const auto low = static_cast<std::uint32_t>(hash);
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = high & mask;
  while (slots_[at].id != no_id && (slots_[at].high != high || slots_[at].low != low)) at = (at + 1) & mask;
  return at;
}

Id Interner::find_hash(std::uint64_t hash) const {
  return slots_[slot_for(hash)].id;
}

Id Interner::intern_as(std::uint64_t hash, std::span<const Id> list) {
  Slot& slot = slots_[slot_for(hash)];
  if (slot.id != no_id) return slot.id;
  const Id id = append(list);
  slot = {static_cast<std::uint32_t>(hash >> 32), static_cast<std::uint32_t>(hash), id};
  if (++filled_slots_ * 3 > slots_.size() * 2) grow();
  return id;
}

Id Interner::intern(std::span<const Id> list) {
  Hash hash;
  hash.add(list.size());
  for (std::size_t i = 0; i < list.size(); i += 2)
    hash.add(std::uint64_t{list[i]} << 32 | (i + 1 < list.size() ? list[i + 1] : 0));
  return intern_as(hash.value(), list);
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
    std::size_t at = slot.high & (slots_.size() - 1);
    while (slots_[at].id != no_id) at = (at + 1) & (slots_.size() - 1);
    slots_[at] = slot;
  }
}

}  // namespace rephrased
