// Reads a drag over the floor as strokes. Lines cross and run together, so no one point can say which was
// meant: the path so far is compared with each way of riding one or two.
#pragma once

#include <vector>

#include "glyph/pen.hpp"

namespace rephrased {

class DragReader {
public:
  // `among` are the strokes that the floor has.
  DragReader(const Strokes& among, Vec2 start);

  // Each returns the strokes that it completes.
  std::vector<Ride> move_to(Vec2 point);
  std::vector<Ride> rides_on_release() const;

  // Until then it may be a click.
  bool has_travelled() const { return has_travelled_; }
  Vec2 start() const { return start_; }

  // Part of a stroke, by fractions along its ride.
  struct Leg {
    Ride ride;
    float from = 0;
    float to = 1;
  };
  // What the hand seems to be following.
  std::vector<Leg> following() const;

private:
  void begin_at(Vec2 point);
  void take(Ride ride);

  Strokes among_;
  Vec2 start_;
  bool has_travelled_ = false;
  bool has_turned_ = false;       // At a socket.
  std::optional<Socket> anchor_;  // That the trail begins at, if any.
  std::vector<Vec2> trail_;       // Since the last stroke.
};

}  // namespace rephrased
