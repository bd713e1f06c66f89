#include "mesh/gltf/accessors.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <span>

#include "mesh/gltf/gltf.hpp"

namespace rephrased {
namespace {

struct Layout {
  int component_type = 0;
  int width = 1;
  bool is_normalised = false;
};

template <class Number>
double number_at(const unsigned char* bytes, bool is_normalised) {
  Number number;
  std::memcpy(&number, bytes, sizeof number);
  const auto value = static_cast<double>(number);
  return is_normalised ? std::max(value / std::numeric_limits<Number>::max(), -1.0) : value;
}

double component_at(const unsigned char* bytes, const Layout& layout) {
  switch (layout.component_type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return number_at<std::int8_t>(bytes, layout.is_normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return number_at<std::uint8_t>(bytes, layout.is_normalised);
    case TINYGLTF_COMPONENT_TYPE_SHORT: return number_at<std::int16_t>(bytes, layout.is_normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return number_at<std::uint16_t>(bytes, layout.is_normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return number_at<std::uint32_t>(bytes, false);
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return number_at<float>(bytes, false);
    default: throw BrokenModel(fmt::format("glTF has no component type {}", layout.component_type));
  }
}

std::vector<glm::dvec4> read_view(const tinygltf::Model& model, int index, std::size_t offset,
                                  std::size_t count, const Layout& layout) {
  const tinygltf::BufferView& view = gltf_item(model.bufferViews, index, "buffer view");
  const std::vector<unsigned char>& buffer = gltf_item(model.buffers, view.buffer, "buffer").data;
  if (view.byteOffset > buffer.size() || view.byteLength > buffer.size() - view.byteOffset)
    throw BrokenModel(fmt::format("buffer view {} runs past the end of its buffer", index));
  const std::size_t component = std::max(tinygltf::GetComponentSizeInBytes(layout.component_type), 1);
  const std::size_t element = component * layout.width;
  const std::size_t stride = std::max(view.byteStride, element);
  if (count > 0 && (offset > view.byteLength || stride * (count - 1) + element > view.byteLength - offset))
    throw BrokenModel(fmt::format("an accessor runs past the end of buffer view {}", index));

  std::vector<glm::dvec4> values(count, glm::dvec4(1));
  for (std::size_t i = 0; i < count; ++i) {
    for (int part = 0; part < layout.width; ++part) {
      values[i][part] =
          component_at(&buffer[view.byteOffset + offset + stride * i + component * part], layout);
      if (!std::isfinite(values[i][part]))
        throw BrokenModel(fmt::format("buffer view {} holds what is not a number", index));
    }
  }
  return values;
}

}  // namespace

std::vector<glm::dvec4> read_accessor(const tinygltf::Model& model, int index, int width) {
  const tinygltf::Accessor& accessor = gltf_item(model.accessors, index, "accessor");
  const Layout layout{accessor.componentType, tinygltf::GetNumComponentsInType(accessor.type),
                      accessor.normalized};
  if (layout.width < width || layout.width > 4)
    throw BrokenModel(fmt::format("accessor {} is of the wrong type for its use", index));
  if (accessor.count > 3 * most_model_triangles)
    throw BrokenModel(fmt::format("the model is over the limit of {} triangles", most_model_triangles));

  std::vector<glm::dvec4> values =
      accessor.bufferView < 0
          ? std::vector(accessor.count, glm::dvec4(0, 0, 0, 1))
          : read_view(model, accessor.bufferView, accessor.byteOffset, accessor.count, layout);
  const auto& sparse = accessor.sparse;
  if (!sparse.isSparse) return values;

  const auto count = static_cast<std::size_t>(sparse.count);
  const std::string misplaced = fmt::format("accessor {} has sparse data for elements that it lacks", index);
  if (count > values.size()) throw BrokenModel(misplaced);
  const auto places = read_view(model, sparse.indices.bufferView, sparse.indices.byteOffset, count,
                                {sparse.indices.componentType});
  const auto changes = read_view(model, sparse.values.bufferView, sparse.values.byteOffset, count, layout);
  for (std::size_t i = 0; i < count; ++i) {
    if (places[i].x < 0 || places[i].x >= static_cast<double>(values.size())) throw BrokenModel(misplaced);
    values[static_cast<std::size_t>(places[i].x)] = changes[i];
  }
  return values;
}

}  // namespace rephrased
