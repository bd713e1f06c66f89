// What a long rewind history takes.

#include "base/hash.hpp"
#include "bench/memory.hpp"
#include "bench/timing.hpp"
#include "game/visit/history.hpp"
#include "world/things/matter.hpp"

namespace rephrased {

void bench_rewind(const Content& content, Figures& figures) {
  constexpr int things = 1000;
  constexpr int width = 40;
  constexpr int steps = 10'000;
  constexpr int stride = 10;  // Every tenth thing changes, so that no page of them is left alone.

  const WordId rock = content.words.lexicon.find("ROCK").value();
  Level level{Ground(width, things / width)};
  for (int i = 0; i < things; ++i) {
    Thing thing{{.cell = {i % width, i / width}, .height = 1}};
    embody(content.words.lexicon, thing, rock);
    thing.effects.push_back(
        {rock, content.words.lexicon.find("HIDE").value(), WordId::none, Effect::Phase::lasting});
    level.ground.edit(thing.cell).height = 1;
    level.things.push_back({thing});
  }
  World world = begin(*rules_for(content, level));

  const std::size_t before = bytes_in_use();
  History history;
  for (int step = 0; step < steps; ++step) {
    history.push(world);
    for (int i = step % stride; i < things; i += stride) {
      Thing& thing = world.things.edit(static_cast<ThingId>(i));
      thing.facing = turned_by(thing.facing, 1);
    }
  }
  figures.emplace_back("rewind_mib", static_cast<double>(bytes_in_use() - before) / (1 << 20));
}

}  // namespace rephrased
