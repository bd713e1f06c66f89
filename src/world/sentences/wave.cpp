#include "world/sentences/wave.hpp"

#include <algorithm>

#include "base/ticks.hpp"
#include "language/meaning.hpp"
#include "world/furniture/gates.hpp"
#include "world/sentences/effects.hpp"

namespace rephrased {
namespace {

constexpr int crossing_ticks = to_ticks(1.0);
constexpr int fewest_ticks = to_ticks(0.4);
constexpr int shortest_crossing = 8 * metre;

int distance_to_far_corner(const Ground& ground, Point origin) {
  return length_of(std::max(origin.x, ground.width() * metre - origin.x),
                   std::max(origin.y, ground.depth() * metre - origin.y));
}

template <class Visit>
void for_each_only_in(const std::vector<Sentence>& these, const std::vector<Sentence>& not_those,
                      Visit visit) {
  for (const Sentence& each : these) {
    if (std::ranges::find(not_those, each) == not_those.end()) visit(each);
  }
}

using Nouns = SmallVector<WordId, 12>;

void include(Nouns& nouns, WordId noun) {
  if (noun != WordId::none && std::ranges::find(nouns, noun) == nouns.end()) nouns.push_back(noun);
}

Nouns nouns_concerned(const Lexicon& lexicon, const World& world, const std::vector<Sentence>& old_laws,
                      const std::vector<Sentence>& old_standing) {
  Nouns nouns;
  bool renames = false;
  const auto note = [&](const Sentence& changed) {
    include(nouns, changed.subject);
    renames = renames || lexicon[changed.verb].renames();
  };
  for_each_only_in(world.laws, old_laws, note);
  for_each_only_in(old_laws, world.laws, note);
  for_each_only_in(world.standing, old_standing, note);
  for_each_only_in(old_standing, world.standing, note);

  // A thing that a chain has renamed may be at any link of it.
  for (const Sentence& law : old_laws) {
    if (!renames || !lexicon[law.verb].renames()) continue;
    include(nouns, law.subject);
    include(nouns, law.object);
  }
  // One that a sentence has aged goes by another noun.
  for (std::size_t i = nouns.size(); i-- > 0;) {
    const std::optional<Body>& body = lexicon[nouns[i]].body;
    if (!body) continue;
    include(nouns, body->when_young);
    include(nouns, body->when_grown);
  }
  return nouns;
}

// Puts the laws and the held command in force, and lists the things that are to hear of it. Returns whether
// the laws have changed.
bool aim_wave(const Scope& scope, Wave& wave, std::vector<Sentence> laws, std::optional<Sentence> held) {
  const Lexicon& lexicon = scope.rules.lexicon;
  World& world = scope.world;
  std::swap(world.laws, laws);
  world.held = held;
  const std::vector<Sentence> old_standing =
      std::exchange(world.standing, standing_sentences(lexicon, world.laws, held));
  for_each_only_in(world.laws, laws, [&](const Sentence& law) {
    wave.cause.made.push_back(meaning_of(lexicon, world.laws, law));
  });

  Nouns nouns = nouns_concerned(lexicon, world, laws, old_standing);
  if (wave.command) include(nouns, wave.command->subject);
  std::size_t count = 0;
  for (const WordId noun : nouns) count += world.things.count_named(noun);
  wave.targets.reserve(count);
  for (const WordId noun : nouns) {
    for (const ThingId id : world.things.named(noun)) {
      const Point at = id == scope.rules.time ? wave.origin : centre_of({world.things[id].cell});
      wave.targets.push_back({length_of(at.x - wave.origin.x, at.y - wave.origin.y), id});
    }
  }
  std::ranges::sort(wave.targets, std::greater{},
                    [](Wave::Target t) { return std::pair(t.distance, t.thing); });
  return world.laws != laws;
}

}  // namespace

void launch_wave(const Scope& scope, Wave wave, std::vector<Sentence> laws, std::optional<Sentence> held,
                 Author author) {
  const Lexicon& lexicon = scope.rules.lexicon;
  World& world = scope.world;
  const bool changes_laws = aim_wave(scope, wave, std::move(laws), held);
  wave.speed = std::max(distance_to_far_corner(scope.rules.level.ground, wave.origin), shortest_crossing) /
               crossing_ticks;
  wave.least_radius = wave.speed * fewest_ticks;

  const auto names_nothing = [&](const Sentence& said) {
    return lexicon.is_noun(said.subject) && world.things.named(said.subject).empty();
  };
  const bool is_idle = wave.command
                           ? names_nothing(*wave.command)
                           : !wave.cause.made.empty() && std::ranges::all_of(wave.cause.made, names_nothing);
  const bool is_move = author == Author::sol && (wave.command || changes_laws);
  scope.raise(event::WaveBegan{wave.origin, wave.speed, wave.command.has_value(), is_idle, is_move});
  tell_listeners(scope, wave);
  world.wave = std::move(wave);
  // Or laws that rewrite one another for ever would never let him go.
  if (author != Author::thing) start_watching(world);
}

void change_laws_at_once(const Scope& scope, Point origin, std::vector<Sentence> laws) {
  Wave wave{.origin = origin};
  aim_wave(scope, wave, std::move(laws), scope.world.held);
  tell_listeners(scope, wave);
  for (; !wave.targets.empty(); wave.targets.pop_back()) obey(scope, wave.targets.back().thing, wave.cause);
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
