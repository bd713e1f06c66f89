#include "mesh/model_kit.hpp"

namespace rephrased {

namespace {

void shape(Mesh& mesh, const Part& part, const glm::mat4& copy, const Palette& palette) {
  Finish finish = part.finish;
  finish.colour = shaded(part.hue ? palette[*part.hue] : finish.colour, part.tone);
  const bool has_own_size = part.shape == Part::Shape::box || part.shape == Part::Shape::ball;
  Shaper shaper(mesh, copy * placed(part.at, part.turn, has_own_size ? glm::vec3(1) : part.size), finish);
  switch (part.shape) {
    case Part::Shape::box: return shaper.box(part.size, part.bevel);
    case Part::Shape::ball: return shaper.ball(part.size, part.sides);
    case Part::Shape::lathe: return shaper.lathe(part.profile, part.sides);
    case Part::Shape::sweep: return shaper.sweep(part.path, part.sides);
    case Part::Shape::slab: return shaper.slab(part.profile, part.bevel);
  }
}

Piece build_piece(const PieceRecipe& recipe, const Palette& palette) {
  Mesh mesh = recipe.piece.mesh ? *recipe.piece.mesh : Mesh{};
  for (const Part& part : recipe.parts) {
    for (int i = 0; i < part.around; ++i) {
      const glm::vec3 turn{0, 360 * static_cast<float>(i) / static_cast<float>(part.around), 0};
      shape(mesh, part, recipe.where * placed({}, turn), palette);
      if (part.mirror) shape(mesh, part, recipe.where * placed({}, turn, {-1, 1, 1}), palette);
    }
  }
  Piece piece = recipe.piece;
  glm::vec3 low = mesh.empty() ? glm::vec3() : mesh.front().position;
  glm::vec3 high = low;
  for (const Vertex& vertex : mesh) {
    low = glm::min(low, vertex.position);
    high = glm::max(high, vertex.position);
  }
  piece.middle = (low + high) / 2.0F;
  piece.top = high.y;
  piece.mesh = std::make_shared<const Mesh>(std::move(mesh));
  return piece;
}

}  // namespace

const Model& ModelKit::operator[](std::string_view name) const {
  if (const auto built = built_.find(name); built != built_.end()) return built->second;
  Model& model = built_[std::string(name)];
  for (const PieceRecipe& recipe : recipes_->find(name)->second)
    model.push_back(build_piece(recipe, *palette_));
  return model;
}

}  // namespace rephrased
