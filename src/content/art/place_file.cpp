#include "content/art/place_file.hpp"

#include "content/art/art_files.hpp"
#include "content/content.hpp"
#include "frame/sound.hpp"

namespace rephrased {

namespace {

template <class Map>
std::vector<std::string> read_references(const Value& list, std::string_view kind, const Map& known) {
  std::vector<std::string> names;
  for (const Value& item : list.items()) {
    if (const auto name = read_reference(item, kind, known)) names.push_back(*name);
  }
  return names;
}

}  // namespace

Place read_place(const Value& root, const Content& content) {
  constexpr std::array<std::string_view, 3> cover_names{"grass", "sand", "paving"};
  Place place;
  if (const auto palette = read_reference(root["palette"].required(), "palette", content.palettes))
    place.palette = content.palettes.at(*palette);
  if (const auto sun = root["sun"].required().numbers(3); !sun.empty()) {
    if (sun[1] <= 0) root["sun"].fault("the sun must be above the horizon: its second number is its height");
    place.to_sun = glm::normalize(glm::vec3(sun[0], sun[1], sun[2] + 1e-3F));
  }
  if (const Value grade = root["grade"]) {
    place.grade = {grade["shade"].colour_or(place.grade.shade), grade["light"].colour_or(place.grade.light),
                   grade["contrast"].number_or(place.grade.contrast, 0, 1),
                   grade["saturation"].number_or(place.grade.saturation, 0, 2)};
  }
  place.surround = root["surround"].choice_or(place.surround, "surround");
  place.stars = root["stars"].number_or(place.stars, 0, 1);
  place.cliffs = root["cliffs"].choice_or(place.cliffs, "kind of cliffs");
  place.cover = static_cast<Cover>(root["cover"].one_of("cover", cover_names).value_or(0) + 1);
  place.greenery = root["greenery"].number_or(place.greenery, 0, 2);
  place.kerb = root["kerb"].choice_or(place.kerb, "colour");
  place.panels = read_references(root["panels"], "model", content.models);
  place.tiles = read_references(root["tiles"], "model", content.models);
  place.far = read_references(root["far"], "model", content.models);
  place.islets = read_references(root["islets"], "model", content.models);
  place.ground = read_references(root["ground"], "model", content.models);
  place.walls = read_references(root["walls"], "model", content.models);
  place.rooms = read_references(root["rooms"], "model", content.models);
  place.lamps = read_references(root["lamps"], "model", content.models);
  place.falling = read_references(root["falling"], "model", content.models);
  place.flying = read_references(root["flying"], "model", content.models);
  place.air = read_reference(root["air"], "particle effect", content.particles).value_or("air");
  place.ambience = read_references(root["ambience"], "sound", content.sounds);
  place.tune = root["tune"].integer(score_layers + 1, 99).value_or(0);
  place.score = to_lower(root["score"].text_or(""));
  const std::vector<Path> scores = content.files("scores", {".abc"});
  if (!place.score.empty() && !content.banks.contains(place.score + ".1") &&
      std::ranges::count(scores, place.score, name_of_file) == 0)
    root["score"].fault(fmt::format("there is no music {} in scores/ or banks/", quote(place.score)), true);
  return place;
}

}  // namespace rephrased
