// A campaign of three small regions.
#pragma once

#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {

// West to east: `quay`, which follows the ending; `lower`, with the puzzles `one` and `two`; and `upper`,
// with `three` and the finale `last`. Each puzzle is won by `walk 2 0`. `lower_keys` are added to that
// region's file.
class SmallRiver {
public:
  explicit SmallRiver(std::string_view lower_keys = "");

  const Content& content() const { return *content_; }
  const Faults& faults() const { return faults_; }
  // Continued in that level, with those won.
  Game continued(const std::string& level, std::string_view won = "") const;

private:
  Scratch folder_;
  Faults faults_;
  std::unique_ptr<Content> content_;
};

}  // namespace rephrased
