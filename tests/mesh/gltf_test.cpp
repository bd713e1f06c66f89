#include "mesh/gltf/gltf.hpp"

#include <nlohmann/json.hpp>

#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

using nlohmann::json;

template <class Number>
std::string bytes_of(std::initializer_list<Number> numbers) {
  return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(Number)};
}

// One triangle that faces south, with no indices, for each test to change.
class Gltf : public testing::Test {
protected:
  int add_view(const std::string& bytes) {
    file_["bufferViews"].push_back(
        {{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", bytes.size()}});
    buffer_ += bytes + std::string((4 - bytes.size() % 4) % 4, '\0');
    return static_cast<int>(file_["bufferViews"].size()) - 1;
  }
  int add_accessor(int view, const char* type, int component = 5126) {
    file_["accessors"].push_back(
        {{"bufferView", view}, {"count", 3}, {"type", type}, {"componentType", component}});
    return static_cast<int>(file_["accessors"].size()) - 1;
  }
  void SetUp() override {
    primitive()["attributes"]["POSITION"] =
        add_accessor(add_view(bytes_of<float>({0, 0, 0, 1, 0, 0, 0, 1, 0})), "VEC3");
  }
  json& primitive() { return file_["meshes"][0]["primitives"][0]; }

  std::string saved(const std::string& uri = "") {
    file_["buffers"][0] = {
        {"byteLength", buffer_.size()},
        {"uri", uri.empty() ? "data:application/octet-stream;base64," + to_base64(buffer_) : uri}};
    return scratch_.write("mod/models/shard.gltf", file_.dump());
  }
  Mesh mesh() {
    Faults faults;
    const auto model = read_gltf(to_path(saved()), scratch_.folder(), faults);
    if (!model) throw std::runtime_error(first_error(faults));
    return *model->recipe.front().piece.mesh;
  }
  std::string told(const std::string& uri = "") { return run_with({"check", saved(uri)}).errors; }

  Scratch scratch_;
  std::string buffer_;
  json file_ =
      json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]})");
};

TEST_F(Gltf, NodesPlaceTheirChildren) {
  file_["nodes"] = json::parse(R"([{"children": [1], "translation": [0, 5, 0], "scale": [2, 2, 2]},
                                   {"mesh": 0, "rotation": [0, 0.70710678, 0, 0.70710678]}])");
  const Vertex corner = mesh()[1];
  EXPECT_LT(glm::distance(corner.position, glm::vec3(0, 5, -2)), 1e-4F);
  EXPECT_LT(glm::distance(corner.normal, glm::vec3(1, 0, 0)), 1e-4F);
}

TEST_F(Gltf, AMirroredFaceStillFacesOut) {
  file_["nodes"][0]["scale"] = {-1, 1, 1};
  const Mesh face = mesh();
  EXPECT_GT(glm::cross(face[1].position - face[0].position, face[2].position - face[0].position).z, 0);
  EXPECT_EQ(face[0].normal, glm::vec3(0, 0, 1));
}

TEST_F(Gltf, InterleavedColoursAreMultipliedByTheBaseColour) {
  const int view = add_view(bytes_of<float>({0, 0, 0, 1, 1, 1, 3, 0, 0, 0, 1, 1, 0, 3, 0, 1, 0, 1}));
  file_["bufferViews"][view]["byteStride"] = 24;
  primitive()["attributes"] = {{"POSITION", add_accessor(view, "VEC3")},
                               {"COLOR_0", add_accessor(view, "VEC3")}};
  file_["accessors"].back()["byteOffset"] = 12;
  file_["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"] = {1, 0.5, 1, 1};
  primitive()["material"] = 0;
  EXPECT_EQ(mesh()[1].position, glm::vec3(3, 0, 0));
  EXPECT_EQ(mesh()[1].colour, (Colour{0, 188, 255}));
}

TEST_F(Gltf, SparseValuesAndIndicesAreFollowed) {
  const json sparse{
      {"count", 1},
      {"indices", {{"bufferView", add_view(bytes_of<std::uint8_t>({2}))}, {"componentType", 5121}}},
      {"values", {{"bufferView", add_view(bytes_of<float>({0, 7, 0}))}}}};
  file_["accessors"][0]["sparse"] = sparse;
  primitive()["indices"] = add_accessor(add_view(bytes_of<std::uint16_t>({2, 0, 1})), "SCALAR", 5123);
  EXPECT_EQ(mesh()[0].position, glm::vec3(0, 7, 0));
}

TEST_F(Gltf, CheckCountsTheTrianglesOfABinaryFile) {
  file_["buffers"][0]["byteLength"] = buffer_.size();
  std::string text = file_.dump();
  text.resize((text.size() + 3) / 4 * 4, ' ');
  const auto size = [](std::size_t count) { return bytes_of({static_cast<std::uint32_t>(count)}); };
  const std::string chunks =
      fmt::format("{}JSON{}{}BIN{}{}", size(text.size()), text, size(buffer_.size()), '\0', buffer_);
  const std::string path =
      scratch_.write("Shard.GLB", fmt::format("glTF{}{}{}", size(2), size(12 + chunks.size()), chunks));
  EXPECT_EQ(run_with({"check", path}).out, path + ": 1 triangle\n");
}

TEST_F(Gltf, WhatIsNotDrawnIsNamedInAWarning) {
  file_["materials"] =
      json::parse(R"([{"name": "Glass", "alphaMode": "BLEND", "normalTexture": {"index": 0}}])");
  file_["cameras"] =
      json::parse(R"([{"name": "Eye", "type": "perspective", "perspective": {"yfov": 1, "znear": 1}}])");
  primitive()["material"] = 0;
  json lines = primitive();
  lines["mode"] = 1;
  file_["meshes"][0]["primitives"].push_back(lines);
  for (const char* what : {"the textures of material \"Glass\"", "the transparency of material \"Glass\"",
                           "camera \"Eye\"", "the lines of mesh 0"})
    EXPECT_THAT(told(), HasSubstr(fmt::format("warning: {}", what)));
}

TEST_F(Gltf, DamageIsRefusedByName) {
  const json whole = file_;
  for (const auto& [where, value, cause] :
       {std::tuple("/accessors/0/count", json(4), "runs past the end"),
        {"/accessors/0/count", 1'000'000'000, "over the limit of 200000 triangles"},
        {"/nodes/0/children", json::array({0}), "inside itself"},
        {"/nodes/0/mesh", 9, "mesh 9 is referred to"},
        {"/nodes/0/scale", {1e9, 1, 1}, "1000 metres"},
        {"/extensionsRequired", json::array({"KHR_draco_mesh_compression"}), "export it without"}}) {
    file_ = whole;
    file_[json::json_pointer(where)] = value;
    EXPECT_THAT(told(), HasSubstr(cause));
  }
}

TEST_F(Gltf, ABufferMayLieBesideItButNotOutsideItsMod) {
  scratch_.write("mod/models/my shard.bin", buffer_);
  EXPECT_EQ(told("my%20shard.bin"), "");
  for (const std::string& uri : {std::string("../../shard.bin"), scratch_.write("shard.bin", buffer_)})
    EXPECT_THAT(told(uri), HasSubstr("leads out of the folder")) << uri;
}

TEST_F(Gltf, ItIsAModelOfItsFilesName) {
  saved();
  scratch_.write("mod/levels/yard.toml", level_text("11", "scenery = [{model = 'Shard', at = [0, 0]}]"));
  EXPECT_EQ(run_with({"check", scratch_.path("mod")}).errors, "");
}

}  // namespace
}  // namespace rephrased
