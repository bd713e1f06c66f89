// Gives each different list of numbers a small id, and keeps it once.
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
  Id intern_hash(std::uint64_t hash) { return intern({static_cast<Id>(hash), static_cast<Id>(hash >> 32)}); }

  // Good until the next list is interned.
  std::span<const Id> operator[](Id id) const {
    return {numbers_.data() + starts_[id], starts_[id + 1] - starts_[id]};
  }
  std::size_t size() const { return starts_.size() - 1; }

private:
  struct Slot {
    std::uint32_t hash = 0;
    Id id = no_id;
  };

  Id append(std::span<const Id> list);
  void grow();

  Ids numbers_;
  Ids starts_{0};
  std::vector<Slot> slots_ = std::vector<Slot>(16);
  std::size_t filled_slots_ = 0;
  Ids first_with_part_;
};

}  // namespace rephrased
