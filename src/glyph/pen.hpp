// The pen on the draw floor. It is always on a socket, or on its way between two.
#pragma once

#include <optional>
#include <vector>

#include "glyph/fan.hpp"

namespace rephrased {

// One stroke, in the direction that it is ridden.
struct Ride {
  StrokeId stroke = no_stroke;
  Socket from = Socket::centre;

  Socket to() const { return floor_stroke(stroke).other_end(from); }
};

struct PenEvent {
  enum class Kind : std::uint8_t { selected, set_off, inked, undone, slid, turned, submitted };

  Kind kind = Kind::selected;
  StrokeId stroke = no_stroke;
};

class Pen {
public:
  struct Motion {
    enum class Kind : std::uint8_t {
      ride,
      retreat,  // A ride being taken back before it ended.
      erase,    // Back along a stroke that Undo has just removed.
      slide,
      turn,
    };

    Kind kind = Kind::ride;
    Ride ride;
    Socket to = Socket::centre;
    int turn_steps = 0;
    float progress = 0;  // From 0 to 1, along `ride` or toward `to`.
  };

  // `retreat_rate`: the part of full speed at which a retreat finishes once Undo is let go.
  explicit Pen(float retreat_rate = 0.5F) : retreat_rate_(retreat_rate) {}

  Socket socket() const { return socket_; }
  int turn() const { return turn_; }
  const Fan& fan() const { return fan_; }
  StrokeId selected() const { return fan_.stroke(selected_); }
  const Strokes& ink() const { return ink_; }
  const std::optional<Motion>& motion() const { return motion_; }
  Vec2 position() const;

  // The stick's bearing, while it is tilted far enough to count.
  const std::optional<float>& aim() const { return aim_; }
  void aim(std::optional<float> bearing);

  // Strokes being traced. After a stroke the pen aims along the first that goes on from its socket.
  const std::vector<Ride>& guide() const { return guide_; }
  void guide(std::vector<Ride> rides) { guide_ = std::move(rides); }

  // Pressed during motion, these three wait for its end; of Draw and Submit, only the first is kept.
  void select_by(int steps);
  void draw();
  void submit();

  // These are discarded during motion. The stroke must leave the pen's socket.
  void draw(StrokeId stroke);
  void move_to(Socket socket);
  void turn_by(int steps);

  void undo();
  // Takes away one stroke, whenever it was inked.
  void rub_out(StrokeId stroke);

  // Clears the ink and the undo history, once any motion has been hurried to its end.
  void wipe();

  // A motion takes a tenth of a second at a pace of 1.
  void tick(bool undo_down, float pace = 1);

  std::vector<PenEvent> take_events();

private:
  struct Entry {
    Ride ride;
    bool left_ink = false;
  };
  enum class Press : std::uint8_t { none, draw, submit };

  void select(int index);
  void finish_motion();
  void release_held_presses();

  float retreat_rate_;
  Socket socket_ = Socket::centre;
  int turn_ = 0;
  Fan fan_{socket_, turn_};
  int selected_ = fan_.upmost();
  std::optional<float> aim_;
  Strokes ink_;
  std::vector<Ride> guide_;
  std::vector<Entry> history_;
  std::optional<Motion> motion_;

  int steps_before_press_ = 0;
  Press held_press_ = Press::none;
  int steps_after_press_ = 0;
  std::vector<PenEvent> events_;
};

}  // namespace rephrased
