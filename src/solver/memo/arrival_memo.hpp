// Where Sol has ended up when the floors changed. That does not depend on what the floors are made of, which
// way they face, or what was said to them.
#pragma once

#include "solver/graph/state.hpp"

namespace rephrased {

class ArrivalMemo {
public:
  struct Arrival {
    State state;  // But for its scene.
    bool is_win = false;
    bool is_chancy = false;
  };

  // The key is a hash of where he stood, the floors, and how they changed.
  std::optional<std::span<const Arrival>> find(std::uint64_t key) const;
  void keep(std::uint64_t key, std::span<const Arrival> arrivals);

private:
  Interner keys_;
  Ids starts_{0};
  std::vector<Arrival> arrivals_;
};

}  // namespace rephrased
