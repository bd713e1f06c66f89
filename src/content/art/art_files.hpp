// Readers for the files that describe looks and sounds.
#pragma once

#include "content/toml/document.hpp"
#include "frame/burst.hpp"
#include "frame/palette.hpp"
#include "frame/sound.hpp"
#include "mesh/model.hpp"

namespace rephrased {

glm::vec3 read_vector(const Value& value, glm::vec3 fallback);
Palette read_palette(const Value& root);
std::vector<FireAnchor> read_fires(const Value& list);
ModelRecipe read_model(const Value& root);
void read_particles(const Value& root, ParticleEffects& effects);
void read_sounds(const Value& root, SoundRecipes& sounds);

// The name that a value gives, if `known` has it.
template <class Map>
std::optional<std::string> read_reference(const Value& value, std::string_view kind, const Map& known) {
  if (value.is_text() && known.contains(*value.text())) return value.text();
  std::vector<std::string_view> names;
  names.reserve(known.size());
  for (const auto& entry : known) names.push_back(entry.first);
  const auto index = value.one_of(kind, names);
  if (!index) return std::nullopt;
  return std::string(names[*index]);
}

}  // namespace rephrased
