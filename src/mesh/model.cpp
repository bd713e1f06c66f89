#include "mesh/model.hpp"

namespace rephrased {

glm::mat4 Piece::driven(const Drives& drives) const {
  const float amount = drives[index_of(drive)];
  return amount == 0 ? glm::mat4(1) : placed(slide * amount) * posed(swing * amount);
}

void append(Mesh& mesh, const Model& model, const glm::mat4& where) {
  for (const Piece& piece : model) {
    if (piece.shows({})) append(mesh, *piece.mesh, where);
  }
}

}  // namespace rephrased
