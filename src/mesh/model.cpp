#include "mesh/model.hpp"

namespace rephrased {

namespace {

void shape(Mesh& mesh, const Part& part, const glm::mat4& copy) {
  const bool has_own_size = part.shape == Part::Shape::box || part.shape == Part::Shape::ball;
  Shaper shaper(mesh, copy * placed(part.at, part.turn, has_own_size ? glm::vec3(1) : part.size),
                part.finish);
  switch (part.shape) {
    case Part::Shape::box: return shaper.box(part.size, part.bevel);
    case Part::Shape::ball: return shaper.ball(part.size, part.sides);
    case Part::Shape::lathe: return shaper.lathe(part.profile, part.sides);
    case Part::Shape::sweep: return shaper.sweep(part.path, part.sides);
    case Part::Shape::slab: return shaper.slab(part.profile, part.bevel);
  }
}

}  // namespace

glm::mat4 Piece::driven(const Drives& drives) const {
  const float amount = drives[index_of(drive)];
  return amount == 0 ? glm::mat4(1) : placed(slide * amount) * posed(swing * amount);
}

SharedMesh build_mesh(std::span<const Part> parts, const glm::mat4& where) {
  Mesh mesh;
  for (const Part& part : parts) {
    for (int i = 0; i < part.around; ++i) {
      const glm::vec3 turn{0, 360 * static_cast<float>(i) / static_cast<float>(part.around), 0};
      shape(mesh, part, where * placed({}, turn));
      if (part.mirror) shape(mesh, part, where * placed({}, turn, {-1, 1, 1}));
    }
  }
  return std::make_shared<const Mesh>(std::move(mesh));
}

void append(Mesh& mesh, const Model& model, const glm::mat4& where) {
  for (const Piece& piece : model) {
    if (piece.shows({})) append(mesh, *piece.mesh, where);
  }
}

}  // namespace rephrased
