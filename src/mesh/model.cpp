#include "mesh/model.hpp"

namespace rephrased {
namespace {

void shape(Mesh& mesh, const Part& part, const glm::mat4& copy) {
  const bool is_lathe = part.shape == Part::Shape::lathe;
  Shaper shaper(mesh, copy * placed(part.at, part.turn, is_lathe ? part.size : glm::vec3(1)), part.finish);
  switch (part.shape) {
    case Part::Shape::box: return shaper.box(part.size, part.bevel);
    case Part::Shape::ball: return shaper.ball(part.size, part.sides);
    case Part::Shape::lathe: return shaper.lathe(part.profile, part.sides);
  }
}

}  // namespace

Piece build_piece(const PieceRecipe& recipe) {
  Mesh mesh;
  for (const Part& part : recipe.parts) {
    for (int i = 0; i < part.around; ++i) {
      const glm::vec3 turn{0, 360 * static_cast<float>(i) / static_cast<float>(part.around), 0};
      shape(mesh, part, placed({}, turn));
      if (part.mirror) shape(mesh, part, placed({}, turn, {-1, 1, 1}));
    }
  }
  return {recipe.name, recipe.pivot, std::make_shared<const Mesh>(std::move(mesh))};
}

void append(Mesh& mesh, const Model& model, const glm::mat4& where) {
  for (const Piece& piece : model) append(mesh, *piece.mesh, where);
}

}  // namespace rephrased
