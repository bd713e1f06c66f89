// The one table of what can be placed in a level, and the level's own keys.
#pragma once

#include "content/levels/key_schema.hpp"

namespace rephrased {

class LevelBuilder;

struct FurnitureKind {
  // Kinds are placed a stage at a time, and within one in the order of the table.
  enum class Stage : std::uint8_t { ground, things, fixtures, gates, dressing };

  // One way that the editor offers it. With a `varies` key there is one for each of that key's choices.
  struct Offer {
    std::string_view label;
    Table keys;
    std::string_view varies;
  };

  std::string_view name;  // Of its list in a file.
  Stage stage = Stage::dressing;
  void (*place)(const Entry& entry, LevelBuilder& builder) = nullptr;
  std::vector<Key> keys;
  std::vector<Offer> offers;
  bool opens_gates = false;  // A gate may be linked to its cell.
  std::size_t most = 1000;
};

std::span<const FurnitureKind> furniture_kinds();
// Null if there is none.
const FurnitureKind* find_furniture_kind(std::string_view name);

std::span<const Key> level_keys();

}  // namespace rephrased
