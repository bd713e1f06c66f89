#include "mesh/gltf/gltf.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <nlohmann/json.hpp>

#include "platform/window.hpp"
#include "render/renderer.hpp"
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
  // Red and green over blue and nothing, beside the file.
  void add_texture(const char* slot) {
    scratch_.write("mod/models/four colours.png",
                   to_png({{2, 2}, {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 0, 0, 0, 0}, 4}));
    file_["images"][0]["uri"] = "four%20colours.png";
    file_["samplers"][0]["magFilter"] = 9728;
    file_["textures"][0] = {{"source", 0}, {"sampler", 0}};
    file_[json::json_pointer(fmt::format("/materials/0/{}/index", slot))] = 0;
    primitive()["material"] = 0;
    primitive()["attributes"]["TEXCOORD_0"] =
        add_accessor(add_view(bytes_of<float>({0, 0, 2, 0, 0, 2})), "VEC2");
  }
  // At the middles of the texture's four pixels, on a triangle that fills the picture's lower left half.
  std::array<Colour, 4> drawn(Quality quality, Colour light) {
    Frame frame{.view = {.to_clip = glm::ortho(0.0F, 1.0F, 0.0F, 1.0F), .eye = {0, 9, 40}}};
    frame.palette.colours.fill(light);
    frame.surround = {
        .level = -50, .shore = std::make_shared<const Image>(Image{{1, 1}, {255}}), .level_size = {1, 1}};
    frame.front.solids.add(std::make_shared<const Mesh>(mesh()), {});
    const Window window(Window::Kind::unseen, 64, 64);
    Renderer renderer(find_gl_function, quality);
    renderer.leave_out({PassKind::bloom});
    const Image image = renderer.draw_to_image(frame, {64, 64});
    const auto at = [&image](std::size_t x, std::size_t y) {
      const std::uint8_t* pixel = &image.values[4 * ((63 - y) * 64 + x)];
      return Colour{pixel[0], pixel[1], pixel[2]};
    };
    return {at(8, 8), at(24, 8), at(8, 24), at(24, 24)};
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
  for (const char* what : {"only the colour and emission textures of material \"Glass\"",
                           "the transparency of material \"Glass\"", "camera \"Eye\"", "the lines of mesh 0"})
    EXPECT_THAT(told(), HasSubstr(fmt::format("warning: {}", what)));
}

TEST_F(Gltf, ATextureIsDrawnAndItsClearPartsAreCutOut) {
  add_texture("pbrMetallicRoughness/baseColorTexture");
  file_["materials"][0]["alphaMode"] = "MASK";
  for (const Quality quality : {Quality::low, Quality::medium}) {
    const auto [red, green, blue, behind] = drawn(quality, rgb(0xffffff));
    EXPECT_GT(red.r, red.g + 80);
    EXPECT_GT(green.g, green.b + 80);
    EXPECT_GT(blue.b, blue.r + 80);
    EXPECT_GT(behind.r + behind.g + behind.b, 400);
  }
}

TEST_F(Gltf, ALampWithOnlyEmissionShinesInTheDark) {
  file_["materials"][0] = json::parse(
      R"({"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]}, "emissiveFactor": [1, 0.2, 0]})");
  primitive()["material"] = 0;
  for (const Quality quality : {Quality::low, Quality::medium}) {
    const Colour lamp = drawn(quality, rgb(0)).front();
    EXPECT_TRUE(lamp.r > 200 && lamp.g > 70 && lamp.b < lamp.g)
        << +lamp.r << " " << +lamp.g << " " << +lamp.b;
  }
  add_texture("emissiveTexture");
  file_["materials"][0]["emissiveFactor"] = {1, 1, 1};
  EXPECT_GT(drawn(Quality::medium, rgb(0))[2].b, 200);
}

TEST_F(Gltf, ATextureIsTransformedAndAFileMayRequireThatOrLights) {
  add_texture("pbrMetallicRoughness/baseColorTexture");
  file_["extensionsRequired"] = file_["extensionsUsed"] = {"KHR_texture_transform", "KHR_lights_punctual"};
  file_["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]["KHR_texture_transform"] = {
      {"offset", {0.5, 0.25}}, {"scale", {3, 1}}, {"rotation", pi / 2}};
  EXPECT_LT(glm::distance(mesh()[1].uv, glm::vec2(0.5F, -5.75F)), 1e-4F);
  EXPECT_EQ(told(), "");
}

TEST_F(Gltf, AMissingImageIsAWarningAndAVastOneIsRefused) {
  add_texture("pbrMetallicRoughness/baseColorTexture");
  scratch_.write("mod/models/four colours.png", to_png({{4097, 1}, std::vector<std::uint8_t>(4097)}));
  EXPECT_THAT(told(), HasSubstr("over the limit of 4096 pixels a side"));
  scratch_.write("outside.png", to_png({{1, 1}, {0}}));
  for (const char* uri : {"gone.png", "../../outside.png"}) {
    file_["images"][0]["uri"] = uri;
    EXPECT_THAT(told(), HasSubstr(fmt::format("warning: image \"{}\" is missing", uri)));
  }
}

TEST_F(Gltf, AnAnimatedNodeCarriesItsChildren) {
  file_["nodes"] = json::parse(R"([{"children": [1], "scale": [2, 2, 2]}, {"children": [2]}, {"mesh": 0}])");
  const int times = add_accessor(add_view(bytes_of<float>({0, 1, 2})), "SCALAR");
  const int places = add_accessor(add_view(bytes_of<float>({0, 0, 0, 0, 3, 0, 0, 0, 0})), "VEC3");
  file_["animations"][0] = {
      {"samplers", {{{"input", times}, {"output", places}}}},
      {"channels", {{{"sampler", 0}, {"target", {{"node", 1}, {"path", "translation"}}}}}}};
  Faults faults;
  const Piece piece = read_gltf(to_path(saved()), scratch_.folder(), faults).value().recipe.front().piece;
  for (const float seconds : {0.5F, 2.5F, -0.5F}) {
    Drives drives{};
    drives[index_of(Drive::time)] = seconds;
    EXPECT_NEAR((piece.driven(drives) * glm::vec4((*piece.mesh)[0].position, 1)).y, 3, 0.01F);
  }
}

TEST_F(Gltf, DamageIsRefusedByName) {
  const json whole = file_;
  for (const auto& [where, value, cause] :
       {std::tuple("/accessors/0/count", json(4), "runs past the end"),
        {"/accessors/0/count", 1'000'000'000, "over the limit of 200000 triangles"},
        {"/nodes/0/children", json::array({0}), "inside itself"},
        {"/nodes/0/mesh", 9, "mesh 9 is referred to"},
        {"/nodes/0/scale", {1e9, 1, 1}, "1000 metres"},
        {"/extensionsRequired", json::array({"KHR_draco_mesh_compression"}), "Draco"},
        {"/extensionsRequired", json::array({"EXT_meshopt_compression"}), "export it without"}}) {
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
