#include "scene/fixture_figures.hpp"

#include "base/match.hpp"
#include "world/altars.hpp"

namespace rephrased {
namespace {

using Kind = Fixture::Kind;

constexpr float rune_size = 0.92F;
constexpr float stone_size = 0.72F;
constexpr float overhead = 1.75F;

constexpr Burst waking{22, {0.25F, 0.25F, 0.25F}, 1.9F, 0.9F, 0, 0.8F, 0.06F};
constexpr Burst mote{1, {0.35F, 0.05F, 0.35F}, 0.05F, 1.2F, -0.5F, 1.3F, 0.04F};

// What hovers over a cell lifts clear of Sol's head as he walks under it.
glm::vec3 hover_point(Footing place, float height, glm::vec3 sol, float clearance = 0) {
  const glm::vec3 foot = to_metres(place);
  const float nearness = smooth((0.85F - glm::distance(foot, sol)) / 0.4F);
  return foot + skyward * glm::mix(height, overhead + 0.25F + clearance, nearness);
}

bool is_awake(const World& world, int rune) {
  const auto is_this = [rune](const Spoken& word) { return word.rune == rune; };
  if (world.wave && world.wave->command) return std::ranges::any_of(world.wave->words, is_this);
  return world.waiting && is_this(*world.waiting);
}

// Where each stone rests; nothing for the one in Sol's hand.
std::vector<std::optional<Fixture>> resting_places(const World& world) {
  std::vector<std::optional<Fixture>> places;
  places.reserve(world.stones.size());
  for (const Stone& stone : world.stones) places.emplace_back(Fixture{Kind::pedestal, stone.pedestal});
  for (int slot = 0; slot < std::ssize(world.slot_stones); ++slot) {
    if (world.slot_stones[slot] != no_stone) places[world.slot_stones[slot]] = Fixture{Kind::slot, slot};
  }
  if (world.sol.stone != no_stone) places[world.sol.stone].reset();
  return places;
}

glm::vec3 stone_point(const Rules& rules, const std::optional<Fixture>& place, glm::vec3 sol,
                      bool is_carrying = false) {
  if (!place) return sol + skyward * overhead;
  // Lifted over his head, it must clear the stone that he carries there too.
  return hover_point(rules.place_of(*place), place->kind == Kind::slot ? 0.6F : 0.85F, sol,
                     is_carrying ? 0.9F : 0);
}

}  // namespace

FixtureFigures::FixtureFigures(const Game& game)
    : slots_(game.rules().level.slots.size()),
      touched_(game.world().stones.size()),
      unlock_left_(game.world().drawing_unlocked ? 0 : 1) {
  const glm::vec3 sol = to_metres(game.world().sol.at);
  for (const PlacedWord& rune : game.rules().level.runes)
    runes_.push_back({Spring(hover_point(rune.place, 1, sol))});
  for (const auto& place : resting_places(game.world()))
    stones_.push_back({Spring(stone_point(game.rules(), place, sol))});
}

void FixtureFigures::react(const Game& game, const Event& event, Particles& particles) {
  const Content& content = game.content();
  const auto shimmer = [&](int stone) {
    particles.emit(waking, stones_[stone].at.now(), colour_of(content, game.world().stones[stone].word));
  };
  match(
      event,
      [&](const event::WordPlayed& e) {
        if (!e.word.drawn())
          particles.emit(waking, runes_[e.word.rune].at.now(), colour_of(content, e.word.word));
      },
      [&](const event::Ungrammatical& e) {
        for (const Spoken& word : {e.first, e.second}) {
          if (!word.drawn()) runes_[word.rune].shake.kick(12);
        }
      },
      [&](const event::StoneTaken& e) {
        if (!touched_[e.stone]) shimmer(e.stone);
        touched_[e.stone] = true;
      },
      [&](const event::StoneSentHome& e) { shimmer(e.stone); },
      [&](const event::DrawingUnlocked& e) {
        for (const Hue hue : {Hue::noun, Hue::verb})
          particles.emit(waking, to_metres(e.place) + skyward, content.palette[hue]);
      },
      [](const auto&) {});
}

void FixtureFigures::observe(const Game& game, glm::vec3 sol, Particles& particles) {
  const World& world = game.world();
  const Level& level = game.rules().level;
  for (const Event& event : game.events()) react(game, event, particles);

  if (world.watching || world.noticed != just_used_)
    just_used_ = world.watching ? world.noticed : std::nullopt;
  const bool is_free = game.mode() == Mode::walk && !world.watching && !just_used_;
  const auto follow = [&](Figure& figure, const std::optional<Fixture>& fixture, bool is_lit) {
    figure.noticed.follow(is_free && fixture && world.noticed == fixture, 10);
    figure.glow.follow(is_lit ? 1.1F : 0.5F + 0.28F * figure.noticed.now(), 0.25F);
    figure.shake.follow(0, 0.5F, 0.12F);
  };
  for (int i = 0; i < std::ssize(runes_); ++i) {
    const bool awake = is_awake(world, i);
    follow(runes_[i], Fixture{Kind::rune, i}, awake);
    runes_[i].at.follow(hover_point(level.runes[i].place, awake ? 1.5F : 1, sol), 0.25F, 0.7F);
    if (awake && particles.chance(0.35F))
      particles.emit(mote, to_metres(level.runes[i].place), colour_of(game.content(), level.runes[i].word));
  }

  const std::vector<bool> in_force = slots_in_force(game.rules(), world);
  for (int i = 0; i < std::ssize(slots_); ++i) follow(slots_[i], Fixture{Kind::slot, i}, in_force[i]);
  const std::vector<std::optional<Fixture>> places = resting_places(world);
  for (std::size_t i = 0; i < stones_.size(); ++i) {
    follow(stones_[i], places[i], places[i] && places[i]->kind == Kind::slot && in_force[places[i]->index]);
    stones_[i].at.follow(stone_point(game.rules(), places[i], sol, world.sol.stone != no_stone),
                         places[i] ? 0.25F : 0.6F, 0.8F);
  }

  unlock_left_.follow(world.drawing_unlocked ? 0 : 1, 0.14F);
  for (const Footing& place : level.unlocks) {
    if (!world.drawing_unlocked && particles.chance(0.25F))
      particles.emit(mote, to_metres(place), game.content().palette[Hue::verb]);
  }
}

void FixtureFigures::draw_altars(const Easel& easel) const {
  const Level& level = easel.game.rules().level;
  Stage& stage = easel.frame.level;
  const bool is_carrying = easel.game.world().sol.stone != no_stone;
  for (std::size_t i = 0; i < slots_.size(); ++i) {
    const glm::vec3 foot = to_metres(level.slots[i].place);
    const bool invites = is_carrying && easel.game.world().slot_stones[i] == no_stone;
    const float glow =
        slots_[i].glow.at(easel.blend) + (invites ? 0.25F + 0.15F * std::sin(easel.seconds() * 4) : 0);
    easel.model(stage.solids, "slot", {placed(foot)});
    const Sketch top = Easel::lying_flat(stage.glows, foot + skyward * 0.135F);
    top.ring({}, 0.28F, 0.3F, light(easel.hue(Hue::verb), glow - 0.35F));
    top.ring({}, 0.28F, 0.05F, {faded(easel.hue(Hue::verb), clamp01(glow + 0.2F))});
  }
}

void FixtureFigures::draw_unlocks(const Easel& easel) const {
  const float left = clamp01(unlock_left_.at(easel.blend));
  Stage& stage = easel.frame.level;
  for (const Footing& place : easel.game.rules().level.unlocks) {
    easel.model(stage.solids, "pedestal", {placed(to_metres(place))});
    if (left < 0.02F) continue;
    const glm::vec3 at = to_metres(place) + skyward * (1 + easel.bob(0) + (1 - left) * 1.5F);
    easel.model(stage.solids, "quill",
                {placed(at, {0, -45 + 30 * std::sin(easel.seconds()), -24}, glm::vec3(left))});
    easel.facing_camera(stage.glows, at).dot({}, left, light(easel.hue(Hue::verb), 0.5F));
  }
}

void FixtureFigures::draw(const Easel& easel) const {
  const Level& level = easel.game.rules().level;
  Stage& stage = easel.frame.level;
  const auto draw_word = [&](const Figure& figure, WordId word, float size) {
    const float noticed = figure.noticed.at(easel.blend);
    const glm::vec3 at = figure.at.at(easel.blend) + skyward * easel.bob(static_cast<float>(word));
    easel.rune(stage, word, at,
               {size * (1 + 0.1F * noticed), figure.glow.at(easel.blend), figure.shake.at(easel.blend)});
    easel.label(word, at + easel.frame.view.up * (size * 0.85F), noticed);
  };

  for (std::size_t i = 0; i < runes_.size(); ++i) {
    const PlacedWord& rune = level.runes[i];
    const glm::vec3 foot = to_metres(rune.place);
    const float glow = runes_[i].glow.at(easel.blend);
    const Colour colour = colour_of(easel.content(), rune.word);
    easel.model(stage.solids, "plinth", {placed(foot)});
    const Sketch top = Easel::lying_flat(stage.glows, foot + skyward * 0.125F);
    top.dot({}, 0.6F, light(colour, glow * 0.7F));
    top.ring({}, 0.24F, 0.035F, {faded(colour, clamp01(glow + 0.3F))});
    easel.facing_camera(stage.glows, foot)
        .line({0, 0.35F}, {0, 1.1F}, 0.7F, light(colour, (glow - 0.8F) * 1.6F));
    draw_word(runes_[i], rune.word, rune_size);
  }
  for (const PlacedWord& pedestal : level.pedestals)
    easel.model(stage.solids, "pedestal", {placed(to_metres(pedestal.place))});
  for (std::size_t i = 0; i < stones_.size(); ++i)
    draw_word(stones_[i], easel.game.world().stones[i].word, stone_size);
  draw_altars(easel);
  draw_unlocks(easel);
}

}  // namespace rephrased
