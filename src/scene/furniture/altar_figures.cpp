#include "scene/furniture/altar_figures.hpp"

#include <cmath>

#include "world/sentences/altars.hpp"
#include "world/sol/hand.hpp"

namespace rephrased {

namespace {

// Each target is ringed, and numbered by its turns. The interface finds the pointer's among the hotspots.
void draw_clicks(const Painter& painter, const ClickMode& clicking) {
  for (int i = 0; i < std::ssize(clicking.targets()); ++i) {
    const ClickMode::Target& target = clicking.targets()[i];
    const bool is_pointed = i == clicking.pointed();
    const glm::vec3 foot = to_metres(target.place);
    const Sketch ground = Painter::lying_flat(painter.frame.overlay, foot + skyward * 0.15F);
    ground.ring({}, 0.5F, is_pointed ? 0.3F : 0, light(Colour{}, 0.8F));
    for (int dash = 0; dash < 4; ++dash) {
      const float start = 90 * static_cast<float>(dash) + (is_pointed ? painter.seconds() * 60 : 20);
      ground.arc({}, 0.5F, start, start + (is_pointed ? 70.0F : 50.0F), is_pointed ? 0.08F : 0.04F,
                 {Colour{}});
    }
    std::string turns;
    for (std::size_t pick = 0; pick < clicking.picks().size(); ++pick) {
      if (clicking.picks()[pick] == target.fixture)
        turns += fmt::format("{}{}", turns.empty() ? "" : " ", pick + 1);
    }
    painter.frame.hotspots.push_back(
        {foot + skyward * (target.fixture.kind == Fixture::Kind::slot ? 0.35F : 0.7F), turns});
  }
}

// A point on the border of each slot shows the way that its line is read.
void draw_reading_order(const Painter& painter, const Altar& altar) {
  const std::vector<Slot>& slots = painter.visit.rules().level.slots;
  for (const std::vector<int>& line : altar.lines) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      if (line[i - 1] == no_slot || line[i] == no_slot) continue;
      const glm::vec3 from = to_metres(slots[line[i - 1]].place);
      const glm::vec3 way = to_metres(slots[line[i]].place) - from;
      if (way.y == 0)
        painter.model(painter.frame.level.solids, "slot_onward",
                      {placed(from + way / 2.0F, {0, std::atan2(way.x, way.z) / degree, 0})});
    }
  }
}

}  // namespace

void AltarFigures::observe(const VisitView& visit, SharedScene& /*scene*/) {
  const World& world = visit.world();
  const std::vector<bool> in_force = slots_in_force(visit.rules(), world);
  overruled_ = slots_overruled(visit.rules(), world);
  glows_.resize(in_force.size(), Spring(0.5F));
  for (int i = 0; i < std::ssize(glows_); ++i) {
    const bool is_unlocked =
        visit.rules().level.slots[i].kind == Slot::Kind::lock && world.slot_stones[i] != no_stone;
    glows_[i].follow(in_force[i] || is_unlocked                         ? 1.1F
                     : world.noticed == Fixture{Fixture::Kind::slot, i} ? 0.78F
                                                                        : 0.5F,
                     0.25F);
  }
}

void AltarFigures::draw_slot(const Painter& painter, std::size_t index) const {
  constexpr std::array models{"slot", "slot_carved", "slot_lock", "slot_combining", "slot_reading"};
  const World& world = painter.visit.world();
  const Level& level = painter.visit.rules().level;
  const Slot& slot = level.slots[index];
  Stage& stage = painter.frame.level;
  const glm::vec3 foot = to_metres(slot.place);
  const WordId word = word_in_slot(painter.visit.rules(), world, static_cast<int>(index));
  const bool is_empty = word == WordId::none;
  const bool invites = is_empty && slot.takes_stones() && world.sol.stone != no_stone &&
                       (slot.kind != Slot::Kind::lock || world.stones[world.sol.stone].word == slot.word);
  const float glow =
      glows_[index].at(painter.blend) + (invites ? 0.25F + 0.15F * std::sin(painter.seconds() * 4) : 0);
  const std::map<int, std::string>& skins = painter.visit.level()->altar_models;
  const bool has_skin = index_of(slot.kind) == 0 && skins.contains(slot.altar);
  painter.model(stage.solids, has_skin ? skins.at(slot.altar).c_str() : models[index_of(slot.kind)],
                {placed(foot)});
  if (level.altars[slot.altar].mirror) painter.model(stage.solids, "mirror", {placed(foot)});

  if (painter.visit.settings().slot_words && !is_empty)
    painter.label(word, {foot + skyward * 0.5F, 0.5F}, 1, false);
  painter.frame.bodies.push_back({foot + skyward * 0.1F, 0.5F});
  const Colour colour = painter.hue(Hue::verb);
  const Sketch top = Painter::lying_flat(stage.glows, foot + skyward * 0.15F);
  top.ring({}, 0.28F, 0.3F, light(colour, 0.7F * (glow - 0.4F)));
  top.ring({}, 0.28F, 0.035F, {faded(colour, clamp01(2.5F * (glow - 0.5F)))});
  if (overruled_[index]) {
    const Sketch strike = painter.facing_camera(stage.glows, foot + skyward * 0.5F + painter.to_eye() * 0.5F);
    strike.line({-0.3F, -0.2F}, {0.3F, 0.2F}, 0.11F, {painter.hue(Hue::slate)});
    strike.line({-0.3F, -0.2F}, {0.3F, 0.2F}, 0.055F, {rgb(0xff8a7a)});
  }
  if (slot.kind != Slot::Kind::lock || !is_empty) return;

  // A lock shows the word that it wants, as a ghost.
  const glm::vec3 at = foot + skyward * (0.7F + painter.bob(foot.x));
  painter.ghost(slot.word, at);
  painter.label(slot.word, {at, 0.4F}, (glows_[index].at(painter.blend) - 0.55F) * 5, false);
}

void AltarFigures::draw(const Painter& painter) const {
  for (std::size_t i = 0; i < glows_.size(); ++i) draw_slot(painter, i);
  for (const Altar& altar : painter.visit.rules().level.altars) draw_reading_order(painter, altar);
  if (painter.visit.find<ClickMode>() != nullptr) draw_clicks(painter, *painter.visit.find<ClickMode>());
}

}  // namespace rephrased
