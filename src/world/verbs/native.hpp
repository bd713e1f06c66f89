// The behaviours that are written in C++, a file each.
#pragma once

#include "world/behaviour.hpp"

namespace rephrased {

const Behaviour& float_behaviour();
const Behaviour& freeze_behaviour();
const Behaviour& open_behaviour();
const Behaviour& repair_behaviour();

}  // namespace rephrased
