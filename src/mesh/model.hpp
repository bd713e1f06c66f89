// A model is a recipe of simple solids, grouped into pieces that move or come and go together.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "mesh/shaper.hpp"

namespace rephrased {

struct Part {
  enum class Shape : std::uint8_t { box, ball, lathe };
  static constexpr std::array<std::string_view, 3> shape_names{"box", "ball", "lathe"};

  Shape shape = Shape::box;
  glm::vec3 at{};
  glm::vec3 turn{};
  glm::vec3 size{1};
  float bevel = 0.02F;
  int sides = 8;
  std::vector<glm::vec2> profile;
  Finish finish;
  bool mirror = false;  // Repeated on the other side of x = 0.
  int around = 1;       // Repeated evenly round the y axis.
};

struct PieceRecipe {
  std::string name;
  glm::vec3 pivot{};
  std::vector<Part> parts;
};

struct Piece {
  std::string name;
  glm::vec3 pivot{};
  SharedMesh mesh;

  // The piece turned about its pivot, by degrees.
  glm::mat4 posed(glm::vec3 turn) const { return placed(pivot, turn) * placed(-pivot); }
};

// It stands on the origin, and faces south.
using Model = std::vector<Piece>;
using Models = std::map<std::string, Model, std::less<>>;

Piece build_piece(const PieceRecipe& recipe);

void append(Mesh& mesh, const Model& model, const glm::mat4& where);

}  // namespace rephrased
