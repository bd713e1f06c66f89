#include "solver/state.hpp"

namespace rephrased {

namespace {
constexpr int lowest_height = -128;

Id pack(Footing footing) {
  return static_cast<Id>(footing.cell.x | footing.cell.y << 10 | (footing.height - lowest_height) << 20);
}

Footing unpack(Id number) {
  const auto bits = static_cast<int>(number);
  return {{bits & 0x3FF, bits >> 10 & 0x3FF}, (bits >> 20) + lowest_height};
}
}  // namespace

States::States() {
  states_.intern({});
}

Id States::intern(const State& state) {
  return states_.intern(std::array{state.scene, pack(state.anchor), state.shore ? pack(*state.shore) : no_id,
                                   state.stones, state.woken << 1 | (state.is_felt ? 1U : 0U)},
                        state.scene);
}

State States::operator[](Id id) const {
  const std::span<const Id> parts = states_[id];
  return {parts[0], unpack(parts[1]), parts[2] == no_id ? std::nullopt : std::optional(unpack(parts[2])),
          parts[3], parts[4] >> 1,    (parts[4] & 1U) != 0};
}

}  // namespace rephrased
