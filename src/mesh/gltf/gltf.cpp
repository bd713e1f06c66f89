#include "mesh/gltf/gltf.hpp"

#include <glm/gtc/color_space.hpp>
#include <set>

#include "mesh/gltf/file.hpp"
#include "mesh/gltf/materials.hpp"
#include "mesh/gltf/nodes.hpp"

namespace rephrased {
namespace {

constexpr std::size_t most_coats = 64;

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
  explicit Importer(const tinygltf::Model& model) : model_(model), motion_(model) {}

  std::set<std::string> warnings;

  ImportedModel import() {
    if (model_.scenes.empty()) throw BrokenModel("it has no scene");
    ModelRecipe recipe;
    for (const int root : gltf_item(model_.scenes, std::max(model_.defaultScene, 0), "scene").nodes) {
      for (auto& [mover, mesh] : meshes_under(root)) {
        if (mesh.empty()) continue;
        recipe.push_back({{.name = to_lower(model_.nodes[root].name),
                           .pivot = motion_.at_rest(root)[3],
                           .mesh = std::make_shared<const Mesh>(std::move(mesh)),
                           .animation = animation_of(mover)}});
      }
    }
    if (recipe.empty()) throw BrokenModel("its scene has no triangles to draw");
    return {std::move(recipe), triangles_};
  }

private:
  // By the nearest node above each that the animation moves; -1 for what is still.
  std::map<int, Mesh> meshes_under(int root) {
    struct Branch {
      int node = 0;
      int parent = -1;
      int mover = -1;
      glm::mat4 above{1};
    };
    std::map<int, Mesh> meshes;
    for (std::vector<Branch> open{{root}}; !open.empty();) {
      auto [index, parent, mover, above] = open.back();
      open.pop_back();
      const tinygltf::Node& node = gltf_item(model_.nodes, index, "node");
      if (!parents_.emplace(index, parent).second)
        throw BrokenModel(
            fmt::format("{} is in the scene twice, or inside itself", gltf_name("node", node.name, index)));
      const glm::mat4 where = above * motion_.at_rest(index);
      if (motion_.moves(index)) mover = index;
      for (const int child : node.children) open.push_back({child, index, mover, where});
      if (node.mesh < 0) continue;
      const tinygltf::Mesh& source = gltf_item(model_.meshes, node.mesh, "mesh");
      // A skinned mesh is placed by its joints, never by its node.
      for (const tinygltf::Primitive& primitive : source.primitives)
        add_primitive(meshes[node.skin < 0 ? mover : -1], primitive, node.skin < 0 ? where : glm::mat4(1),
                      gltf_name("mesh", source.name, node.mesh));
    }
    return meshes;
  }

  std::shared_ptr<const Animation> animation_of(int mover) {
    constexpr std::size_t most_steps = 2'000'000;
    if (mover < 0) return nullptr;
    const auto place_at = [&](std::optional<float> time) {
      glm::mat4 place(1);
      for (int node = mover; node >= 0; node = parents_.at(node)) {
        if (++animation_steps_ > most_steps)
          throw BrokenModel("its animation moves too many nodes for too long");
        place = motion_.place_of(node, time) * place;
      }
      return place;
    };
    const glm::mat4 from_rest = glm::inverse(place_at(std::nullopt));
    Animation animation{motion_.seconds()};
    const int frames = 1 + static_cast<int>(animation.seconds * 30);
    for (int i = 0; i <= frames; ++i)
      animation.poses.push_back(
          place_at(animation.seconds * static_cast<float>(i) / static_cast<float>(frames)) * from_rest);
    return std::make_shared<const Animation>(std::move(animation));
  }

  std::vector<Vertex> vertices_of(const tinygltf::Primitive& primitive, const glm::mat4& where,
                                  const Paint& paint) {
    constexpr float farthest = 1000;
    const auto read = [&](const std::string& attribute, int width = 3) {
      const auto found = primitive.attributes.find(attribute);
      return found == primitive.attributes.end() ? std::vector<glm::dvec4>{}
                                                 : read_accessor(model_, found->second, width);
    };
    const std::vector<glm::dvec4> positions = read("POSITION");
    const std::vector<glm::dvec4> normals = read("NORMAL");
    const std::vector<glm::dvec4> colours = read("COLOR_0");
    const std::vector<glm::dvec4> uvs = read(paint.coat ? fmt::format("TEXCOORD_{}", paint.uv_set) : "", 2);
    for (const std::size_t count : {normals.size(), colours.size(), uvs.size()}) {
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
      vertices[i].material = paint.material;
      if (!uvs.empty()) vertices[i].uv = paint.uv_transform * glm::vec3(uvs[i].x, uvs[i].y, 1);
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
    const Paint paint = materials_.paint_of(primitive.material);
    std::vector<Vertex> vertices = vertices_of(primitive, where, paint);
    const std::uint16_t coat = paint.coat ? add_coat(mesh, *paint.coat) : no_coat;
    if (mesh.coats.size() > most_coats)
      throw BrokenModel(
          fmt::format("a piece of it is over the limit of {} materials with textures or light", most_coats));
    for (Vertex& each : vertices) each.coat = coat;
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
  Materials materials_{model_, warnings};
  NodeMotion motion_;
  std::map<int, int> parents_;  // Of the nodes that have been met.
  std::size_t animation_steps_ = 0;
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
