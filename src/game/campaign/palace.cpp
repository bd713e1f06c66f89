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
constexpr float widest_ring = 120;  // A level is at most 256 cells across.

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

}  // namespace

Cell plinth_place(std::size_t turn) {
  const Seat seat = seat_of(turn);
  return on_ring(radius_of(seat.ring), seat.index, seats_in(seat.ring));
}

Palace build_palace(const Content& content, const Progress& progress) {
  const std::size_t words = std::min(progress.known.size(), most_plinths);
  const int last_ring = seat_of(std::max<std::size_t>(words, 1) - 1).ring;
  const std::vector<SharedLevel> remembered = CampaignProgress(content.campaign, progress).remembered();
  const MemoryRings memories = seat_memories(remembered.size(), radius_of(last_ring) + 2);
  const int half = static_cast<int>(memories.outer) + 2;
  const Cell middle{half, half};

  LevelPlan plan{{{"format", level_format},
                  {"name", content.texts("palace.name")},
                  {"place", "palace"},
                  {"voice", List{}},
                  {"ground", ground_of(memories.outer + 1.4F, half)},
                  {"start", middle + Cell{-1, 1}},
                  {"goal", middle}},
                 {{"orb", {{"at", middle}}}}};
  const auto add = [&](const char* kind, const char* key, const std::string& value, Cell from_middle) {
    plan.furniture.push_back({kind, {{key, value}, {"at", middle + from_middle}}});
  };
  for (std::size_t turn = 0; seat_of(turn).ring <= last_ring && turn < most_plinths; ++turn) {
    const bool is_word = turn < words && content.words.lexicon.find(progress.known[turn]);
    is_word ? add("rune", "word", progress.known[turn], plinth_place(turn))
            : add("scenery", "model", "plinth", plinth_place(turn));
  }
  constexpr std::size_t pillars = 9;
  for (std::size_t i = 0; i < pillars; ++i)
    add("scenery", "model", "palace_pillar", on_ring(memories.outer + 1, 20 + i, 24));

  Faults faults;
  const std::shared_ptr<LevelFile> hall = build_level(plan, "palace.toml", content, faults);
  if (!hall) throw std::runtime_error(first_error(faults));
  hall->level.goal = no_goal;
  hall->terrain.is_always_dressed = true;

  Palace palace{hall};
  for (int ring = 0; ring <= last_ring; ++ring) palace.rings.push_back(radius_of(ring));
  for (std::size_t i = 0; i < memories.places.size(); ++i)
    palace.memories.push_back({middle + memories.places[i], remembered[i]});
  return palace;
}

}  // namespace rephrased
