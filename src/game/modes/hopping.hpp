// A cursor that hops between places in the level, by keys or a stick.
#pragma once

#include <span>

#include "base/cell.hpp"
#include "input/flick.hpp"

namespace rephrased {

class Hopping {
public:
  // Returns the index of the cell that it is now on. `heading` is the view's.
  int tick(std::span<const Cell> cells, int from, const Controls& controls, std::optional<Action> action,
           float heading);

private:
  Navigation navigation_;
};

}  // namespace rephrased
