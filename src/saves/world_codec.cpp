#include "saves/world_codec.hpp"

namespace rephrased {
namespace {

// Things follow the rest.
struct WorldWriter : NumberWriter {
  void write(const Things& /*things*/) {}
};

struct WorldReader : NumberReader {
  const std::function<WordId(std::size_t)>& word_for;
  bool has_new_ids = false;

  void read(Things& /*things*/) {}
  void read(WordId& word) {
    const auto stored = static_cast<std::size_t>(take());
    word = stored == index_of(WordId::none) ? WordId::none : word_for(stored);
    is_sound = is_sound && (word != WordId::none || stored == index_of(word));
    has_new_ids = has_new_ids || index_of(word) != stored;
  }
};

}  // namespace

Numbers encode_world(const World& world, const World& earlier) {
  WorldWriter writer;
  write_numbers(writer, world);
  write_numbers(writer, world.things.awake_bits());
  for (std::size_t i = 0; i < world.things.size(); ++i) {
    const auto id = static_cast<ThingId>(i);
    if (world.things[id] != earlier.things[id]) write_numbers(writer, std::tie(id, world.things[id]));
  }
  return std::move(writer.numbers);
}

std::optional<World> decode_world(const Numbers& numbers, int version, const World& earlier,
                                  const std::function<WordId(std::size_t)>& word_for) {
  WorldReader reader{{numbers, version}, word_for};
  World world = earlier;
  read_numbers(reader, world);
  const auto awake = read_value<std::vector<std::uint64_t>>(reader);
  while (reader.is_sound && !reader.left.empty()) {
    const auto [id, thing] = read_value<std::pair<ThingId, Thing>>(reader);
    reader.is_sound = reader.is_sound && index_of(id) < world.things.size() && thing.noun != WordId::none;
    if (reader.is_sound) world.things.replace(id, thing);
  }
  if (!reader.is_sound || awake.size() != world.things.awake_bits().size()) return std::nullopt;
  world.things.set_awake_bits(awake);
  if (reader.has_new_ids) world.changed_nouns = ~std::uint64_t{0};
  return world;
}

}  // namespace rephrased
