#include "game/visit/history.hpp"

#include <utility>

namespace rephrased {

void History::push(World world) {
  if (newest_) {
    Step step{std::move(*newest_)};
    const Things things = std::exchange(step.world.things, {});
    for (std::size_t i = 0; i < things.size(); ++i) {
      const auto id = static_cast<ThingId>(i);
      if (things[id] == world.things[id]) continue;
      step.changes.push_back({id, things[id], static_cast<std::uint32_t>(things[id].effects.size())});
      step.effects.insert(step.effects.end(), things[id].effects.begin(), things[id].effects.end());
    }
    step.awake.assign(things.awake_bits().begin(), things.awake_bits().end());
    step.changes.shrink_to_fit();
    step.effects.shrink_to_fit();
    older_.push_back(std::make_shared<const Step>(std::move(step)));
  }
  newest_ = std::move(world);
}

World History::pop() {
  World popped = std::exchange(newest_, std::nullopt).value();
  if (older_.empty()) return popped;

  const Step& step = *older_.back();
  World& world = newest_.emplace(step.world);
  world.things = popped.things;
  auto effect = step.effects.begin();
  for (const Change& change : step.changes) {
    Thing thing{change.matter};
    while (thing.effects.size() < change.effect_count) thing.effects.push_back(*effect++);
    world.things.replace(change.id, thing);
  }
  world.things.set_awake_bits(step.awake);
  older_.pop_back();
  return popped;
}

}  // namespace rephrased
