// A world with no game around it, where sentences are put in force directly.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "support/test_game.hpp"
#include "world/world.hpp"

namespace rephrased {

// Subject first.
Sentence sentence(std::string_view text);

class TestWorld {
public:
  explicit TestWorld(const SharedLevel& level);
  explicit TestWorld(std::string_view rows, std::string_view keys = "") : TestWorld(level_of(rows, keys)) {}

  // These two send the wave to its end, and take no beat.
  TestWorld& say(const Sentence& command);
  TestWorld& enact(std::vector<Sentence> laws);
  TestWorld& say(std::string_view command) { return say(sentence(command)); }
  // Sentences with semicolons between them.
  TestWorld& enact(std::string_view laws);

  TestWorld& beats(int count);
  // Steps until Sol has stopped watching and stands again. Throws if that takes ten minutes.
  TestWorld& rest();

  const Rules& rules() const { return *rules_; }
  const Thing& operator[](int index) const { return world.things[static_cast<ThingId>(index)]; }
  std::vector<Shrug> shrugs() const;

  World world;
  Events events;

private:
  Scope scope() { return {*rules_, world, events}; }
  TestWorld& finish_wave();

  std::shared_ptr<const Rules> rules_;
};

}  // namespace rephrased
