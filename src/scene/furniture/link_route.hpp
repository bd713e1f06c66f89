// The way that a link takes over the ground.
#pragma once

#include <set>
#include <vector>

#include "world/level.hpp"

namespace rephrased {

// Both ends included. It keeps to level ground, turns seldom, and leaves the `taken` cells alone if it can.
std::vector<Cell> route_of_link(const Ground& ground, Cell from, Cell to, const std::set<Cell>& taken);

}  // namespace rephrased
