#include "world/verbs/native.hpp"

#include <algorithm>
#include <cassert>

namespace rephrased {
namespace {

struct NativeBehaviour {
  std::string_view name;
  const Behaviour& (*get)();
};

constexpr std::array native_behaviours{
    NativeBehaviour{"float", float_behaviour},
    NativeBehaviour{"freeze", freeze_behaviour},
    NativeBehaviour{"open", open_behaviour},
    NativeBehaviour{"repair", repair_behaviour},
};

}  // namespace

std::vector<std::string_view> native_behaviour_names() {
  std::vector<std::string_view> names(native_behaviours.size());
  std::ranges::transform(native_behaviours, names.begin(), &NativeBehaviour::name);
  return names;
}

const Behaviour& native_behaviour(std::string_view name) {
  const auto found = std::ranges::find(native_behaviours, name, &NativeBehaviour::name);
  assert(found != native_behaviours.end());
  return found->get();
}

}  // namespace rephrased
