// The behaviours that are written in C++.
#pragma once

#include <memory>

#include "world/sentences/behaviour.hpp"
#include "world/things/beat.hpp"

namespace rephrased {

using SharedBehaviour = std::shared_ptr<const Behaviour>;

SharedBehaviour burn_behaviour();
SharedBehaviour float_behaviour();
SharedBehaviour pace_behaviour(Power power);
SharedBehaviour passing_behaviour();
SharedBehaviour rotate_behaviour();
SharedBehaviour seek_behaviour();

}  // namespace rephrased
