// A world with no game around it, where sentences are put in force directly.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "support/sitting.hpp"
#include "world/world.hpp"

namespace rephrased {

// Subject first.
Sentence sentence(std::string_view text);

class Tabletop {
public:
  explicit Tabletop(const SharedLevel& level);
  explicit Tabletop(std::string_view rows, std::string_view keys = "") : Tabletop(level_of(rows, keys)) {}

  // These two send the wave to its end, and take no beat.
  Tabletop& say(const Sentence& command);
  Tabletop& enact(std::vector<Sentence> laws);
  Tabletop& say(std::string_view command) { return say(sentence(command)); }
  // Sentences with semicolons between them.
  Tabletop& enact(std::string_view laws);

  Tabletop& beats(int count);
  // Steps until Sol has stopped watching and stands again. Throws if that takes ten minutes.
  Tabletop& rest();

  const Rules& rules() const { return *rules_; }
  const Thing& operator[](int index) const { return world.things[static_cast<ThingId>(index)]; }
  std::vector<Shrug> shrugs() const;

  World world;
  Events events;

private:
  Scope scope() { return {*rules_, world, events}; }
  Tabletop& finish_wave();

  std::shared_ptr<const Rules> rules_;
};

}  // namespace rephrased
