#include "world/verbs/native.hpp"

namespace rephrased {

Behaviours native_behaviours() {
  return {{"burn", burn_behaviour()},
          {"float", float_behaviour()},
          {"passing", passing_behaviour()},
          {"rotate", rotate_behaviour()},
          {"seek", seek_behaviour()},
          {"accelerate", pace_behaviour(Power::hastened)},
          {"reverse", pace_behaviour(Power::reversed)},
          {"slow", pace_behaviour(Power::slowed)},
          {"stop", pace_behaviour(Power::stopped)}};
}

}  // namespace rephrased
