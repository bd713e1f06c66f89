#include "game/campaign/palace.hpp"

#include <cmath>

#include "base/plane.hpp"
#include "base/text.hpp"
#include "game/campaign/campaign_progress.hpp"

namespace rephrased {

namespace {

constexpr std::size_t most_plinths = 1000;
constexpr float memories_a_metre = 3.6F;  // Of a ring's radius.
constexpr float widest_first_ring = 11;
constexpr float between_memory_rings = 2;
constexpr float widest_ring = 118;  // A level is at most 256 cells across.

struct Seat {
  int ring = 0;
  std::size_t index = 0;
};

std::size_t seats_in(int ring) {
  return 8 + 6 * static_cast<std::size_t>(ring);
}
float radius_of(int ring) {
  return 3 + 2.5F * static_cast<float>(ring);
}

Seat seat_of(std::size_t turn) {
  Seat seat{0, turn};
  for (; seat.index >= seats_in(seat.ring); ++seat.ring) seat.index -= seats_in(seat.ring);
  return seat;
}

// The first is straight ahead of the camera.
Cell on_ring(float radius, std::size_t index, std::size_t count) {
  const Vec2 way = toward(45 + 360 * static_cast<float>(index) / static_cast<float>(count)) * radius;
  return {static_cast<int>(std::lround(way.x)), static_cast<int>(std::lround(-way.y))};
}

// A round floor, a metre above the cloud.
std::string ground_of(float radius, int half) {
  std::string rows;
  for (int y = -half; y <= half; ++y) {
    for (int x = -half; x <= half; ++x)
      rows += static_cast<float>(x * x + y * y) <= radius * radius ? '1' : '.';
    rows += '\n';
  }
  return rows;
}

// From the hall's middle. One ring grows to hold them, and past that they go in further rings.
struct MemoryRings {
  std::vector<Cell> places;
  float outer = 0;
};

MemoryRings seat_memories(std::size_t count, float least_radius) {
  MemoryRings rings{.outer = std::max(least_radius, std::min(static_cast<float>(count) / memories_a_metre,
                                                             widest_first_ring))};
  for (;; rings.outer += between_memory_rings) {
    const std::size_t here = std::min(count - rings.places.size(),
                                      static_cast<std::size_t>(std::lround(rings.outer * memories_a_metre)));
    const std::size_t seats = std::max(here, static_cast<std::size_t>(rings.outer * 3));
    for (std::size_t i = 0; i < here; ++i)
      rings.places.push_back(on_ring(rings.outer - 0.3F, seats * 3 / 4 + i, seats));
    if (rings.places.size() == count || rings.outer > widest_ring) return rings;
  }
}

struct GardenWords {
  std::vector<WordId> nouns;  // That can stand in the garden.
  List voice;
};

GardenWords garden_words_of(const Lexicon& lexicon, const Progress& progress, bool names_all) {
  GardenWords all;
  for (const std::string& name : progress.known) {
    const std::optional<WordId> id = lexicon.find(name);
    if (!id || (!names_all && !progress.understood.contains(name))) continue;
    if (lexicon[*id].needs_bell) all.voice.emplace_back(name);
    if (lexicon[*id].body && !lexicon[*id].body->is_unique()) all.nouns.push_back(*id);
  }
  return all;
}

std::vector<const Lore*> keepsakes_of(const Campaign& campaign, const Progress& progress) {
  std::vector<const Lore*> found;
  for (const SharedLevel& level : campaign.all()) {
    for (const Lore& lore : level->lore) {
      if (lore.kind == Lore::Kind::secret && progress.lore.contains(level->key_of(lore)))
        found.push_back(&lore);
    }
  }
  return found;
}

}  // namespace

Cell plinth_place(std::size_t turn) {
  const Seat seat = seat_of(turn);
  return on_ring(radius_of(seat.ring), seat.index, seats_in(seat.ring));
}

Palace build_palace(const Content& content, const Progress& progress, bool names_all) {
  const Lexicon& lexicon = content.words.lexicon;
  const std::size_t words = std::min(progress.known.size(), most_plinths);
  const int last_ring = seat_of(std::max<std::size_t>(words, 1) - 1).ring;
  const GardenWords understood = garden_words_of(lexicon, progress, names_all);
  const float lawn = radius_of(last_ring) + (understood.nouns.empty() ? 0 : 2.5F);
  const std::vector<SharedLevel> remembered = CampaignProgress(content.campaign, progress).remembered();
  const MemoryRings memories = seat_memories(remembered.size(), lawn + 2);
  const float edge = memories.outer + 2.4F;
  const int half = static_cast<int>(edge) + 1;
  const Cell middle{half, half};

  LevelPlan plan{{{"format", level_format},
                  {"name", content.texts("palace.name")},
                  {"place", "palace"},
                  {"voice", understood.voice},
                  {"start", middle + Cell{-1, 1}},
                  {"goal", middle}},
                 {{"orb", {{"at", middle}}}}};
  const auto add = [&](const char* kind, const char* key, const std::string& value,
                       Cell from_middle) -> Table& {
    return plan.furniture.emplace_back(Furniture{kind, {{key, value}, {"at", middle + from_middle}}}).keys;
  };
  for (std::size_t turn = 0; seat_of(turn).ring <= last_ring && turn < most_plinths; ++turn) {
    const bool is_word = turn < words && lexicon.find(progress.known[turn]);
    is_word ? add("rune", "word", progress.known[turn], plinth_place(turn))
            : add("scenery", "model", "plinth", plinth_place(turn));
  }
  std::string ground = ground_of(edge, half);
  const auto seats = static_cast<std::size_t>(lawn * 2);
  for (std::size_t i = 0; i < std::min(understood.nouns.size(), seats); ++i) {
    const Word& noun = lexicon[understood.nouns[i]];
    const Cell at = on_ring(lawn, 2 * i + 1, 2 * std::clamp(understood.nouns.size(), std::size_t{8}, seats));
    Table& thing = add("thing", "noun", noun.name, at);
    if (noun.body->traits.has(Trait::flies)) thing.insert(thing.end(), {{"height", 2}, {"range", 1}});
    if (noun.body->traits.has(Trait::overhead)) thing.emplace_back("height", 3);
    if (noun.body->traits.has(Trait::liquid)) ground[(half + at.y) * (2 * half + 2) + half + at.x] = '0';
  }
  plan.keys.emplace_back("ground", ground);
  const std::vector<Palace::Desk> desks{{middle + Cell{-1, -1}, Screen::inscriptions},
                                        {middle + Cell{1, 1}, Screen::rules}};
  for (const Palace::Desk& desk : desks)
    add("scenery", "model", desk.screen == Screen::rules ? "palace_pool" : "palace_lectern",
        desk.cell - middle)
        .emplace_back("turn", -45);
  const std::vector<const Lore*> keepsakes = keepsakes_of(content.campaign, progress);
  const auto places = std::max(keepsakes.size(), static_cast<std::size_t>(edge * 2));
  for (std::size_t i = 0; i < places; ++i) {
    const Cell at = on_ring(edge - 0.8F, places * 3 / 4 + i, places);
    // Nothing tall stands on the near side.
    const char* plant = i % 3 == 0 && at.x > at.y ? "palace_arbour" : "palace_hedge";
    add("scenery", "model", i < keepsakes.size() ? keepsakes[i]->model : plant, at)
        .emplace_back("turn", i < keepsakes.size()
                                  ? -45.0
                                  : -45 -
                                        360.0 * static_cast<double>((places * 3 / 4 + i) % places) /
                                            static_cast<double>(places) +
                                        180);
  }

  Faults faults;
  const std::shared_ptr<LevelFile> hall = build_level(plan, "palace.toml", content, faults);
  if (!hall) throw std::runtime_error(first_error(faults));
  hall->level.goal = no_goal;
  hall->bells.clear();  // It hears what he understands, and has no room to show a bell for each.
  hall->terrain.is_always_dressed = true;

  Palace palace{.hall = hall, .desks = desks};
  for (int ring = 0; ring <= last_ring; ++ring) palace.rings.push_back(radius_of(ring));
  for (std::size_t i = 0; i < memories.places.size(); ++i)
    palace.memories.push_back({middle + memories.places[i], remembered[i]});
  return palace;
}

}  // namespace rephrased
