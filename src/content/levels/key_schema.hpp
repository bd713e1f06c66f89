// The keys of a level file, each with its meaning, its range and its default. The reader, `check` and the
// editor all go by these.
#pragma once

#include "content/toml/document.hpp"
#include "language/word.hpp"

namespace rephrased {

struct Content;

struct Key {
  enum class Kind : std::uint8_t {
    text,
    lines,
    script,
    flag,
    cell,
    wholes,
    numbers,
    one,
    several,
    slots,
    links,
    fires,
    models
  };
  // Where the choices for `one` and `several` come from.
  enum class From : std::uint8_t { names, words, nouns, verbs, belled, models, devices, places, ids };

  std::string_view name;
  Kind kind = Kind::text;
  std::string_view help;
  std::vector<float> usual;  // For numbers and flags, what an absent key means; its size is their count.
  float least = 0;           // Of a single number.
  float most = 0;
  From from = From::names;
  Names names;
  bool is_required = false;

  Key required() const {
    Key key = *this;
    key.is_required = true;
    return key;
  }
};

// One table of a level file, read by its keys. Each answer is nothing, or the default, if the value is absent
// or wrong.
class Entry {
public:
  Entry(Value table, std::span<const Key> keys, const Content& content);

  const Value& table() const { return table_; }
  Value operator[](std::string_view name) const { return table_[key(name).name]; }

  std::string text(std::string_view name) const { return std::string(trim((*this)[name].text_or(""))); }
  bool flag(std::string_view name) const { return (*this)[name].flag_or(key(name).usual.front() != 0); }
  std::optional<int> whole(std::string_view name) const;
  float number(std::string_view name) const;
  std::vector<float> numbers(std::string_view name) const {
    return (*this)[name].numbers(key(name).usual.size());
  }
  std::optional<WordId> word(std::string_view name) const;
  std::vector<WordId> words(std::string_view name) const;
  // Of a model, a device or a place.
  std::optional<std::string> reference(std::string_view name) const;
  template <class Enum>
  Enum choice(std::string_view name, Enum fallback) const {
    return (*this)[name].choice_or(fallback, name);
  }

private:
  // It throws if there is none, which is a mistake in the code.
  const Key& key(std::string_view name) const;

  Value table_;
  std::span<const Key> keys_;
  const Content* content_;
};

}  // namespace rephrased
