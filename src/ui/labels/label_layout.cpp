#include "ui/labels/label_layout.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace rephrased {
namespace {

constexpr std::array<float, 5> label_gaps{8, 36, 72, 120, 180};
constexpr int label_bearings = 16;

float shared_area(const Box& a, const Box& b) {
  return std::max(std::min(a.high.x, b.high.x) - std::max(a.low.x, b.low.x), 0.0F) *
         std::max(std::min(a.high.y, b.high.y) - std::max(a.low.y, b.low.y), 0.0F);
}

// 0, 1, -1, 2, -2 and so on.
int steps_aside(int index) {
  const int turn = index % label_bearings;
  return turn % 2 == 1 ? (turn + 1) / 2 : -turn / 2;
}

}  // namespace

void LabelLayout::begin(std::vector<Disc> obstacles, Box room, float seconds) {
  obstacles_ = std::move(obstacles);
  room_ = room;
  placed_.clear();
  last_seats_ = std::exchange(seats_, {});
  elapsed_ = seconds - std::exchange(seconds_, seconds);
}

Box LabelLayout::candidate(int index, Disc subject, Vec2 size, float bearing) const {
  const Vec2 way = toward(bearing + 360.0F / label_bearings * static_cast<float>(steps_aside(index)));
  const Vec2 touch = subject.centre + way * (subject.radius + label_gaps[index / label_bearings]);
  const auto along = [](float at, float lean, float extent, float low, float high) {
    return std::max(std::min(at + (std::clamp(lean * 1.5F, -1.0F, 1.0F) - 1) * extent / 2, high - extent),
                    low);
  };
  const Vec2 low{along(touch.x, way.x, size.x, room_.low.x, room_.high.x),
                 along(touch.y, way.y, size.y, room_.low.y, room_.high.y)};
  return {low, low + size};
}

float LabelLayout::cost_of(const Box& box, std::span<const Disc> obstacles) const {
  float cost = 0;
  for (const auto& [centre, radius] : obstacles) {
    const Vec2 nearest{std::clamp(centre.x, box.low.x, box.high.x),
                       std::clamp(centre.y, box.low.y, box.high.y)};
    cost += 14 * std::max(radius - length(centre - nearest), 0.0F);
  }
  for (const Box& other : placed_) {
    const float area = shared_area(box, {other.low - Vec2{3, 3}, other.high + Vec2{3, 3}});
    cost += area > 0 ? 2000 + area : 0;
  }
  return cost;
}

Box LabelLayout::place(const std::string& key, Disc subject, Vec2 size, float bearing) {
  std::vector<Disc> near{subject};
  std::ranges::copy_if(obstacles_, std::back_inserter(near), [&](const Disc& each) {
    return length(each.centre - subject.centre) <
           subject.radius + label_gaps.back() + length(size) + each.radius;
  });
  const auto last = last_seats_.find(key);
  const bool is_new = last == last_seats_.end();
  Seat seat;
  float least = std::numeric_limits<float>::max();
  for (int i = 0; i < label_bearings * std::ssize(label_gaps); ++i) {
    const float cost = cost_of(candidate(i, subject, size, bearing), near) + label_gaps[i / label_bearings] +
                       4 * static_cast<float>(std::abs(steps_aside(i))) -
                       (!is_new && last->second.candidate == i ? 60.0F : 0);
    if (cost >= least) continue;
    least = cost;
    seat.candidate = i;
  }
  placed_.push_back(candidate(seat.candidate, subject, size, bearing));
  seat.offset = placed_.back().at({0.5F, 0.5F}) - subject.centre;
  if (!is_new) seat.offset = mix(seat.offset, last->second.offset, std::exp(-16 * elapsed_));
  seats_[key] = seat;
  return {subject.centre + seat.offset - size * 0.5F, subject.centre + seat.offset + size * 0.5F};
}

}  // namespace rephrased
