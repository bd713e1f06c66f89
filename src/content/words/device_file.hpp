// A kind of device: a state machine in data, and the model that shows it.
#pragma once

#include "content/words/words.hpp"
#include "world/level.hpp"

namespace rephrased {

struct DeviceKind {
  std::string model;
  std::vector<DeviceState> states;
};

DeviceKind read_device(const Value& root, const Lexicon& lexicon, const Models& models);

}  // namespace rephrased
