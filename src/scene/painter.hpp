// What every figure draws with: the game to read, the frame to fill, and the moment between two ticks.
#pragma once

#include "frame/easing.hpp"
#include "frame/frame.hpp"
#include "game/visit/visit_view.hpp"
#include "mesh/lamplight.hpp"
#include "mesh/model_kit.hpp"

namespace rephrased {

inline constexpr glm::vec3 skyward{0, 1, 0};

inline glm::vec3 to_metres(Point point) {
  return glm::vec3(point.x, point.z, point.y) / static_cast<float>(metre);
}

inline glm::vec3 to_metres(Footing footing) {
  return to_metres(centre_of(footing));
}

struct RuneLook {
  float size = 1;
  float glow = 0.5F;  // 0 is a dead rune, and 1 a woken one.
  float tilt = 0;     // These two are degrees.
  float laid_back = 0;
};

struct Painter {
  const VisitView& visit;
  const ModelKit& models;
  const Lamplight& lamplight;
  Frame& frame;
  Vec2 canvas;
  float blend = 1;
  float span = 1;  // The metres that the screen's height takes in.

  const Content& content() const { return visit.content(); }
  Colour hue(Hue name) const { return frame.palette[name]; }
  float seconds() const { return frame.seconds; }
  glm::vec3 to_eye() const { return glm::cross(frame.view.right, frame.view.up); }
  // For a model that has a front, and no facing that matters.
  float turn_to_viewer() const { return std::atan2(-frame.view.right.z, frame.view.right.x) / degree; }
  float bob(float phase) const { return 0.045F * std::sin(seconds() * 1.9F + phase); }

  Sketch facing_camera(Inking& out, glm::vec3 at) const { return {out, at, frame.view.right, frame.view.up}; }
  static Sketch lying_flat(Inking& out, glm::vec3 at) { return {out, at, {1, 0, 0}, {0, 0, -1}}; }

  // Nothing that matters is lost behind a wall: solids there show as ghosts, and their light shows through.
  bool is_hidden(glm::vec3 point) const { return visit.level()->terrain.hides(point, to_eye()); }
  Inking& glows_at(glm::vec3 point) const { return is_hidden(point) ? frame.overlay : frame.level.glows; }
  void shine(glm::vec3 at, float reach, Colour colour, float strength) const {
    frame.lights.push_back({{at, reach}, colour, strength});
  }
  void piece(Batches& batches, const Piece& piece, const Instance& instance) const;

  void model(Batches& batches, std::string_view name, const Instance& instance) const;

  // A word's glyph, or its pattern where the level has the tablet, in a circle of radius 1.
  void glyph(const Sketch& sketch, WordId word, float width, Ink ink) const;

  // Upright but leaning back, and turned a little aside, so that a face can be read and its thickness shows.
  glm::mat4 toward_view(glm::vec3 at, float most_lean = 90) const;

  // A rune's own model, with its glyph alight.
  void rune(Stage& stage, WordId word, glm::vec3 at, RuneLook look) const;

  // A word that is wanted or still to come, as a stone that is not there.
  void ghost(WordId word, glm::vec3 at) const;
  // The word, and its definition if those are wanted. Nothing, until it is understood.
  void label(WordId word, Sphere about, float opacity, bool defined = true) const;
};

}  // namespace rephrased
