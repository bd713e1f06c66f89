// The strokes that leave a socket, and the equal wedge of the stick that each of them owns.
// Equal wedges keep strokes that leave almost together as easy to pick as any others.
#pragma once

#include <vector>

#include "glyph/floor.hpp"

namespace rephrased {

class Fan {
public:
  Fan(Socket socket, int turn);

  // Strokes are indexed clockwise from up.
  int size() const { return static_cast<int>(ways_.size()); }
  StrokeId stroke(int index) const { return ways_[index].stroke; }
  int index_of(StrokeId stroke) const;

  // From the socket to the point a quarter of the way along, in [0, 360).
  float bearing(int index) const;
  float wedge_centre(int index) const;
  float wedge_width() const { return 360.0F / static_cast<float>(size()); }

  // The stroke that leaves closest to up; in a tie, the right-hand one.
  int upmost() const;

  // An edge belongs to the wedge that is clockwise of it.
  int wedge_at(float stick_bearing) const;

  // The same, except that `selected` holds until the stick is ten degrees past its wedge.
  int aim(int selected, float stick_bearing) const;

private:
  // Whole hundredths of a degree, so that ties are exact.
  struct Way {
    int bearing = 0;
    StrokeId stroke = no_stroke;
  };

  std::vector<Way> ways_;
  int first_centre_ = 0;
};

}  // namespace rephrased
