// The members of a plain struct, for code that must visit every one: hashing, saving, validating and sending
// to a job. They are found by themselves, in order. A struct may list them instead, to say more of each, and
// the compiler then checks that none is left out.
#pragma once

#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

namespace rephrased {

template <class Owner, class Type, class Note>
struct Field {
  Type Owner::*member;
  Note note;
  int since = 1;  // The first version of the save format that has it.
};
template <class Owner, class Type, class Note>
Field(Type Owner::*, Note, int = 1) -> Field<Owner, Type, Note>;

// A tuple of Field, for a struct that lists its own.
template <class T>
inline constexpr std::nullptr_t listed_fields = nullptr;

struct AnyValue {
  template <class T>
  operator T&() const&&;
};

template <class T, class... Values>
consteval std::size_t count_members() {
  if constexpr (requires { T{Values{}..., AnyValue{}}; }) {
    return count_members<T, Values..., AnyValue>();
  } else {
    return sizeof...(Values);
  }
}

// C++20 can name a struct's members only by binding all of them at once.
#define REPHRASED_MEMBERS(COUNT, ...) \
  if constexpr (count == (COUNT)) {   \
    auto& [__VA_ARGS__] = value;      \
    return std::tie(__VA_ARGS__);     \
  }

template <class T>
constexpr auto members_of(T& value) {
  constexpr std::size_t count = count_members<std::remove_const_t<T>>();
  REPHRASED_MEMBERS(1, a)
  REPHRASED_MEMBERS(2, a, b)
  REPHRASED_MEMBERS(3, a, b, c)
  REPHRASED_MEMBERS(4, a, b, c, d)
  REPHRASED_MEMBERS(5, a, b, c, d, e)
  REPHRASED_MEMBERS(6, a, b, c, d, e, f)
  REPHRASED_MEMBERS(7, a, b, c, d, e, f, g)
  REPHRASED_MEMBERS(8, a, b, c, d, e, f, g, h)
  REPHRASED_MEMBERS(9, a, b, c, d, e, f, g, h, i)
  REPHRASED_MEMBERS(10, a, b, c, d, e, f, g, h, i, j)
  REPHRASED_MEMBERS(11, a, b, c, d, e, f, g, h, i, j, k)
  REPHRASED_MEMBERS(12, a, b, c, d, e, f, g, h, i, j, k, l)
  REPHRASED_MEMBERS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
  REPHRASED_MEMBERS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
  REPHRASED_MEMBERS(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
  REPHRASED_MEMBERS(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
  REPHRASED_MEMBERS(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
  REPHRASED_MEMBERS(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
  REPHRASED_MEMBERS(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
  REPHRASED_MEMBERS(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
  REPHRASED_MEMBERS(21, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u)
  if constexpr (count == 0) return std::tuple();
}

#undef REPHRASED_MEMBERS

// Calls `visit(member, since)`.
template <class T, class Visit>
constexpr void for_each_member(T& value, Visit visit) {
  using Plain = std::remove_const_t<T>;
  if constexpr (std::is_null_pointer_v<std::remove_const_t<decltype(listed_fields<Plain>)>>) {
    std::apply([&](auto&... member) { (visit(member, 1), ...); }, members_of(value));
  } else {
    static_assert(
        std::tuple_size_v<std::remove_const_t<decltype(listed_fields<Plain>)>> == count_members<Plain>(),
        "a member is missing from its struct's listed_fields");
    std::apply([&](const auto&... field) { (visit(value.*field.member, field.since), ...); },
               listed_fields<Plain>);
  }
}

}  // namespace rephrased
