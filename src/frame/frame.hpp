// One picture as plain lists, with no OpenGL in it.
#pragma once

#include <glm/glm.hpp>
#include <memory>
#include <string>
#include <vector>

#include "base/cell.hpp"
#include "frame/mesh.hpp"
#include "frame/palette.hpp"
#include "frame/sketch.hpp"
#include "frame/surround.hpp"
#include "language/word.hpp"

namespace rephrased {

// The interface is measured in units that are pixels on a screen this high, from the bottom left.
inline constexpr float canvas_height = 800;

inline Vec2 canvas_size(Pixels screen) {
  constexpr float narrowest = 1100;  // A narrower window gets a taller canvas, so that nothing is cut off.
  const float width = std::max(canvas_height * screen.aspect(), narrowest);
  return {width, width / screen.aspect()};
}

inline constexpr float title_menu_width = 400;

inline float title_menu_middle(float canvas_width) {
  return std::max(canvas_width * 0.225F, title_menu_width / 2 + 10);
}

struct Instance {
  glm::mat4 transform{1};
  Colour tint{0, 0, 0, 0};  // Mixed into the mesh's colours by its alpha.
  float glow = 1;           // Scales the mesh's own light.
  float frost = 0;
  float opacity = 1;  // Of water and phantoms.
  // For a solid: how wet, dirty, old and charred it is.
  // For water: whether it meets something to the north, east, south and west.
  glm::vec4 marks{};
  glm::vec4
      flow{};  // For water: the way that it runs, east and south; how still it is held; and its own clock.
  Colour lamplight{0, 0, 0};  // Added to that of each vertex.
};

// Instances by mesh, so that draw calls follow the kinds of things and not their number.
class Batches {
public:
  struct Batch {
    SharedMesh mesh;
    std::vector<Instance> instances;
  };

  void add(const SharedMesh& mesh, const Instance& instance);
  const std::vector<Batch>& all() const { return batches_; }
  void add(const Batches& others);
  void shift(glm::vec3 by);

private:
  std::vector<Batch> batches_;
};

struct Sphere {
  glm::vec3 centre{};
  float radius = 0;
};

struct PointLight {
  Sphere reach;
  Colour colour;
  float strength = 1;
};

struct View {
  glm::mat4 to_clip{1};
  glm::vec3 eye{};
  glm::vec3 right{1, 0, 0};
  glm::vec3 up{0, 1, 0};
  glm::vec3 focus{};  // Haze grows with distance behind this.

  // Where a point appears on the canvas.
  Vec2 project(glm::vec3 point, Vec2 canvas) const;

  // The point at that height that lies under a point of the canvas.
  glm::vec3 pick(Vec2 point, Vec2 canvas, float height) const;

  bool may_see(const Sphere& sphere) const;
};

// How awake the world is: `inside` the latest wave, and `outside` it. 1 is full colour.
struct Vividness {
  Sphere wave;
  float inside = 1;
  float outside = 1;
  Colour crest{0, 0, 0, 0};
};

// Solids, and the flat shapes of light that they can hide.
struct Stage {
  Batches solids;
  Inking glows;
};

// Words about something, for the interface to set in type beside it.
struct Label {
  Sphere about;
  std::string title;
  std::string note;
  Colour colour;
  float opacity = 1;
  WordId glyph = WordId::none;  // Shown before the title.
};

// A law's words, to stand small by its stones.
struct LawTag {
  Sphere about;
  std::vector<WordId> words;
  float opacity = 1;
  bool is_struck = false;  // It is overruled, or has just been broken.
};

// Something in the level that the pointer can pick, and a note to show on it.
struct Hotspot {
  glm::vec3 at{};
  std::string note;
};

// Something that hovers or stands over a cell, and that a click there is meant for.
struct Pickable {
  Sphere sphere;
  Cell cell;
  int cut_rune = -1;  // Which of the level's runes, if it is cut into a thing.
};

// Where the draw floor lies. Its axes are one floor radius long.
struct FloorPlace {
  glm::vec3 centre{};
  glm::vec3 east{1, 0, 0};
  glm::vec3 north{0, 0, -1};
  float presence = 0;

  glm::vec3 place(Vec2 point) const { return centre + east * point.x + north * point.y; }
  // The point of the floor that lies under a point of the canvas.
  Vec2 point_under(const View& view, Vec2 point, Vec2 canvas) const;
};

struct Frame {
  float seconds = 0;
  View view;
  Palette palette;
  glm::vec3 to_sun{0, 1, 0};
  Grade grade;
  Vividness vividness;
  Surround surround;  // With no shore there is no scene, but only the canvas over the haze.

  std::vector<PointLight> lights;
  std::vector<glm::vec3> ripples;  // Where things stand in water.
  glm::vec3 hero_at{};             // Grass parts round it.

  // From back to front.
  Batches ground;  // With its scenery: all that is in view, or could shade what is.
  Batches foliage;
  Batches grass;   // Blades, over turf that is whole without them.
  Batches veiled;  // Solids again, to show faintly where the ground hides them.

  Stage level;

  Batches water;
  Batches phantoms;   // Seen through.
  Batches hero;       // Keeps his colour, and shows as a silhouette where the level hides him.
  Inking overlay;     // Over the whole level: the darkened sphere and the draw floor.
  Stage front;        // What stands on the overlay, or must never be hidden.
  Inking canvas;      // The interface.
  SharedImage atlas;  // Of letters.

  // From the scene to the interface.
  std::vector<Label> labels;
  std::vector<LawTag> laws;
  std::vector<Sphere> bodies;  // No label covers these, nor what can be picked.
  std::vector<Hotspot> hotspots;
  std::vector<Pickable> pickables;
  std::vector<std::string> camera_notes;
  FloorPlace floor;
  bool has_title_stone = false;
  float mist = 0;  // Over all, as the curtain is.
};

// Moves all that is drawn in the world, and the view with it, so that only patterns that are fixed to the
// world change.
void shift(Frame& frame, glm::vec3 by);
// Adds the level of another frame, which has the same view.
void add_level(Frame& frame, const Frame& other);

}  // namespace rephrased
