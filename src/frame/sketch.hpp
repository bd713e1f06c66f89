// Flat shapes with smooth edges, on any plane: glyphs and sparks in the world, and the whole interface.
#pragma once

#include <glm/vec3.hpp>
#include <span>
#include <vector>

#include "base/colour.hpp"
#include "base/plane.hpp"

namespace rephrased {

struct Ink {
  enum class Kind : std::uint8_t {
    crisp,
    mist,    // Fades from its middle to nothing.
    light,   // The same, but adds to what is behind it.
    spot,    // Crisp, but it goes on past its edge at two thirds of its strength.
    letter,  // From the frame's atlas.
  };

  Colour colour;
  Kind kind = Kind::crisp;
};

inline Ink mist(Colour colour, float opacity) {
  return {faded(colour, opacity), Ink::Kind::mist};
}

inline Ink light(Colour colour, float strength) {
  return {faded(colour, strength), Ink::Kind::light};
}

struct InkVertex {
  glm::vec3 position{};
  Vec2 uv;  // A shape's edge is where this is 1 long. For a letter, its place in the atlas.
  Colour colour;
  float kind = 0;
};

// Triangles, drawn in order.
using Inking = std::vector<InkVertex>;

class Sketch {
public:
  // A point (x, y) of the sketch lies at origin + x * right + y * up.
  Sketch(Inking& out, glm::vec3 origin, glm::vec3 right, glm::vec3 up)
      : out_(&out), origin_(origin), right_(right), up_(up) {}

  // The same plane, measured from another point in other units, and turned clockwise.
  Sketch at(Vec2 origin, float scale = 1, float degrees = 0) const;
  glm::vec3 place(Vec2 point) const { return origin_ + right_ * point.x + up_ * point.y; }

  void dot(Vec2 centre, float radius, Ink ink) const;
  void line(Vec2 from, Vec2 to, float width, Ink ink) const;
  void path(std::span<const Vec2> points, float width, Ink ink) const;
  void arc(Vec2 centre, float radius, float from_bearing, float to_bearing, float width, Ink ink) const;
  void ring(Vec2 centre, float radius, float width, Ink ink) const {
    arc(centre, radius, 0, 360, width, ink);
  }
  void box(Vec2 low, Vec2 high, float corner, Ink ink) const;

  // From one colour at the bottom to another at the top.
  void wash(Vec2 low, Vec2 high, Colour bottom, Colour top) const;
  void letter(Vec2 low, Vec2 high, Vec2 atlas_low, Vec2 atlas_high, Colour colour) const;

  // A rectangle that shows any part of a dot: `uv` runs from -1 to 1 across the whole of one.
  struct Corner {
    Vec2 at;
    Vec2 uv;
  };
  void patch(Corner low, Corner high, Ink ink) const;

private:
  void quad(Corner a, Corner b, Corner c, Corner d, Ink ink) const;
  void band(std::span<const Vec2> points, float width, Ink ink, bool capped) const;

  Inking* out_;
  glm::vec3 origin_;
  glm::vec3 right_;
  glm::vec3 up_;
};

}  // namespace rephrased
