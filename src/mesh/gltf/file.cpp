#include "mesh/gltf/file.hpp"

#include <algorithm>

namespace rephrased {
namespace {

constexpr std::size_t glb_header_size = 20;
constexpr std::array<std::string_view, 5> understood_extensions{
    "KHR_mesh_quantization", "KHR_texture_transform", "KHR_lights_punctual",
    "KHR_materials_emissive_strength", "KHR_materials_unlit"};

bool is_understood(const std::string& extension) {
  return std::ranges::find(understood_extensions, extension) != understood_extensions.end();
}

// They are decoded only if a material that is drawn has them.
bool keep_encoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/,
                  int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*user*/) {
  if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
  return true;
}

struct Neighbours {
  Path folder;
  Path fence;
};

bool read_neighbour(std::vector<unsigned char>* bytes, std::string* error, const std::string& name,
                    void* user) {
  const Neighbours& neighbours = *static_cast<const Neighbours*>(user);
  const Path path = neighbours.folder / to_path(name);
  Faults faults;
  if (!lies_within(path, neighbours.fence)) {
    *error = "the path leads out of the folder";
  } else if (const std::optional<std::string> text = read_file(path, faults)) {
    bytes->assign(text->begin(), text->end());
    return true;
  } else {
    *error = faults.front().cause;
  }
  return false;
}

// The parser follows nested values on the stack.
bool is_nested_too_deeply(std::string_view json) {
  constexpr int deepest = 64;
  bool is_quoted = false;
  int depth = 0;
  for (std::size_t i = 0; i < json.size() && depth <= deepest; ++i) {
    if (json[i] == '"') is_quoted = !is_quoted;
    if (is_quoted) {
      i += static_cast<std::size_t>(json[i] == '\\');
    } else if (json[i] == '[' || json[i] == '{') {
      ++depth;
    } else if ((json[i] == ']' || json[i] == '}') && --depth == 0) {
      break;
    }
  }
  return depth > deepest;
}

}  // namespace

tinygltf::Model parse_gltf(const std::string& bytes, const Path& path, const Path& fence) {
  const bool is_binary = extension_of(path) == ".glb";
  if (is_nested_too_deeply(
          std::string_view(bytes).substr(is_binary ? std::min(glb_header_size, bytes.size()) : 0)))
    throw BrokenModel("its values are nested too deeply");

  Neighbours neighbours{path.parent_path(), fence};
  tinygltf::TinyGLTF parser;
  parser.SetFsCallbacks({[](const std::string&, void*) { return true; },
                         [](const std::string& name, void*) { return name; }, read_neighbour, nullptr,
                         &neighbours});
  parser.SetImageLoader(keep_encoded, nullptr);

  tinygltf::Model model;
  std::string error;
  std::string unheeded;
  const auto size = static_cast<unsigned>(bytes.size());
  if (bytes.find("\"KHR_draco_mesh_compression\"") != std::string::npos)
    throw BrokenModel(
        "it is compressed with Draco (KHR_draco_mesh_compression); export it without compression");
  if (!(is_binary ? parser.LoadBinaryFromMemory(&model, &error, &unheeded,
                                                reinterpret_cast<const unsigned char*>(bytes.data()), size)
                  : parser.LoadASCIIFromString(&model, &error, &unheeded, bytes.data(), size, "")))
    throw BrokenModel(
        fmt::format("it cannot be read as glTF 2.0: {}", split(trim(error), '\n').front().substr(0, 200)));
  for (const std::string& extension : model.extensionsRequired) {
    if (!is_understood(extension))
      throw BrokenModel(fmt::format("it requires the extension {}; export it without", quote(extension)));
  }
  return model;
}

std::string gltf_name(const char* kind, const std::string& name, std::size_t index) {
  return fmt::format("{} {}", kind, name.empty() ? fmt::to_string(index) : quote(name));
}

int played_animation(const tinygltf::Model& model) {
  const auto idle = std::ranges::find(model.animations, "idle",
                                      [](const tinygltf::Animation& each) { return to_lower(each.name); });
  return idle == model.animations.end() ? 0 : static_cast<int>(idle - model.animations.begin());
}

std::vector<std::string> undrawn_in(const tinygltf::Model& model) {
  std::vector<std::string> undrawn;
  const auto list = [&undrawn](const auto& items, const char* kind, const char* fate, int except = -1) {
    for (int i = 0; i < std::ssize(items); ++i) {
      if (i != except) undrawn.push_back(fmt::format("{}{}", gltf_name(kind, items[i].name, i), fate));
    }
  };
  list(model.scenes, "scene", " is not drawn; only the default scene is", std::max(model.defaultScene, 0));
  list(model.animations, "animation", " is not played; only one is, the first or that named \"idle\"",
       played_animation(model));
  list(model.skins, "skin", " is not used; its mesh is drawn at rest");
  list(model.cameras, "camera", " is not used");
  list(model.lights, "light", " is not used");
  for (const std::string& extension : model.extensionsUsed) {
    if (!is_understood(extension))
      undrawn.push_back(fmt::format("extension {} is not used", quote(extension)));
  }
  return undrawn;
}

}  // namespace rephrased
