#include "mesh/model.hpp"

#include <algorithm>

namespace rephrased {

glm::mat4 Animation::at(float time) const {
  const float place = seconds > 0 ? glm::fract(time / seconds) * static_cast<float>(poses.size() - 1) : 0;
  const std::size_t before = std::min(static_cast<std::size_t>(place), poses.size() - 2);
  const float part = place - static_cast<float>(before);
  return poses[before] * (1 - part) + poses[before + 1] * part;
}

bool is_animated(const Model& model) {
  return std::ranges::any_of(model, [](const Piece& piece) { return piece.animation != nullptr; });
}

glm::mat4 Piece::driven(const Drives& drives) const {
  if (animation) return animation->at(drives[index_of(Drive::time)]);
  const float amount = drives[index_of(drive)];
  return amount == 0 ? glm::mat4(1) : placed(slide * amount) * posed(swing * amount);
}

void append(Mesh& mesh, const Model& model, const glm::mat4& where) {
  for (const Piece& piece : model) {
    if (piece.shows({})) append(mesh, *piece.mesh, where);
  }
}

std::size_t most_triangles_of(const ModelRecipe& recipe) {
  std::size_t triangles = 0;
  for (const PieceRecipe& piece : recipe) {
    if (piece.piece.mesh) triangles += piece.piece.mesh->size() / 3;
    for (const Part& part : piece.parts) {
      const std::size_t sides = part.sides;
      const std::size_t each = std::array<std::size_t, 5>{
          44, sides * (sides + 2), 2 * sides * part.profile.size(), 2 * sides * (part.path.size() + 1),
          8 * part.profile.size()}[index_of(part.shape)];
      triangles += each * part.around * (part.mirror ? 2 : 1);
    }
  }
  return triangles;
}

std::string_view noun_of(const ModelRecipe& recipe) {
  const auto named =
      std::ranges::find_if(recipe, [](const PieceRecipe& each) { return !each.piece.noun.empty(); });
  return named == recipe.end() ? std::string_view() : named->piece.noun;
}

}  // namespace rephrased
