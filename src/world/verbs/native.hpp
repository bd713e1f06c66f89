// The behaviours that are written in C++.
#pragma once

#include <memory>

#include "world/beat.hpp"
#include "world/behaviour.hpp"

namespace rephrased {

using SharedBehaviour = std::shared_ptr<const Behaviour>;

SharedBehaviour burn_behaviour();
SharedBehaviour float_behaviour();
SharedBehaviour pace_behaviour(Power power);
SharedBehaviour passing_behaviour();
SharedBehaviour rotate_behaviour();
SharedBehaviour seek_behaviour();

}  // namespace rephrased
