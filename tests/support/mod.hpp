// A mod on disk with one new verb, QUAKE, which holds.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {

class Mod {
public:
  explicit Mod(std::string_view script);

  // The first fault in loading it; empty if there was none.
  std::string complaint() const { return faults_.empty() ? "" : describe(faults_.front()); }
  TestGame game_with(std::string_view keys, std::string_view rows = meadow) const;

private:
  Scratch folder_;
  Faults faults_;
  std::unique_ptr<Content> content_;
};

}  // namespace rephrased
