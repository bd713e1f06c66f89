#include "content/art_files.hpp"

namespace rephrased {
namespace {

glm::vec3 read_vector(const Value& value, glm::vec3 fallback) {
  const std::vector<float> numbers = value.numbers(3);
  return numbers.empty() ? fallback : glm::vec3(numbers[0], numbers[1], numbers[2]);
}

Colour read_colour(const Value& value, const Palette& palette) {
  if (value.is_text() && !value.text()->starts_with('#'))
    return palette[value.choice_or(Hue::stone, "colour", hue_names)];
  return value.colour_or({});
}

Part read_part(const Value& table, const Palette& palette) {
  Part part;
  part.shape = table["shape"].required().choice_or(part.shape, "shape", Part::shape_names);
  part.at = read_vector(table["at"], part.at);
  part.turn = read_vector(table["turn"], part.turn);
  part.size = read_vector(table["size"], part.size);
  part.bevel = table["bevel"].number_or(part.bevel, 0, 1);
  part.sides = table["sides"].integer(3, 64).value_or(part.sides);
  part.mirror = table["mirror"].flag_or(false);
  part.around = table["around"].integer(1, 64).value_or(1);
  for (const Value& point : table["profile"].items()) {
    if (const auto pair = point.numbers(2); !pair.empty()) part.profile.emplace_back(pair[0], pair[1]);
  }
  if (part.shape == Part::Shape::lathe && part.profile.size() < 2) {
    table.fault("a lathe needs a profile of at least two [radius, height] points");
    part.shape = Part::Shape::box;
  }

  Finish& finish = part.finish;
  finish.colour = shaded(read_colour(table["colour"].required(), palette), table["tone"].number_or(1, 0, 2));
  finish.shade = table["shade"].number_or(finish.shade, 0, 1);
  finish.rough = table["rough"].number_or(0, 0, 1);
  finish.glow = table["glow"].number_or(0, 0, 2);
  finish.sway = table["sway"].number_or(0, 0, 1);
  finish.smooth = table["smooth"].flag_or(false);
  return part;
}

Voice read_voice(const Value& table) {
  Voice voice;
  voice.wave = table["wave"].choice_or(voice.wave, "wave", Voice::wave_names);
  voice.hertz = table["hertz"].required().number_or(voice.hertz, 20, 12000);
  voice.glide = table["glide"].number_or(voice.glide, 0.05F, 20);
  voice.gain = table["gain"].number_or(voice.gain, 0, 1);
  voice.start = table["start"].number_or(voice.start, 0, 120);
  voice.attack = table["attack"].number_or(voice.attack, 0.001F, 20);
  voice.decay = table["decay"].number_or(voice.decay, 0.005F, 20);
  return voice;
}

}  // namespace

Palette read_palette(const Value& root) {
  Palette palette;
  for (std::size_t i = 0; i < hue_names.size(); ++i)
    palette.colours[i] = root[hue_names[i]].required().colour_or({});
  return palette;
}

Model read_model(const Value& root, const Palette& palette) {
  Model model;
  for (const Value& table : root.members()) {
    PieceRecipe recipe{table.key(), read_vector(table["pivot"], {})};
    for (const Value& part : table["parts"].required().items())
      recipe.parts.push_back(read_part(part, palette));
    model.push_back(build_piece(recipe));
  }
  return model;
}

void read_sounds(const Value& root, SoundRecipes& sounds) {
  for (const Value& table : root.members()) {
    SoundRecipe recipe{{}, table["echo"].number_or(0, 0, 1), table["loop"].number_or(0, 0, 120)};
    for (const Value& voice : table["voices"].required().items()) recipe.voices.push_back(read_voice(voice));
    if (!sounds.emplace(table.key(), std::move(recipe)).second)
      table.fault(concat("sound ", quote(table.key()), " is defined twice"));
  }
}

}  // namespace rephrased
