#include "glyph/drag_reader.hpp"

#include <algorithm>
#include <limits>
#include <span>

namespace rephrased {
namespace {

using Leg = DragReader::Leg;

// In floor radii.
constexpr float socket_reach = 0.14F;
constexpr float click_slack = 0.1F;
constexpr float least_spacing = 0.025F;
constexpr float off_the_line = 0.17F;
// The part of a stroke that shows it to be meant.
constexpr float enough = 0.45F;
constexpr float more_than_overshoot = 0.65F;  // The same, for the last of several.
constexpr std::size_t longest_trail = 160;

float distance_to(std::span<const Vec2> path, Vec2 point) {
  Vec2 nearest = path.front() - point;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Vec2 span = path[i] - path[i - 1];
    const float along =
        std::clamp(dot(point - path[i - 1], span) / std::max(dot(span, span), 1e-9F), 0.0F, 1.0F);
    if (const Vec2 away = path[i - 1] + span * along - point; dot(away, away) < dot(nearest, nearest))
      nearest = away;
  }
  return length(nearest);
}

float mean_square_distance(std::span<const Vec2> points, std::span<const Vec2> path) {
  float sum = 0;
  for (const Vec2 point : points) {
    const float distance = distance_to(path, point);
    sum += distance * distance;
  }
  return sum / static_cast<float>(points.size());
}

float fraction_nearest(Ride ride, Vec2 point) {
  constexpr int samples = 24;
  std::pair<float, float> best{std::numeric_limits<float>::max(), 0};
  for (int i = 0; i <= samples; ++i) {
    const float fraction = static_cast<float>(i) / samples;
    best = std::min(best, {length(point_along(ride.stroke, ride.from, fraction) - point), fraction});
  }
  return best.second;
}

// The trail must keep to the legs, and the legs to the trail. The second counts for less, since a fast hand
// cuts corners between one report and the next.
float misfit(std::span<const Leg> legs, std::span<const Vec2> trail) {
  std::vector<Vec2> path;
  for (const Leg& leg : legs) {
    const int segments = 1 + static_cast<int>((leg.to - leg.from) * 11);
    for (int i = 0; i <= segments; ++i)
      path.push_back(
          point_along(leg.ride.stroke, leg.ride.from,
                      std::lerp(leg.from, leg.to, static_cast<float>(i) / static_cast<float>(segments))));
  }
  const Vec2 short_by = path.back() - trail.back();
  return mean_square_distance(trail, path) + mean_square_distance(path, trail) / 2 +
         dot(short_by, short_by) / 8;
}

std::vector<Ride> rides_from(const Strokes& among, std::optional<Socket> socket) {
  std::vector<Ride> rides;
  for (const StrokeId id : ids_of(among)) {
    for (const Socket end : {floor_stroke(id).first, floor_stroke(id).second}) {
      if (end == socket.value_or(end)) rides.push_back({id, end});
    }
  }
  return rides;
}

}  // namespace

DragReader::DragReader(const Strokes& among, Vec2 start) : among_(among), start_(start) {
  begin_at(start);
}

void DragReader::begin_at(Vec2 point) {
  anchor_ = socket_near(point, socket_reach);
  trail_ = {point};
}

std::vector<Leg> DragReader::following() const {
  // Of two readings that fit alike, the shorter wins.
  constexpr float cost_of_a_turn = 0.0006F;
  std::vector<Leg> best;
  float least = off_the_line * off_the_line;
  const auto consider = [&](std::vector<Leg> legs) {
    const float cost = misfit(legs, trail_) + (legs.size() > 1 ? cost_of_a_turn : 0);
    if (cost >= least) return;
    least = cost;
    best = std::move(legs);
  };
  for (const Ride first : rides_from(among_, anchor_)) {
    const float from = anchor_ ? 0 : fraction_nearest(first, trail_.front());
    if (length(point_along(first.stroke, first.from, from) - trail_.front()) > 2 * off_the_line) continue;
    if (const float to = fraction_nearest(first, trail_.back()); to >= from) consider({{first, from, to}});
    if (distance_to(trail_, position_of(first.to())) > 3 * off_the_line) continue;
    for (const Ride second : rides_from(among_, first.to())) {
      if (second.stroke != first.stroke)
        consider({{first, from, 1}, {second, 0, fraction_nearest(second, trail_.back())}});
    }
  }
  return best;
}

void DragReader::take(Ride ride) {
  anchor_ = ride.to();
  has_turned_ = true;
  const Vec2 socket = position_of(ride.to());
  trail_.erase(trail_.begin(),
               std::ranges::min_element(trail_, {}, [socket](Vec2 at) { return length(at - socket); }));
  trail_.front() = socket;
}

std::vector<Ride> DragReader::move_to(Vec2 point) {
  has_travelled_ = has_travelled_ || length(point - start_) > click_slack;
  if (length(point - trail_.back()) < least_spacing) return {};
  trail_.push_back(point);
  std::vector<Ride> done;
  std::vector<Leg> legs = following();
  // A second leg that is well begun settles the first, however far from their socket the hand turned.
  if (legs.size() == 2 && legs.back().to >= enough) {
    if (1 - legs.front().from >= enough) done.push_back(legs.front().ride);
    take(legs.front().ride);
    legs = following();
  }
  if (legs.size() == 1 && length(position_of(legs.front().ride.to()) - point) < socket_reach) {
    if (1 - legs.front().from >= enough) done.push_back(legs.front().ride);
    take(legs.front().ride);
  }
  // A hand that has left the lines starts afresh where it next finds a socket.
  if ((legs.empty() && socket_near(point, socket_reach)) || trail_.size() > longest_trail) begin_at(point);
  return done;
}

std::vector<Ride> DragReader::rides_on_release() const {
  std::vector<Ride> done;
  for (const Leg& leg : has_travelled_ ? following() : std::vector<Leg>{}) {
    if (leg.to - leg.from >= (has_turned_ || !done.empty() ? more_than_overshoot : enough))
      done.push_back(leg.ride);
  }
  return done;
}

}  // namespace rephrased
