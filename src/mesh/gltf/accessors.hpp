// The numbers in a glTF file's buffers. The parser checks none of their bounds.
#pragma once

#include <tiny_gltf.h>

#include <glm/glm.hpp>
#include <stdexcept>

#include "base/text.hpp"

namespace rephrased {

// It never leaves this folder: read_gltf turns it into a fault.
struct BrokenModel : std::runtime_error {
  using std::runtime_error::runtime_error;
};

template <class Item>
const Item& gltf_item(const std::vector<Item>& items, int index, const char* kind) {
  if (index < 0 || index >= std::ssize(items))
    throw BrokenModel(fmt::format("{} {} is referred to, but is not there", kind, index));
  return items[index];
}

// Each element of an accessor, which must have at least `width` components. Those that it lacks are 1.
std::vector<glm::dvec4> read_accessor(const tinygltf::Model& model, int index, int width);

}  // namespace rephrased
