#include "content/art/art_files.hpp"

namespace rephrased {

glm::vec3 read_vector(const Value& value, glm::vec3 fallback) {
  const std::vector<float> numbers = value.numbers(3);
  return numbers.empty() ? fallback : glm::vec3(numbers[0], numbers[1], numbers[2]);
}

std::vector<FireAnchor> read_fires(const Value& list) {
  std::vector<FireAnchor> fires;
  for (const Value& fire : list.items())
    fires.push_back({read_vector(fire["at"].required(), {}), fire["scale"].number_or(1, 0, 10),
                     fire["intensity"].number_or(1, 0, 4)});
  return fires;
}

namespace {

// A palette's name, or a colour of its own.
void read_colour(const Value& value, std::optional<Hue>& hue, Colour& colour) {
  if (value.is_text() && !value.text()->starts_with('#')) {
    hue = value.choice_or(Hue::stone, "colour");
  } else {
    colour = value.colour_or({});
  }
}

Material material_of(std::optional<Hue> hue) {
  using enum Hue;
  switch (hue.value_or(sun)) {
    case earth:
    case cliff:
    case stone:
    case rock:
    case slate: return Material::stone;
    case wood: return Material::wood;
    case metal: return Material::metal;
    case ice:
    case water: return Material::ice;
    case grass:
    case leaf:
    case bloom: return Material::leaf;
    default: return Material::plain;
  }
}

Part read_part(const Value& table) {
  Part part;
  part.shape = table["shape"].required().choice_or(part.shape, "shape");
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
  for (const Value& point : table["path"].items()) {
    if (const auto four = point.numbers(4); !four.empty())
      part.path.emplace_back(four[0], four[1], four[2], four[3]);
  }
  const auto require = [&](Part::Shape shape, bool has_points, const char* cause) {
    if (part.shape != shape || has_points) return;
    table.fault(cause);
    part.shape = Part::Shape::box;
  };
  require(Part::Shape::lathe, part.profile.size() >= 2,
          "a lathe needs a profile of at least two [radius, height] points");
  require(Part::Shape::slab, part.profile.size() >= 3,
          "a slab needs a profile of at least three [x, y] points");
  require(Part::Shape::sweep, part.path.size() >= 2,
          "a sweep needs a path of at least two [x, y, z, radius] points");

  Finish& finish = part.finish;
  read_colour(table["colour"].required(), part.hue, finish.colour);
  part.tone = table["tone"].number_or(1, 0, 2);
  finish.shade = table["shade"].number_or(finish.shade, 0, 1);
  finish.rough = table["rough"].number_or(0, 0, 1);
  finish.glow = table["glow"].number_or(0, 0, 2);
  finish.sway = table["sway"].number_or(0, 0, 1);
  finish.smooth = table["smooth"].flag_or(false);
  finish.material = table["material"].choice_or(material_of(part.hue), "material");
  return part;
}

Looks read_looks(const Value& list) {
  Looks looks;
  for (const Value& item : list.items()) looks.set(item.choice_or(Look::odd, "look"));
  return looks;
}

PieceRecipe read_piece(const Value& table) {
  const Piece piece{table.key(),
                    read_vector(table["pivot"], {}),
                    read_looks(table["when"]),
                    read_looks(table["unless"]),
                    table["drive"].choice_or(Drive::nothing, "drive"),
                    read_vector(table["swing"], {}),
                    read_vector(table["slide"], {}),
                    table["light"].flag_or(false),
                    read_fires(table["fire"]),
                    table["floats"].flag_or(false),
                    std::string(trim(table["noun"].text_or("")))};
  std::vector<Part> parts;
  for (const Value& part : table["parts"].required().items()) parts.push_back(read_part(part));
  return {piece, parts, placed(read_vector(table["at"], {}), read_vector(table["turn"], {}))};
}

Burst read_burst(const Value& table) {
  Burst burst;
  burst.shape = table["shape"].choice_or(burst.shape, "shape");
  read_colour(table["colour"], burst.hue, burst.colour);
  for (const Value& line : table["lines"].items()) {
    std::vector<Vec2>& points = burst.lines.emplace_back();
    for (const Value& point : line.items()) {
      if (const auto pair = point.numbers(2); !pair.empty()) points.push_back({pair[0], pair[1]});
    }
  }
  burst.count = table["count"].integer(0, 200).value_or(0);
  if (const std::vector<float> pair = table["heights"].numbers(2); !pair.empty())
    burst.heights = {pair[0], pair[1]};
  for (const auto& [key, number] : {std::pair("speed", &burst.speed),
                                    {"rise", &burst.rise},
                                    {"drive", &burst.drive},
                                    {"swirl", &burst.swirl},
                                    {"gravity", &burst.gravity}})
    *number = table[key].number_or(*number, -50, 50);
  for (const auto& [key, number] : {std::pair("rate", &burst.rate),
                                    {"radius", &burst.radius},
                                    {"scatter", &burst.scatter},
                                    {"delay", &burst.delay},
                                    {"size", &burst.size},
                                    {"growth", &burst.growth}})
    *number = table[key].number_or(*number, 0, 200);
  burst.life = table["life"].number_or(burst.life, 0.05F, 20);
  return burst;
}

Voice read_voice(const Value& table) {
  Voice voice;
  voice.wave = table["wave"].choice_or(voice.wave, "wave");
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
  for (std::size_t i = 0; i < enum_names<Hue>.size(); ++i)
    palette.colours[i] = root[enum_names<Hue>[i]].required().colour_or({});
  return palette;
}

ModelRecipe read_model(const Value& root) {
  ModelRecipe model;
  for (const Value& table : root.members()) {
    model.push_back(read_piece(table));
  }
  if (most_triangles_of(model) > most_model_triangles) {
    root.fault(fmt::format("the model is over the limit of {} triangles", most_model_triangles));
    model.clear();
  }
  return model;
}

void read_particles(const Value& root, ParticleEffects& effects) {
  for (const Value& list : root.members()) {
    std::vector<Burst>& bursts = effects[list.key()] = {};
    for (const Value& table : list.items()) bursts.push_back(read_burst(table));
  }
}

void read_sounds(const Value& root, SoundRecipes& sounds) {
  for (const Value& table : root.members()) {
    SoundRecipe recipe{{}, table["echo"].number_or(0, 0, 1), table["loop"].number_or(0, 0, 120)};
    recipe.is_everywhere = recipe.loop > 0 && !table["bus"];
    recipe.bus = table["bus"].choice_or(recipe.loop > 0 ? Bus::ambience : Bus::effects, "bus");
    recipe.reach = table["reach"].number_or(recipe.reach, 8, 1000);
    for (const Value& voice : table["voices"].required().items()) recipe.voices.push_back(read_voice(voice));
    if (!sounds.emplace(table.key(), std::move(recipe)).second)
      table.fault(fmt::format("sound {} is defined twice", quote(table.key())));
  }
}

}  // namespace rephrased
