// Sol doing what was clicked: he goes and carries out each order in turn, by the intents that a player gives.
#pragma once

#include <deque>

#include "game/walking/journey.hpp"
#include "game/walking/order.hpp"

namespace rephrased {

class ClickQueue {
public:
  const std::deque<Order>& left() const { return orders_; }

  // Things to use wait their turn, so that two runes can be clicked at once. Any other order replaces all.
  void give(const Order& order);
  void append(const Order& order) { orders_.push_back(order); }

  // Nothing if the next cannot be done, and then the rest are dropped.
  std::optional<Intent> tick(const Rules& rules, const World& world);

private:
  bool set_out(const Rules& rules, const World& world);
  std::optional<Intent> carry_out(const Rules& rules, const World& world);
  Intent finish(Intent last);

  std::deque<Order> orders_;
  std::optional<Journey> journey_;
  std::optional<Stride> in_the_air_;  // Of a journey that was called off. He lands before he turns.
  int journeys_ = 0;                  // For the first order.
  int ticks_there_ = 0;
};

}  // namespace rephrased
