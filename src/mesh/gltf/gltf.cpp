#include "mesh/gltf/gltf.hpp"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <set>

#include "mesh/gltf/file.hpp"

namespace rephrased {
namespace {

struct Paint {
  glm::dvec4 colour{1};  // Linear.
  float glow = 0;
  bool is_two_sided = false;
};

glm::mat4 transform_of(const tinygltf::Node& node) {
  if (node.matrix.size() == 16) return glm::make_mat4(node.matrix.data());
  glm::dmat4 transform(1);
  if (node.translation.size() == 3)
    transform = glm::translate(transform, glm::make_vec3(node.translation.data()));
  if (const std::vector<double>& turn = node.rotation; turn.size() == 4)
    transform *= glm::mat4_cast(glm::normalize(glm::dquat(turn[3], turn[0], turn[1], turn[2])));
  if (node.scale.size() == 3) transform = glm::scale(transform, glm::make_vec3(node.scale.data()));
  return transform;
}

Colour from_linear(glm::dvec4 linear) {
  const glm::u8vec3 bytes(
      glm::round(glm::convertLinearToSRGB(glm::vec3(glm::clamp(linear, 0.0, 1.0))) * 255.0F));
  return {bytes.x, bytes.y, bytes.z};
}

// Where the corners of a list's, a strip's or a fan's triangle are among its indices.
std::array<std::size_t, 3> corners_of(int mode, std::size_t triangle) {
  if (mode == TINYGLTF_MODE_TRIANGLE_FAN) return {0, triangle + 1, triangle + 2};
  if (mode == TINYGLTF_MODE_TRIANGLE_STRIP)
    return {triangle, triangle + 1 + triangle % 2, triangle + 2 - triangle % 2};
  return {3 * triangle, 3 * triangle + 1, 3 * triangle + 2};
}

// A corner with no normal takes that of the face.
void add_triangle(Mesh& mesh, std::array<Vertex, 3> corners, bool is_two_sided) {
  const glm::vec3 face =
      glm::cross(corners[1].position - corners[0].position, corners[2].position - corners[0].position);
  if (!std::isnormal(glm::length(face))) return;
  for (Vertex& corner : corners)
    corner.normal = glm::normalize(std::isnormal(glm::length(corner.normal)) ? corner.normal : face);
  mesh.insert(mesh.end(), corners.begin(), corners.end());
  if (!is_two_sided) return;
  for (Vertex& corner : corners) corner.normal = -corner.normal;
  mesh.insert(mesh.end(), corners.rbegin(), corners.rend());
}

class Importer {
public:
  explicit Importer(const tinygltf::Model& model) : model_(model), is_visited_(model.nodes.size()) {}

  std::set<std::string> warnings;

  ImportedModel import() {
    if (model_.scenes.empty()) throw BrokenModel("it has no scene");
    ModelRecipe recipe;
    for (const int root : gltf_item(model_.scenes, std::max(model_.defaultScene, 0), "scene").nodes) {
      Mesh mesh = mesh_under(root);
      const tinygltf::Node& node = model_.nodes[root];
      if (!mesh.empty())
        recipe.push_back({{.name = to_lower(node.name),
                           .pivot = transform_of(node)[3],
                           .mesh = std::make_shared<const Mesh>(std::move(mesh))}});
    }
    if (recipe.empty()) throw BrokenModel("its scene has no triangles to draw");
    return {std::move(recipe), triangles_};
  }

private:
  Mesh mesh_under(int root) {
    Mesh mesh;
    for (std::vector open{std::pair(root, glm::mat4(1))}; !open.empty();) {
      const auto [index, parent] = open.back();
      open.pop_back();
      const tinygltf::Node& node = gltf_item(model_.nodes, index, "node");
      if (is_visited_[index])
        throw BrokenModel(
            fmt::format("{} is in the scene twice, or inside itself", gltf_name("node", node.name, index)));
      is_visited_[index] = true;
      const glm::mat4 where = parent * transform_of(node);
      for (const int child : node.children) open.emplace_back(child, where);
      if (node.mesh < 0) continue;
      const tinygltf::Mesh& source = gltf_item(model_.meshes, node.mesh, "mesh");
      // A skinned mesh is placed by its joints, never by its node.
      for (const tinygltf::Primitive& primitive : source.primitives)
        add_primitive(mesh, primitive, node.skin < 0 ? where : glm::mat4(1),
                      gltf_name("mesh", source.name, node.mesh));
    }
    return mesh;
  }

  Paint paint_of(int index) {
    if (index < 0) return {};
    const tinygltf::Material& material = gltf_item(model_.materials, index, "material");
    const tinygltf::PbrMetallicRoughness& surface = material.pbrMetallicRoughness;
    const std::string name = gltf_name("material", material.name, index);
    if (std::max({surface.baseColorTexture.index, surface.metallicRoughnessTexture.index,
                  material.normalTexture.index, material.occlusionTexture.index,
                  material.emissiveTexture.index}) >= 0)
      warnings.insert(fmt::format(
          "the textures of {} are not drawn; give it a base colour, or paint its vertices", name));
    if (material.alphaMode != "OPAQUE")
      warnings.insert(fmt::format("the transparency of {} is not drawn", name));

    Paint paint{.is_two_sided = material.doubleSided};
    if (surface.baseColorFactor.size() == 4) paint.colour = glm::make_vec4(surface.baseColorFactor.data());
    for (const double light : material.emissiveFactor)
      paint.glow = std::max(paint.glow, static_cast<float>(std::min(light, 1.0)));
    return paint;
  }

  std::vector<Vertex> vertices_of(const tinygltf::Primitive& primitive, const glm::mat4& where,
                                  const Paint& paint) {
    constexpr float farthest = 1000;
    const auto read = [&](const char* attribute) {
      const auto found = primitive.attributes.find(attribute);
      return found == primitive.attributes.end() ? std::vector<glm::dvec4>{}
                                                 : read_accessor(model_, found->second, 3);
    };
    const std::vector<glm::dvec4> positions = read("POSITION");
    const std::vector<glm::dvec4> normals = read("NORMAL");
    const std::vector<glm::dvec4> colours = read("COLOR_0");
    for (const std::size_t count : {normals.size(), colours.size()}) {
      if (count != 0 && count != positions.size())
        throw BrokenModel("a mesh has more of one attribute than of another");
    }
    // Many nodes can share one large mesh.
    if ((vertices_ += positions.size() + normals.size() + colours.size()) > 30 * most_model_triangles)
      throw BrokenModel(fmt::format("the model is over the limit of {} vertices", 10 * most_model_triangles));

    const glm::mat3 normal_turn = glm::transpose(glm::inverse(glm::mat3(where)));
    std::vector<Vertex> vertices(positions.size());
    for (std::size_t i = 0; i < vertices.size(); ++i) {
      vertices[i] = {where * glm::vec4(glm::vec3(positions[i]), 1),
                     normals.empty() ? glm::vec3() : normal_turn * glm::vec3(normals[i]),
                     from_linear(colours.empty() ? paint.colour : paint.colour * colours[i]), paint.glow};
      if (!glm::all(glm::lessThan(glm::abs(vertices[i].position), glm::vec3(farthest))))
        throw BrokenModel("it reaches over the limit of 1000 metres from its origin");
    }
    return vertices;
  }

  void add_primitive(Mesh& mesh, const tinygltf::Primitive& primitive, const glm::mat4& where,
                     const std::string& name) {
    if (!primitive.targets.empty())
      warnings.insert(fmt::format("the morph targets of {} are not used", name));
    if (primitive.mode < TINYGLTF_MODE_TRIANGLES || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN) {
      warnings.insert(fmt::format("the {} of {} are not drawn",
                                  primitive.mode == TINYGLTF_MODE_POINTS ? "points" : "lines", name));
      return;
    }
    const Paint paint = paint_of(primitive.material);
    const std::vector<Vertex> vertices = vertices_of(primitive, where, paint);
    const bool has_indices = primitive.indices >= 0;
    const std::vector<glm::dvec4> indices =
        has_indices ? read_accessor(model_, primitive.indices, 1) : std::vector<glm::dvec4>{};
    const auto vertex = [&](std::size_t corner) {
      const double index = has_indices ? indices[corner].x : static_cast<double>(corner);
      if (index < 0 || index >= static_cast<double>(vertices.size()))
        throw BrokenModel(fmt::format("{} has an index past its last vertex", name));
      return vertices[static_cast<std::size_t>(index)];
    };

    const std::size_t corners = has_indices ? indices.size() : vertices.size();
    const std::size_t count =
        primitive.mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : std::max<std::size_t>(corners, 2) - 2;
    if ((triangles_ += count) > most_model_triangles)
      throw BrokenModel(fmt::format("the model is over the limit of {} triangles", most_model_triangles));
    const bool is_mirrored = glm::determinant(glm::mat3(where)) < 0;
    for (std::size_t i = 0; i < count; ++i) {
      const auto [a, b, c] = corners_of(primitive.mode, i);
      add_triangle(mesh, {vertex(a), vertex(is_mirrored ? c : b), vertex(is_mirrored ? b : c)},
                   paint.is_two_sided);
    }
  }

  const tinygltf::Model& model_;
  std::vector<bool> is_visited_;
  std::size_t triangles_ = 0;
  std::size_t vertices_ = 0;
};

}  // namespace

bool is_gltf(const Path& path) {
  return extension_of(path) == ".gltf" || extension_of(path) == ".glb";
}

std::optional<ImportedModel> read_gltf(const Path& path, const Path& fence, Faults& faults) {
  const std::optional<std::string> bytes = read_file(path, faults);
  if (!bytes) return std::nullopt;
  try {
    const tinygltf::Model model = parse_gltf(*bytes, path, fence);
    Importer importer(model);
    ImportedModel imported = importer.import();
    for (const std::string& undrawn : undrawn_in(model)) importer.warnings.insert(undrawn);
    for (const std::string& warning : importer.warnings) faults.push_back({to_text(path), 1, warning, true});
    return imported;
  } catch (const std::exception& error) {  // The parser throws some of its own.
    faults.push_back({to_text(path), 1, error.what()});
    return std::nullopt;
  }
}

}  // namespace rephrased
