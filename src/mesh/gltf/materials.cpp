#include "mesh/gltf/materials.hpp"

#include <stb_image.h>

#include <glm/gtc/type_ptr.hpp>

#include "mesh/gltf/file.hpp"

namespace rephrased {
namespace {

double number_in(const tinygltf::Value& value, double otherwise) {
  return value.IsNumber() ? value.GetNumberAsDouble() : otherwise;
}

tinygltf::Value member_of(const tinygltf::ExtensionMap& extensions, const char* extension, const char* key) {
  const auto found = extensions.find(extension);
  return found != extensions.end() && found->second.IsObject() ? found->second.Get(key) : tinygltf::Value();
}

void place_texture(const tinygltf::TextureInfo& texture, Paint& paint) {
  const auto member = [&texture](const char* key) {
    return member_of(texture.extensions, "KHR_texture_transform", key);
  };
  const auto pair = [&member](const char* key, double otherwise) {
    const tinygltf::Value list = member(key);
    return list.ArrayLen() == 2
               ? glm::vec2(number_in(list.Get(0), otherwise), number_in(list.Get(1), otherwise))
               : glm::vec2(static_cast<float>(otherwise));
  };
  const auto turn = static_cast<float>(number_in(member("rotation"), 0));
  const glm::vec2 scale = pair("scale", 1);
  paint.uv_set = member("texCoord").IsInt() ? member("texCoord").GetNumberAsInt() : texture.texCoord;
  paint.uv_transform = {glm::vec3(std::cos(turn), -std::sin(turn), 0) * scale.x,
                        glm::vec3(std::sin(turn), std::cos(turn), 0) * scale.y,
                        {pair("offset", 0), 1}};
}

std::span<const unsigned char> bytes_of(const tinygltf::Model& model, const tinygltf::Image& image) {
  if (image.bufferView < 0) return image.image;
  const tinygltf::BufferView& view = gltf_item(model.bufferViews, image.bufferView, "buffer view");
  const std::vector<unsigned char>& buffer = gltf_item(model.buffers, view.buffer, "buffer").data;
  if (view.byteOffset > buffer.size() || view.byteLength > buffer.size() - view.byteOffset)
    throw BrokenModel("an image runs past the end of its buffer");
  return std::span(buffer).subspan(view.byteOffset, view.byteLength);
}

}  // namespace

SharedImage Materials::decode(int index, const tinygltf::Sampler& sampler) {
  const tinygltf::Image& source = gltf_item(model_.images, index, "image");
  const std::string name = gltf_name("image", source.uri.empty() ? source.name : source.uri, index);
  const std::span<const unsigned char> bytes = bytes_of(model_, source);
  const auto length = static_cast<int>(bytes.size());
  Image image{.channels = 4,
              .repeats = sampler.wrapS != TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE,
              .is_blocky = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST};
  auto& [width, height] = image.size;
  std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(nullptr, stbi_image_free);
  if (!bytes.empty() && stbi_info_from_memory(bytes.data(), length, &width, &height, nullptr) != 0) {
    if (std::max(width, height) > largest_texture_side)
      throw BrokenModel(fmt::format("{} is over the limit of {} pixels a side", name, largest_texture_side));
    if ((pixels_ += static_cast<std::size_t>(width) * height) > most_texture_pixels)
      throw BrokenModel(
          fmt::format("its images are over the limit of two of {0} by {0} pixels", largest_texture_side));
    pixels.reset(stbi_load_from_memory(bytes.data(), length, &width, &height, nullptr, image.channels));
  }
  if (!pixels) {
    warnings_.insert(fmt::format("{} {}, so it is not drawn", name,
                                 bytes.empty() ? "is missing" : "is no PNG or JPEG picture"));
    return nullptr;
  }
  image.values.assign(pixels.get(), pixels.get() + static_cast<std::size_t>(width) * height * image.channels);
  return std::make_shared<const Image>(std::move(image));
}

SharedImage Materials::picture_of(int texture) {
  if (texture < 0) return nullptr;
  const tinygltf::Texture& chosen = gltf_item(model_.textures, texture, "texture");
  if (chosen.source < 0) return nullptr;
  const auto [known, is_new] = pictures_.try_emplace({chosen.source, chosen.sampler});
  if (is_new)
    known->second =
        decode(chosen.source, chosen.sampler < 0 ? tinygltf::Sampler()
                                                 : gltf_item(model_.samplers, chosen.sampler, "sampler"));
  return known->second;
}

Paint Materials::paint_of(int index) {
  if (index < 0) return {};
  const tinygltf::Material& material = gltf_item(model_.materials, index, "material");
  const tinygltf::PbrMetallicRoughness& surface = material.pbrMetallicRoughness;
  const std::string name = gltf_name("material", material.name, index);
  if (std::max({surface.metallicRoughnessTexture.index, material.normalTexture.index,
                material.occlusionTexture.index}) >= 0)
    warnings_.insert(fmt::format("only the colour and emission textures of {} are drawn", name));
  if (material.alphaMode == "BLEND")
    warnings_.insert(fmt::format("the transparency of {} is drawn as a cut-out", name));

  Paint paint{.glow = material.extensions.contains("KHR_materials_unlit") ? 0.5F : 0,
              .is_two_sided = material.doubleSided};
  if (surface.baseColorFactor.size() == 4) paint.colour = glm::make_vec4(surface.baseColorFactor.data());
  // Left at glTF's defaults, a material is wholly metal and wholly rough, which no artist means as metal.
  if (surface.metallicFactor > 0.5 && surface.roughnessFactor < 0.9) paint.material = Material::metal;

  Coat coat{picture_of(surface.baseColorTexture.index), picture_of(material.emissiveTexture.index)};
  const double strength =
      number_in(member_of(material.extensions, "KHR_materials_emissive_strength", "emissiveStrength"), 1);
  if (material.emissiveFactor.size() == 3 && (coat.light || material.emissiveTexture.index < 0))
    coat.emission = glm::clamp(glm::make_vec3(material.emissiveFactor.data()) * strength, 0.0, 4.0);
  if (material.alphaMode != "OPAQUE" && coat.colour)
    coat.cut_out_below = static_cast<float>(material.alphaCutoff / std::max(paint.colour.a, 0.01));
  if (coat != Coat{}) paint.coat = coat;
  place_texture(coat.colour ? surface.baseColorTexture : material.emissiveTexture, paint);
  return paint;
}

}  // namespace rephrased
