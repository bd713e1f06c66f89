// A model is a recipe of simple solids, grouped into pieces that move or come and go together.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/enums.hpp"
#include "frame/palette.hpp"
#include "mesh/shaper.hpp"

namespace rephrased {

struct Part {
  enum class Shape : std::uint8_t { box, ball, lathe, sweep, slab };

  Shape shape = Shape::box;
  glm::vec3 at{};
  glm::vec3 turn{};
  glm::vec3 size{1};
  float bevel = 0.02F;
  int sides = 8;
  std::vector<glm::vec2> profile;  // A lathe's, or a slab's outline.
  std::vector<glm::vec4> path;     // A sweep's points, each with its radius.
  Finish finish;
  std::optional<Hue> hue;  // In place of the finish's own colour.
  float tone = 1;

  bool mirror = false;  // Repeated on the other side of x = 0.
  int around = 1;       // Repeated evenly round the y axis.
};

// What a piece can depend on. The first seven are the statuses, in their order.
enum class Look : std::uint8_t {
  frozen,
  wet,
  dirty,
  burning,
  broken,
  open,
  lit,
  young,
  old,
  odd,
  small,
  large,
  aimed
};
using Looks = EnumSet<Look>;

// What can move a piece.
enum class Drive : std::uint8_t { nothing, open, turning, count, time, flutter, progress };
using Drives = std::array<float, enum_names<Drive>.size()>;

// Where a flame stands while the thing burns.
struct FireAnchor {
  glm::vec3 at{};
  float scale = 1;
  float intensity = 1;
};

// An imported motion, which loops.
struct Animation {
  float seconds = 0;
  std::vector<glm::mat4> poses;  // Evenly spaced, from its start to its end.

  glm::mat4 at(float time) const;
};

struct Piece {
  std::string name;
  glm::vec3 pivot{};
  Looks when;
  Looks unless;
  Drive drive = Drive::nothing;
  glm::vec3 swing{};  // Degrees about the pivot, for each unit of its drive.
  glm::vec3 slide{};
  bool is_light = false;  // Seen through, and casts no shadow.
  std::vector<FireAnchor> fires;
  bool floats = false;  // As scenery on the sea, its model needs no rock.
  std::string noun;     // That its model answers to, as scenery.
  SharedMesh mesh;
  glm::vec3 middle{};  // Of the box round its mesh.
  float top = 0;
  std::shared_ptr<const Animation> animation;  // It goes by the drive `time`.

  bool shows(Looks looks) const { return (looks | when) == looks && !looks.meets(unless); }
  // Turned about its pivot, by degrees.
  glm::mat4 posed(glm::vec3 turn) const { return placed(pivot, turn) * placed(-pivot); }
  glm::mat4 driven(const Drives& drives) const;
};

// It stands on the origin, and faces south.
using Model = std::vector<Piece>;

struct PieceRecipe {
  Piece piece;  // With no mesh, unless one was imported.
  std::vector<Part> parts;
  glm::mat4 where{1};
};

using ModelRecipe = std::vector<PieceRecipe>;
using Models = std::map<std::string, ModelRecipe, std::less<>>;
inline constexpr std::size_t most_model_triangles = 200'000;

// A bound on what it would make, found without making it.
std::size_t most_triangles_of(const ModelRecipe& recipe);

// Empty if it passes for none.
std::string_view noun_of(const ModelRecipe& recipe);

bool is_animated(const Model& model);
// The pieces that show when nothing is special about it.
void append(Mesh& mesh, const Model& model, const glm::mat4& where);

}  // namespace rephrased
