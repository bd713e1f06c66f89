// A glTF file's materials, with their pictures.
#pragma once

#include <map>
#include <set>

#include "frame/mesh.hpp"
#include "mesh/gltf/accessors.hpp"

namespace rephrased {

inline constexpr int largest_texture_side = 4096;
inline constexpr std::size_t most_texture_pixels =
    std::size_t{2} * largest_texture_side * largest_texture_side;

struct Paint {
  glm::dvec4 colour{1};  // Linear.
  float glow = 0;
  Material material = Material::plain;
  bool is_two_sided = false;
  std::optional<Coat> coat;
  int uv_set = 0;
  glm::mat3 uv_transform{1};
};

class Materials {
public:
  // Both must outlive this.
  Materials(const tinygltf::Model& model, std::set<std::string>& warnings)
      : model_(model), warnings_(warnings) {}

  // Throws BrokenModel.
  Paint paint_of(int index);

private:
  // Null if there is none, or it cannot be read.
  SharedImage picture_of(int texture);
  SharedImage decode(int index, const tinygltf::Sampler& sampler);

  const tinygltf::Model& model_;
  std::set<std::string>& warnings_;
  std::map<std::pair<int, int>, SharedImage> pictures_;  // By image and sampler.
  std::size_t pixels_ = 0;
};

}  // namespace rephrased
