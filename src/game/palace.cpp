#include "game/palace.hpp"

#include <cmath>

#include "base/plane.hpp"
#include "base/text.hpp"

namespace rephrased {

namespace {

constexpr std::size_t most_plinths = 1000;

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

}  // namespace

Cell plinth_place(std::size_t turn) {
  const Seat seat = seat_of(turn);
  return on_ring(radius_of(seat.ring), seat.index, seats_in(seat.ring));
}

Palace build_palace(const Content& content, const Progress& progress) {
  const std::size_t words = std::min(progress.known.size(), most_plinths);
  const int last_ring = seat_of(std::max<std::size_t>(words, 1) - 1).ring;
  std::vector<SharedLevel> remembered;
  for (const CampaignLevel& entry : content.campaign.levels) {
    if (progress.solved.contains(entry.level->id) && !entry.level->memory.empty())
      remembered.push_back(entry.level);
  }
  const float outer = std::max(radius_of(last_ring) + 2, static_cast<float>(remembered.size()) / 3.6F);
  const int half = static_cast<int>(outer) + 2;
  const auto cell = [half](Cell from_middle) {
    return concat("[", half + from_middle.x, ", ", half + from_middle.y, "]");
  };

  std::string text = concat("format = 1\nname = 'palace'\nplace = 'palace'\nvoice = []\nground = '''\n",
                            ground_of(outer + 1.4F, half), "'''\nstart = ", cell({-1, 1}),
                            "\ngoal = ", cell({}), "\n[[orb]]\nat = ", cell({}), "\n");
  for (std::size_t turn = 0; seat_of(turn).ring <= last_ring && turn < most_plinths; ++turn) {
    const std::optional<WordId> word =
        turn < words ? content.words.lexicon.find(progress.known[turn]) : std::nullopt;
    text += word ? concat("[[rune]]\nword = '", content.words.lexicon[*word].name, "'")
                 : "[[scenery]]\nmodel = 'plinth'";
    text += concat("\nat = ", cell(plinth_place(turn)), "\n");
  }
  constexpr std::size_t pillars = 9;
  for (std::size_t i = 0; i < pillars; ++i)
    text += concat("[[scenery]]\nmodel = 'palace_pillar'\nat = ", cell(on_ring(outer + 1, 20 + i, 24)), "\n");

  Palace palace;
  for (int ring = 0; ring <= last_ring; ++ring) palace.rings.push_back(radius_of(ring));
  const std::size_t places = std::max(remembered.size(), static_cast<std::size_t>(outer * 3));
  for (std::size_t i = 0; i < remembered.size(); ++i)
    palace.memories.push_back(
        {Cell{half, half} + on_ring(outer - 0.3F, places * 3 / 4 + i, places), remembered[i]});

  Faults faults;
  const SharedLevel read = read_level(text, "palace.toml", content, faults);
  if (!read) throw std::runtime_error(describe(faults.front()));
  LevelFile hall = *read;
  hall.name = content.texts("palace.name");
  hall.level.goal = no_goal;
  palace.hall = std::make_shared<const LevelFile>(std::move(hall));
  return palace;
}

}  // namespace rephrased
