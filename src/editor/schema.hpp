// The keys of each part of a level file, as the editor offers them.
#pragma once

#include <span>

#include "content/content.hpp"

namespace rephrased {

struct Key {
  enum class Kind : std::uint8_t {
    text,
    lines,
    script,
    flag,
    wholes,
    numbers,
    one,
    several,
    slots,
    links,
    fires
  };
  enum class From : std::uint8_t { names, words, nouns, verbs, belled, models, devices, places, ids };

  std::string_view key;
  Kind kind = Kind::text;
  std::string_view help;
  std::vector<float> usual;  // For numbers and flags, what an absent key means; its size is their count.
  From from = From::names;
  Names names;
};

// For the list of that name, or with none for the level's own keys.
std::span<const Key> fields_of(std::string_view list);

std::vector<std::string> choices_for(const Key& field, const Content& content, const LevelFile& level);

}  // namespace rephrased
