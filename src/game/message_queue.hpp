// What the player is to be told, one message at a time.
#pragma once

#include <algorithm>

#include "base/ticks.hpp"
#include "saves/save_file.hpp"

namespace rephrased {

class MessageQueue {
public:
  const std::vector<Message>& waiting() const { return waiting_; }  // The first is showing.

  void add(Message message) {
    if (std::ranges::count(waiting_, message) == 0) waiting_.push_back(message);
  }

  void tick() {
    constexpr int showing_ticks = to_ticks(8);
    if (!waiting_.empty() && ++age_ % showing_ticks == 0) waiting_.erase(waiting_.begin());
  }

private:
  std::vector<Message> waiting_;
  int age_ = 0;
};

}  // namespace rephrased
