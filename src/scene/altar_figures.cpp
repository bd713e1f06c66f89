#include "scene/altar_figures.hpp"

#include <cmath>

#include "world/altars.hpp"
#include "world/hand.hpp"

namespace rephrased {

namespace {

// Each target is ringed, and numbered by its turns. The interface finds the pointer's among the hotspots.
void draw_clicks(const Easel& easel, const Clicking& clicking) {
  for (int i = 0; i < std::ssize(clicking.targets()); ++i) {
    const Clicking::Target& target = clicking.targets()[i];
    const bool is_pointed = i == clicking.pointed();
    const glm::vec3 foot = to_metres(target.place);
    const Sketch ground = Easel::lying_flat(easel.frame.overlay, foot + skyward * 0.15F);
    ground.ring({}, 0.5F, is_pointed ? 0.3F : 0, light(Colour{}, 0.8F));
    for (int dash = 0; dash < 4; ++dash) {
      const float start = 90 * static_cast<float>(dash) + (is_pointed ? easel.seconds() * 60 : 20);
      ground.arc({}, 0.5F, start, start + (is_pointed ? 70.0F : 50.0F), is_pointed ? 0.08F : 0.04F,
                 {Colour{}});
    }
    std::string turns;
    for (std::size_t pick = 0; pick < clicking.picks().size(); ++pick) {
      if (clicking.picks()[pick] == target.fixture) turns += concat(turns.empty() ? "" : " ", pick + 1);
    }
    easel.frame.hotspots.push_back(
        {foot + skyward * (target.fixture.kind == Fixture::Kind::slot ? 0.35F : 0.7F), turns});
  }
}

}  // namespace

void AltarFigures::observe(const Game& game) {
  const World& world = game.world();
  const std::vector<bool> in_force = slots_in_force(game.rules(), world);
  overruled_ = slots_overruled(game.rules(), world);
  glows_.resize(in_force.size(), Spring(0.5F));
  for (int i = 0; i < std::ssize(glows_); ++i) {
    const bool is_unlocked =
        game.rules().level.slots[i].kind == Slot::Kind::lock && world.slot_stones[i] != no_stone;
    glows_[i].follow(in_force[i] || is_unlocked                         ? 1.1F
                     : world.noticed == Fixture{Fixture::Kind::slot, i} ? 0.78F
                                                                        : 0.5F,
                     0.25F);
  }
}

void AltarFigures::draw_slot(const Easel& easel, std::size_t index) const {
  constexpr std::array models{"slot", "slot_carved", "slot_lock", "slot_combining"};
  const World& world = easel.game.world();
  const Level& level = easel.game.rules().level;
  const Slot& slot = level.slots[index];
  Stage& stage = easel.frame.level;
  const glm::vec3 foot = to_metres(slot.place);
  const bool is_empty = world.slot_stones[index] == no_stone;
  const bool invites = is_empty && world.sol.stone != no_stone &&
                       (slot.kind != Slot::Kind::lock || world.stones[world.sol.stone].word == slot.word);
  const float glow =
      glows_[index].at(easel.blend) + (invites ? 0.25F + 0.15F * std::sin(easel.seconds() * 4) : 0);
  const std::map<int, std::string>& skins = easel.game.level()->altar_models;
  const bool has_skin = index_of(slot.kind) == 0 && skins.contains(slot.altar);
  easel.model(stage.solids, has_skin ? skins.at(slot.altar).c_str() : models[index_of(slot.kind)],
              {placed(foot)});
  if (level.altars[slot.altar].mirror) easel.model(stage.solids, "mirror", {placed(foot)});

  if (easel.game.settings().slot_words && !is_empty)
    easel.label(world.stones[world.slot_stones[index]].word, foot + skyward * 1.2F, 1, false);
  const Colour colour = easel.hue(Hue::verb);
  const Sketch top = Easel::lying_flat(stage.glows, foot + skyward * 0.15F);
  top.ring({}, 0.28F, 0.3F, light(colour, glow - 0.35F));
  const float apart = slot.kind == Slot::Kind::combining ? 0.11F : 0;
  for (const float side : {-apart, apart})
    top.ring({side, -side}, 0.28F - apart, 0.05F, {faded(colour, clamp01(glow + 0.2F))});
  if (overruled_[index]) {
    const Sketch strike = easel.facing_camera(stage.glows, foot + skyward * 0.55F + easel.to_eye() * 0.4F);
    strike.line({-0.3F, -0.2F}, {0.3F, 0.2F}, 0.11F, {easel.hue(Hue::slate)});
    strike.line({-0.3F, -0.2F}, {0.3F, 0.2F}, 0.055F, {rgb(0xff8a7a)});
  }
  if (slot.kind != Slot::Kind::lock || !is_empty) return;

  // A lock shows the word that it wants, as a ghost.
  const glm::vec3 at = foot + skyward * (0.7F + easel.bob(foot.x));
  easel.ghost(slot.word, at);
  easel.label(slot.word, at + easel.frame.view.up * 0.55F, (glows_[index].at(easel.blend) - 0.55F) * 5,
              false);
}

void AltarFigures::draw(const Easel& easel) const {
  for (std::size_t i = 0; i < glows_.size(); ++i) draw_slot(easel, i);
  if (easel.game.clicking()) draw_clicks(easel, *easel.game.clicking());
}

}  // namespace rephrased
