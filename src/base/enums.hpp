// Enumerators' names, sets of them, and enumerators as array indices.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <magic_enum/magic_enum.hpp>

namespace rephrased {

template <class Enum>
constexpr std::size_t index_of(Enum value) {
  return static_cast<std::size_t>(value);
}

// Files, scripts and the state know an enumerator by its own name, so renaming one changes a format.
using magic_enum::enum_count;
using magic_enum::enum_name;
template <class Enum>
inline constexpr auto enum_names = magic_enum::enum_names<Enum>();

// For enumerations that are numbered from 0, and have no more values than `Bits` has bits.
template <class Enum, class Bits = std::uint64_t>
class EnumSet {
public:
  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> values) {
    for (const Enum value : values) set(value);
  }

  constexpr bool has(Enum value) const { return (bits_ & bit(value)) != 0; }
  constexpr bool meets(EnumSet other) const { return (bits_ & other.bits_) != 0; }
  constexpr bool empty() const { return bits_ == 0; }

  constexpr Bits plain() const { return bits_; }
  static constexpr EnumSet from_plain(Bits bits) {
    EnumSet set;
    set.bits_ = bits;
    return set;
  }

  constexpr void set(Enum value, bool on = true) {
    bits_ = static_cast<Bits>(on ? bits_ | bit(value) : bits_ & ~bit(value));
  }

  friend constexpr bool operator==(EnumSet, EnumSet) = default;
  friend constexpr EnumSet operator|(EnumSet a, EnumSet b) {
    a.bits_ |= b.bits_;
    return a;
  }
  friend constexpr EnumSet operator&(EnumSet a, EnumSet b) {
    a.bits_ &= b.bits_;
    return a;
  }
  friend constexpr EnumSet operator^(EnumSet a, EnumSet b) {
    a.bits_ ^= b.bits_;
    return a;
  }

private:
  static constexpr Bits bit(Enum value) {
    static_assert(enum_count<Enum>() <= sizeof(Bits) * 8);
    return static_cast<Bits>(Bits{1} << index_of(value));
  }

  Bits bits_ = 0;
};

}  // namespace rephrased
