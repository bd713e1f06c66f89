// Where a glTF file's nodes are, at rest and as its animation moves them.
#pragma once

#include <map>

#include "mesh/gltf/accessors.hpp"

namespace rephrased {

class NodeMotion {
public:
  // `model` must outlive this. Throws BrokenModel.
  explicit NodeMotion(const tinygltf::Model& model);

  float seconds() const { return seconds_; }
  bool moves(int node) const { return tracks_.contains(node); }
  // Within its parent.
  glm::mat4 at_rest(int node) const { return place_of(node, std::nullopt); }
  glm::mat4 place_of(int node, std::optional<float> time) const;

private:
  struct Track {
    std::vector<double> times;
    std::vector<glm::dvec4> values;
    bool is_stepped = false;

    glm::dvec4 at(double time, bool is_turn) const;
  };

  const tinygltf::Model& model_;
  std::map<int, std::map<std::string, Track>> tracks_;  // By node, and by what of it they move.
  float seconds_ = 0;
};

}  // namespace rephrased
