#include "world/furniture/devices.hpp"

#include <algorithm>

#include "world/things/matter.hpp"
#include "world/things/nature.hpp"
#include "world/things/room.hpp"

namespace rephrased {

namespace {

std::optional<int> exit_on(const DeviceState& state, WordId verb) {
  const auto exit = std::ranges::find(state.on_verb, verb, &std::pair<WordId, int>::first);
  return exit == state.on_verb.end() ? std::nullopt : std::optional(exit->second);
}

void enter_state(const Scope& scope, int device, int index) {
  const Level& level = scope.rules.level;
  World& world = scope.world;
  const DeviceState& state = level.devices[device].states[index];
  world.devices[device] = {index};
  for (const Mechanism& each : level.devices) world.things.wake(each.thing);
  stir(scope, level.devices[device].thing);
  scope.raise(event::DeviceTurned{level.devices[device].thing, index});

  const auto give = [&](const PlacedWord& placed, WordId& word, Fixture fixture) {
    const bool is_meant = word == state.refines && (word != WordId::none || placed.word == state.gives);
    if (placed.device != device || state.gives == WordId::none || !is_meant) return;
    word = state.gives;
    world.has_unread_stones = true;
    scope.raise(event::RuneGiven{fixture});
  };
  for (int i = 0; i < std::ssize(level.runes); ++i)
    give(level.runes[i], world.runes[i], {Fixture::Kind::rune, i});
  for (int i = 0; i < std::ssize(level.pedestals); ++i)
    give(level.pedestals[i], world.stones[i].word, {Fixture::Kind::pedestal, i});
}

bool has_reached(const Scope& scope, int device, const std::string& name) {
  if (device == no_device) return false;
  const std::vector<DeviceState>& states = scope.rules.level.devices[device].states;
  return std::ranges::find(states, name, &DeviceState::name) - states.begin() <=
         scope.world.devices[device].state;
}

}  // namespace

bool is_device_verb(const Rules& rules, ThingId id, WordId verb) {
  if (rules.level.devices.empty() || rules.birth_of(id).device == no_device) return false;
  return std::ranges::any_of(rules.level.devices[rules.birth_of(id).device].states,
                             [verb](const DeviceState& state) { return exit_on(state, verb).has_value(); });
}

Answer work_device(const Scope& scope, ThingId id, WordId verb) {
  const int device = scope.rules.birth_of(id).device;
  const std::vector<DeviceState>& states = scope.rules.level.devices[device].states;
  const int now = scope.world.devices[device].state;
  if (scope.thing(id).is(Status::broken)) return Shrug::broken;
  if (const std::optional<int> next = exit_on(states[now], verb)) {
    enter_state(scope, device, *next);
    return std::nullopt;
  }
  const bool comes_later = std::any_of(states.begin() + now, states.end(), [verb](const DeviceState& state) {
    return exit_on(state, verb).has_value();
  });
  return comes_later ? Shrug::not_ready : Shrug::already;
}

void run_device(Beat& beat, ThingId id) {
  const Scope& scope = beat.scope();
  const int index = scope.rules.birth_of(id).device;
  if (index == no_device || is_halted(scope.thing(id))) return;
  const Mechanism& device = scope.rules.level.devices[index];
  DeviceProgress& progress = scope.world.devices[index];
  const DeviceState& state = device.states[progress.state];
  const bool is_freed = !state.awaits.empty() && has_reached(scope, device.linked, state.awaits);
  if ((!is_freed && state.after == 0) || !beat.is_due(id, own_haste(scope.rules, scope.world, id))) return;
  if (is_freed || ++progress.beats >= state.after) return enter_state(scope, index, progress.state + 1);
  scope.world.things.wake(id);
}

WordId first_word_of(const Level& level, const PlacedWord& placed) {
  const bool is_created =
      placed.device != no_device &&
      std::ranges::any_of(level.devices[placed.device].states, [&](const DeviceState& state) {
        return state.gives == placed.word && state.refines == WordId::none;
      });
  return is_created ? WordId::none : placed.word;
}

}  // namespace rephrased
