#include "world/wave.hpp"

#include <algorithm>
#include <set>

#include "base/ticks.hpp"
#include "language/meaning.hpp"
#include "world/effects.hpp"
#include "world/gates.hpp"

namespace rephrased {
namespace {

constexpr int crossing_ticks = to_ticks(1.0);
constexpr int fewest_ticks = to_ticks(0.4);
constexpr int shortest_crossing = 8 * metre;

int distance_to_far_corner(const Ground& ground, Point origin) {
  return length_of(std::max(origin.x, ground.width() * metre - origin.x),
                   std::max(origin.y, ground.depth() * metre - origin.y));
}

std::vector<Sentence> only_in(const std::vector<Sentence>& these, const std::vector<Sentence>& not_those) {
  std::vector<Sentence> only;
  std::ranges::copy_if(these, std::back_inserter(only),
                       [&](const Sentence& each) { return std::ranges::count(not_those, each) == 0; });
  return only;
}

std::set<WordId> nouns_concerned(const Lexicon& lexicon, const World& world,
                                 const std::vector<Sentence>& old_laws,
                                 const std::vector<Sentence>& old_standing) {
  std::set<WordId> nouns;
  bool renames = false;
  for (const auto& changed : {only_in(world.laws, old_laws), only_in(old_laws, world.laws),
                              only_in(world.standing, old_standing), only_in(old_standing, world.standing)}) {
    for (const Sentence& sentence : changed) {
      nouns.insert(sentence.subject);
      renames = renames || lexicon[sentence.verb].renames();
    }
  }
  // A thing that a chain has renamed may be at any link of it.
  for (const Sentence& law : old_laws) {
    if (renames && lexicon[law.verb].renames()) nouns.insert({law.subject, law.object});
  }
  // One that a sentence has aged goes by another noun.
  for (const WordId noun : std::set(nouns)) {
    if (const auto& body = lexicon[noun].body) nouns.insert({body->when_young, body->when_grown});
  }
  nouns.erase(WordId::none);
  return nouns;
}

}  // namespace

void launch_wave(const Scope& scope, Wave wave, std::vector<Sentence> laws, std::optional<Sentence> held) {
  const Lexicon& lexicon = scope.rules.lexicon;
  World& world = scope.world;
  std::swap(world.laws, laws);
  world.held = held;
  const std::vector<Sentence> old_standing =
      std::exchange(world.standing, standing_sentences(lexicon, world.laws, held));
  for (const Sentence& law : only_in(world.laws, laws))
    wave.cause.made.push_back(meaning_of(lexicon, world.laws, law));

  std::set<WordId> nouns = nouns_concerned(lexicon, world, laws, old_standing);
  if (wave.command) nouns.insert(wave.command->subject);
  for (const WordId noun : nouns) {
    for (const ThingId id : world.things.named(noun)) {
      const Point at = id == scope.rules.time ? wave.origin : centre_of({world.things[id].cell});
      wave.targets.push_back({length_of(at.x - wave.origin.x, at.y - wave.origin.y), id});
    }
  }
  std::ranges::sort(wave.targets, std::greater{},
                    [](Wave::Target t) { return std::pair(t.distance, t.thing); });
  wave.speed = std::max(distance_to_far_corner(scope.rules.level.ground, wave.origin), shortest_crossing) /
               crossing_ticks;
  wave.least_radius = wave.speed * fewest_ticks;

  const auto names_nothing = [&](const Sentence& said) {
    return lexicon.is_noun(said.subject) && world.things.named(said.subject).empty();
  };
  const bool is_idle = wave.command
                           ? names_nothing(*wave.command)
                           : !wave.cause.made.empty() && std::ranges::all_of(wave.cause.made, names_nothing);
  scope.raise(event::WaveBegan{wave.origin, wave.speed, wave.command.has_value(), is_idle});
  tell_listeners(scope, wave);
  world.wave = std::move(wave);
  start_watching(world);
}

void advance_wave(const Scope& scope) {
  Wave& wave = *scope.world.wave;
  wave.radius += wave.speed * (scope.world.hurried ? hurry_factor : 1);
  for (; !wave.targets.empty() && wave.targets.back().distance <= wave.radius; wave.targets.pop_back()) {
    obey(scope, wave.targets.back().thing, wave.cause);
  }
  if (!wave.targets.empty() || wave.radius < wave.least_radius) return;
  scope.world.wave.reset();
  scope.world.things.wake(scope.rules.sol);  // So that a beat follows, even if no thing has changed.
  scope.raise(event::WaveEnded{});
}

}  // namespace rephrased
