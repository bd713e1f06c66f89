#include "scene/region/lore_figures.hpp"

#include <algorithm>

#include "game/campaign/exits.hpp"
#include "game/lore/finds.hpp"
#include "game/lore/names.hpp"
#include "scene/shared_scene.hpp"

namespace rephrased {

namespace {

constexpr int long_ago = to_ticks(60);
constexpr float keepsake_seconds = 6;
constexpr Colour stopped_light = rgb(0xa9dcff);

glm::mat4 stand_of(const Lore& lore, glm::vec3 foot) {
  return placed(foot, {0, lore.turn, 0}, glm::vec3(lore.scale));
}

float top_of(const Model& model) {
  return model.empty() ? 0 : std::ranges::max(model, {}, &Piece::top).top;
}

// One with no sentence is only remembered, and was never stopped.
bool is_alive(const VisitView& visit, const Lore& lore, bool is_found) {
  return is_found || !lore.sentence || visit.is_raining();
}

// Only the nearest is told of. The mouse reads from afar.
const Lore* lore_to_tell(const VisitView& visit) {
  if (visit.is_beside() || !visit.in<WalkMode>() || visit.world().watching || visit.memory_showing() ||
      doorway_in_reach(visit) != nullptr)
    return nullptr;
  for (const int metres : {1, 2, 3}) {
    for (const Lore& lore : visit.level()->lore) {
      const bool is_pointed_at = visit.prospect() != nullptr && visit.controls().pointer().cell == lore.cell;
      const bool is_told =
          lore.kind == Lore::Kind::person || (lore.kind == Lore::Kind::inscription && metres < 3);
      if (is_told && (is_pointed_at || is_near(visit, lore, metres))) return &lore;
    }
  }
  return nullptr;
}

}  // namespace

LoreFigures::LoreFigures(const VisitView& visit) {
  const LevelFile& level = *visit.level();
  for (const Lore& lore : level.lore) {
    const bool is_found = lore.kind != Lore::Kind::aside && visit.notebook().has_found(level, lore);
    figures_.push_back({middle_of(lore.cell, standing_height(level.terrain, lore.cell)), is_found, long_ago,
                        Spring(is_alive(visit, lore, is_found) ? 1.0F : 0.0F)});
  }
}

void LoreFigures::observe(const VisitView& visit, SharedScene& scene) {
  for (const Notice& notice : visit.notices()) {
    if (notice.kind != Notice::Kind::lore_found) continue;
    Figure& figure = figures_[notice.lore];
    const Lore& lore = visit.level()->lore[notice.lore];
    figure.is_found = true;
    figure.since_found = 0;
    if (lore.kind != Lore::Kind::inscription && !lore.model.empty())
      scene.particles.play("triumph", {figure.foot, 1.2F});
  }
  // He has read it, and wants to see what his sentence does.
  if (has_event<event::WaveBegan>(visit.events())) quiet_left_ = to_ticks(3);
  if (std::ranges::any_of(visit.notices(), [&](const Notice& notice) {
        return notice.kind == Notice::Kind::lore_found &&
               visit.level()->lore[notice.lore].kind == Lore::Kind::secret;
      }))
    quiet_left_ = to_ticks(keepsake_seconds);
  quiet_left_ = std::max(quiet_left_ - 1, 0);
  const Lore* told = lore_to_tell(visit);
  if (told != nullptr && told->kind == Lore::Kind::inscription && quiet_left_ > 0) told = nullptr;
  for (std::size_t i = 0; i < figures_.size(); ++i) {
    Figure& figure = figures_[i];
    const Lore& lore = visit.level()->lore[i];
    ++figure.since_found;
    figure.life.follow(is_alive(visit, lore, figure.is_found) ? 1 : 0, 0.05F);
    figure.named.follow(told == &lore, 12);
    if (lore.kind == Lore::Kind::secret && !lore.sentence && !figure.is_found)
      scene.particles.trickle("motes", {figure.foot});
  }
}

// Its glyphs are dull until they are understood.
void LoreFigures::draw_inscription(const Painter& painter, const Lore& lore, const Figure& figure) {
  constexpr float apart = 0.5F;
  Stage& stage = painter.frame.level;
  const float top = lore.model.empty() ? 0 : top_of(painter.models[lore.model]) * lore.scale;
  if (!lore.model.empty()) painter.model(painter.frame.ground, lore.model, {stand_of(lore, figure.foot)});
  const auto count = static_cast<float>(lore.words.size());
  const glm::vec3 middle = figure.foot + skyward * (std::min(top, 2.4F) + 0.28F);
  const glm::mat4 board = painter.toward_view(middle) * placed({}, {0, 10, 0});
  painter.model(stage.solids, "plaque", {board * placed({}, {}, {apart * count + 0.16F, 0.68F, 1})});
  const Sketch face(painter.glows_at(middle), board * glm::vec4(0, 0, 0.09F, 1), board[0], board[1]);
  for (std::size_t i = 0; i < lore.words.size(); ++i) {
    const WordId word = lore.words[i];
    const Sketch at = face.at({apart * (static_cast<float>(i) - (count - 1) / 2), 0}, 0.19F);
    const Colour colour = colour_of(painter.content(), word);
    at.ring({}, 1.05F, 0.08F, {faded(colour, 0.25F)});
    if (is_named(painter.visit, word)) painter.glyph(at, word, 0.8F, light(colour, 0.35F));
    painter.glyph(at, word, 0.27F,
                  {blend(colour, is_named(painter.visit, word) ? Colour{} : painter.hue(Hue::slate), 0.3F)});
  }
  painter.frame.pickables.push_back({{middle, 0.25F * count}, lore.cell});
  if (const float named = figure.named.at(painter.blend); named > 0.02F)
    painter.frame.labels.push_back(
        {{middle, 0.3F * count},
         spell_for(painter.visit, lore.words),
         can_read(painter.visit, lore) ? lore.about + "\n" + lore.text : lore.about,
         Colour{},
         named});
}

void LoreFigures::draw_person(const Painter& painter, const Lore& lore, const Figure& figure) {
  const float life = figure.life.at(painter.blend);
  const Tableau& tableau = painter.content().tableaux.at(lore.model);
  Drives drives{};
  drives[index_of(Drive::time)] = life > 0.5F ? painter.seconds() : 0;
  drives[index_of(Drive::open)] = life;
  float phase = 0;
  for (const Tableau::Figure& each : tableau.figures) {
    const float swing = life * std::sin(painter.seconds() * 2.2F + (phase += 1.7F));
    const glm::mat4 where = stand_of(lore, figure.foot) * placed(skyward * (each.bob * swing)) * each.where;
    const Colour tint = faded(blend(stopped_light, each.light, life), glm::mix(0.8F, each.radiance, life));
    for (const Piece& piece : painter.models[each.model]) {
      if (piece.shows({Look::lit}))
        painter.frame.level.solids.add(
            piece.mesh, {.transform = where * each.pose_of(piece, swing) * piece.driven(drives),
                         .tint = tint,
                         .lamplight = shaded(tint, 0.45F)});
    }
  }
  const glm::vec3 heart = figure.foot + skyward * (0.9F * lore.scale);
  const Colour colour = blend(stopped_light, tableau.light, life);
  painter.facing_camera(painter.frame.level.glows, heart).dot({}, 1.4F * lore.scale, light(colour, 0.3F));
  painter.shine(heart, 2.6F, colour, 0.8F);
  painter.frame.pickables.push_back({{heart, 0.7F * lore.scale}, lore.cell});
  const bool is_caught = lore.sentence && !figure.is_found;
  // The first word is on their lips.
  if (is_caught)
    painter.ghost(lore.words.front(), heart + skyward * (1.35F * lore.scale + painter.bob(heart.x)));
  if (const float named = figure.named.at(painter.blend); named > 0.02F)
    painter.frame.labels.push_back({{heart, 1.1F},
                                    is_caught ? name_for(painter.visit, lore.words.front()) + " …" : "",
                                    is_caught || lore.text.empty() ? lore.about : lore.text,
                                    colour,
                                    named});
}

// A keepsake rises and goes to the palace. What an aside brings stays.
void LoreFigures::draw_keepsake(const Painter& painter, const Lore& lore, const Figure& figure) {
  if (lore.model.empty() || (lore.sentence && !figure.is_found)) return;
  const float seconds =
      figure.is_found ? (static_cast<float>(figure.since_found) + painter.blend) * seconds_per_tick : 0;
  const float come = lore.sentence ? ease_out(seconds * 2) : 1;
  if (lore.kind == Lore::Kind::aside)
    return painter.model(painter.frame.level.solids, lore.model,
                         {stand_of(lore, figure.foot) * placed({}, {}, glm::vec3(come + 0.01F))});
  const float size = come * smooth(keepsake_seconds - seconds);
  if (size < 0.02F) return;
  // Once found it comes to him, and is held up in front of everything.
  const float held = figure.is_found ? smooth(seconds * 1.2F - 0.4F) : 0;
  const glm::vec3 at = glm::mix(figure.foot + skyward * 0.25F, painter.frame.hero_at + skyward * 1.7F, held) +
                       skyward * painter.bob(figure.foot.x);
  const float scale = size * (1 + 1.3F * held);
  const glm::vec3 middle = at + skyward * (0.3F * scale);
  painter.model(figure.is_found ? painter.frame.front.solids : painter.frame.level.solids, lore.model,
                {stand_of(lore, at) * placed({}, {0, painter.seconds() * 35, 0}, glm::vec3(scale))});
  painter.facing_camera(painter.frame.overlay, middle)
      .dot({}, 2.2F * size * held, light(rgb(0xffd98a), 0.5F));
  painter.facing_camera(painter.frame.overlay, middle)
      .dot({}, 0.55F * scale * held, {faded(painter.hue(Hue::slate), 0.85F)});
  painter.facing_camera(painter.frame.overlay, middle)
      .ring({}, 0.55F * scale * held, 0.04F, {faded(painter.hue(Hue::verb), held)});
  if (!figure.is_found)
    painter.facing_camera(painter.glows_at(at), middle).dot({}, 0.7F * scale, light(rgb(0xffe9c4), 0.5F));
  if (!figure.is_found) painter.frame.pickables.push_back({{at, 0.45F}, lore.cell});
}

void LoreFigures::draw(const Painter& painter) const {
  for (std::size_t i = 0; i < figures_.size(); ++i) {
    const Lore& lore = painter.visit.level()->lore[i];
    if (!painter.frame.view.may_see({figures_[i].foot, 4})) continue;
    const auto draw_one = lore.kind == Lore::Kind::inscription ? draw_inscription
                          : lore.kind == Lore::Kind::person    ? draw_person
                                                               : draw_keepsake;
    draw_one(painter, lore, figures_[i]);
  }
}

}  // namespace rephrased
