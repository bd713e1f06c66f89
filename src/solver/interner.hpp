// Gives each different list of numbers a small id, and keeps it once. Lists are told apart by 64-bit hashes.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace rephrased {

using Id = std::uint32_t;
using Ids = std::vector<Id>;
inline constexpr Id no_id = 0xFFFFFFFF;

class Interner {
public:
  // Ids count up from 0, so a list is new if its id equals the size before the call.
  Id intern(std::span<const Id> list);
  Id intern(std::initializer_list<Id> list) { return intern(std::span(list.begin(), list.size())); }
  // The same, for a list that has `part` in it, which is a small id itself; all lists must then come this
  // way. Most parts are in one list only, which is found with no visit to the table, and so no cache miss.
  Id intern(std::span<const Id> list, Id part);
  // For what is not kept here: its list is empty.
  Id intern_hash(std::uint64_t hash) { return intern_as(hash, {}); }

  // no_id if it has not been interned.
  Id find_hash(std::uint64_t hash) const;

  // Good until the next list is interned.
  std::span<const Id> operator[](Id id) const {
    return {numbers_.data() + starts_[id], starts_[id + 1] - starts_[id]};
  }
  std::size_t size() const { return starts_.size() - 1; }

private:
  // In halves, so that it takes twelve bytes.
  struct Slot {
    std::uint32_t high = 0;
    std::uint32_t low = 0;
    Id id = no_id;
  };

  // The slot that has it, or else the empty one that it belongs in.
  std::size_t slot_for(std::uint64_t hash) const;
  Id intern_as(std::uint64_t hash, std::span<const Id> list);
  Id append(std::span<const Id> list);
  void grow();

  Ids numbers_;
  Ids starts_{0};
  std::vector<Slot> slots_ = std::vector<Slot>(16);
  std::size_t filled_slots_ = 0;
  Ids first_with_part_;
};

}  // namespace rephrased
