#include "solver/graph/state.hpp"

namespace rephrased {

namespace {
constexpr int lowest_height = -128;

}  // namespace

// The numbers have the order of the footings.
Id pack_footing(Footing footing) {
  return static_cast<Id>(footing.cell.x << 20 | footing.cell.y << 10 | (footing.height - lowest_height));
}

Footing unpack_footing(Id number) {
  const auto bits = static_cast<int>(number);
  return {{bits >> 20, bits >> 10 & 0x3FF}, (bits & 0x3FF) + lowest_height};
}
States::States() {
  states_.intern({});
}

Id States::intern(const State& state) {
  return states_.intern(std::array{state.scene, pack_footing(state.anchor), state.shores, state.stones,
                                   state.woken << 1 | (state.is_felt ? 1U : 0U)},
                        state.scene);
}

State States::operator[](Id id) const {
  const std::span<const Id> parts = states_[id];
  return {parts[0], unpack_footing(parts[1]), parts[2], parts[3], parts[4] >> 1, (parts[4] & 1U) != 0};
}

}  // namespace rephrased
