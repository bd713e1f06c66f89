// Any plain value as a run of whole numbers, and back. Structs go by fields.hpp. A class joins in by having
// `plain()`, which gives a plain value, and `from_plain`.
#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <variant>
#include <vector>

#include "base/fields.hpp"

namespace rephrased {

using Numbers = std::vector<std::int64_t>;

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T>
concept TupleLike = requires {
  std::tuple_size<T>::value;
};

// Gives each number to `sink.put`. A sink may have `write(value)` for the types that it treats in its own
// way, and `see(value)` for those that it wants to look at first.
template <class Sink, class T>
void write_numbers(Sink& sink, const T& value) {
  const auto write = [&sink](const auto& part, int /*since*/ = 1) { write_numbers(sink, part); };
  if constexpr (requires { sink.see(value); }) sink.see(value);
  if constexpr (requires { sink.write(value); }) {
    sink.write(value);
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    sink.put(static_cast<std::int64_t>(value));
  } else if constexpr (std::is_floating_point_v<T>) {
    sink.put(std::bit_cast<std::int64_t>(static_cast<double>(value)));
  } else if constexpr (requires { value.plain(); }) {
    write(value.plain());
  } else if constexpr (is_a<T, std::optional> || is_a<T, std::shared_ptr>) {
    sink.put(value ? 1 : 0);
    if (value) write(*value);
  } else if constexpr (is_a<T, std::variant>) {
    write(value.index());
    std::visit(write, value);
  } else if constexpr (TupleLike<T>) {
    std::apply([&](const auto&... part) { (write(part), ...); }, value);
  } else if constexpr (std::ranges::range<T>) {
    write(value.size());
    for (const auto& item : value) write(item);
  } else {
    for_each_member(value, write);
  }
}

struct NumberWriter {
  Numbers numbers;
  void put(std::int64_t number) { numbers.push_back(number); }
};

struct NumberReader {
  std::span<const std::int64_t> left;
  int version = std::numeric_limits<int>::max();  // Later fields are not there.
  bool is_sound = true;

  std::int64_t take() {
    is_sound = is_sound && !left.empty();
    return is_sound ? std::exchange(left, left.subspan(1)).front() : 0;
  }
  // Of items that take a number or more each.
  std::size_t take_count() {
    const auto count = static_cast<std::uint64_t>(take());
    is_sound = is_sound && count <= left.size();
    return is_sound ? static_cast<std::size_t>(count) : 0;
  }
};

template <class Reader, class T>
void read_numbers(Reader& reader, T& value);

template <class T, class Reader>
T read_value(Reader& reader) {
  T value{};
  read_numbers(reader, value);
  return value;
}

template <class Reader, class List>
void read_list(Reader& reader, List& list) {
  list = List();
  for (std::size_t left = reader.take_count(); left > 0; --left) {
    if constexpr (requires { typename List::mapped_type; }) {
      list.insert(read_value<std::pair<typename List::key_type, typename List::mapped_type>>(reader));
    } else if constexpr (requires { typename List::key_type; }) {
      list.insert(read_value<typename List::key_type>(reader));
    } else {
      list.push_back(read_value<std::ranges::range_value_t<List>>(reader));
    }
  }
}

template <class Reader, class... Kinds>
void read_variant(Reader& reader, std::variant<Kinds...>& value) {
  std::int64_t left = reader.take();
  const bool is_known = ((left-- == 0 && (value = read_value<Kinds>(reader), true)) || ...);
  reader.is_sound = reader.is_sound && is_known;
}

// A reader is a NumberReader, and may have `read(value)` for the types that it treats in its own way.
template <class Reader, class T>
void read_numbers(Reader& reader, T& value) {
  const auto read = [&reader](auto& part, int since = 1) {
    if (since <= reader.version) read_numbers(reader, part);
  };
  if constexpr (requires { reader.read(value); }) {
    reader.read(value);
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    value = static_cast<T>(reader.take());
  } else if constexpr (std::is_floating_point_v<T>) {
    value = static_cast<T>(std::bit_cast<double>(reader.take()));
  } else if constexpr (requires { value.plain(); }) {
    value = T::from_plain(read_value<decltype(value.plain())>(reader));
  } else if constexpr (is_a<T, std::optional>) {
    value = reader.take() == 0 ? T() : read_value<typename T::value_type>(reader);
  } else if constexpr (is_a<T, std::shared_ptr>) {
    using Held = std::remove_const_t<typename T::element_type>;
    value = reader.take() == 0 ? nullptr : std::make_shared<Held>(read_value<Held>(reader));
  } else if constexpr (is_a<T, std::variant>) {
    read_variant(reader, value);
  } else if constexpr (TupleLike<T>) {
    std::apply([&](auto&... part) { (read(part), ...); }, value);
  } else if constexpr (std::ranges::range<T>) {
    read_list(reader, value);
  } else {
    for_each_member(value, read);
  }
}

}  // namespace rephrased
