#include "scene/effects/tableau_figure.hpp"

#include <cmath>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace rephrased {

namespace {

constexpr float stage_metres = 5.6F;     // From the bottom of the screen to its top.
constexpr float tallest_tableau = 2.6F;  // A taller tableau is shrunk to fit.
constexpr float stage_pitch = 14;
constexpr Colour darkness = rgb(0x15132e);

std::string wanted_tableau(const VisitView& visit) {
  if (visit.in<MenuMode>()) {
    const MenuScreen& top = visit.find<MenuMode>()->top();
    return top.screen == Screen::ending ? fmt::format("epilogue-{}", top.slot + 1) : "";
  }
  return visit.memory_showing() ? visit.memory_showing()->id : "";
}

float height_of(const Tableau& tableau, const ModelKit& models) {
  float top = 1;
  for (const Tableau::Figure& figure : tableau.figures) {
    for (const Piece& piece : models[figure.model])
      top = std::max(top, (figure.where * glm::vec4(0, piece.top, 0, 1)).y);
  }
  return top;
}

void draw_figure(const Painter& painter, const Tableau::Figure& figure, const glm::mat4& stage,
                 float gathered, float phase) {
  const float swing = std::sin(painter.seconds() * 1.3F + phase);
  const glm::mat4 where = stage * placed(skyward * (figure.bob * swing)) * figure.where *
                          placed({}, {}, glm::vec3(ease_out(gathered)));
  const Colour tint =
      faded(blend(Colour{}, figure.light, gathered), glm::mix(1.0F, figure.radiance, gathered * gathered));
  Drives drives{};
  drives[index_of(Drive::time)] = painter.seconds();
  for (const Piece& piece : painter.models[figure.model]) {
    if (!piece.shows({Look::lit})) continue;
    const glm::mat4 posed = where * figure.pose_of(piece, swing) * piece.driven(drives);
    painter.frame.front.solids.add(piece.mesh, {posed, tint});
    const float reach =
        glm::length(glm::vec3(where[1])) * std::min(0.3F + 1.3F * (piece.top - piece.middle.y), 1.2F);
    painter.facing_camera(painter.frame.overlay, posed * glm::vec4(piece.middle, 1))
        .dot({}, reach, light(figure.light, 0.22F * gathered));
  }
}

}  // namespace

void TableauFigure::observe(const VisitView& visit, SharedScene& /*scene*/) {
  const auto& all = visit.content().tableaux;
  const auto found = all.find(to_lower(wanted_tableau(visit)));
  const Tableau* wanted = found == all.end() ? nullptr : &found->second;
  if (shown_.now() == 0) {
    tableau_ = wanted;
    age_ = 0;
  }
  ++age_;
  shown_.follow(wanted != nullptr && wanted == tableau_, 24);
  darkness_.follow(wanted != nullptr, 36);
}

void TableauFigure::draw(const Painter& painter) const {
  const float span = painter.span;
  const View& view = painter.frame.view;
  const Colour dark = faded(darkness, 0.95F * darkness_.at(painter.blend));
  if (dark.a > 0)
    painter.facing_camera(painter.frame.overlay, view.focus)
        .wash({-span * 4, -span * 2}, {span * 4, span * 2}, dark, dark);
  const float shown = shown_.at(painter.blend);
  if (shown == 0 || tableau_ == nullptr) return;
  const float seconds = (static_cast<float>(age_) + painter.blend) * seconds_per_tick;
  const float drift = painter.visit.settings().reduced_motion ? 0 : 7 * std::sin(seconds * 0.35F - 0.8F);
  // It gives way to larger type.
  const float crowding = static_cast<float>(painter.visit.settings().text_size - 100) / 100;
  const float scale = span / stage_metres * (1 - 0.45F * crowding) *
                      std::min(1.0F, tallest_tableau / height_of(*tableau_, painter.models));
  const glm::mat4 stage = placed(view.focus + view.up * (span * (0.23F * crowding - 0.02F))) *
                          glm::mat4(glm::mat3(view.right, view.up, painter.to_eye())) *
                          placed({}, {stage_pitch, 0, 0}, glm::vec3(scale)) * placed({}, {0, drift, 0});
  const Sketch floor(painter.frame.overlay, stage[3], stage[0], -stage[2]);
  painter.facing_camera(painter.frame.overlay, stage * glm::vec4(skyward, 1))
      .dot({}, scale * 4, light(tableau_->light, 0.2F * shown));
  floor.dot({}, 3.4F, light(tableau_->light, 0.55F * shown));
  floor.ring({}, 2.7F * ease_out(shown), 0.03F, {faded(tableau_->light, 0.7F * shown)});
  const auto gathered = [&](std::size_t turn, std::size_t count) {
    return shown * smooth(seconds * 1.4F - 0.2F - static_cast<float>(turn) / static_cast<float>(count));
  };
  for (std::size_t i = 0; i < tableau_->figures.size(); ++i) {
    if (const float amount = gathered(i, tableau_->figures.size()); amount > 0.02F)
      draw_figure(painter, tableau_->figures[i], stage, amount, static_cast<float>(i) * 1.7F);
  }
  for (const Tableau::Rune& rune : tableau_->runes)
    painter.rune(painter.frame.front, rune.word,
                 stage * glm::vec4(rune.at + skyward * painter.bob(rune.at.x), 1),
                 {rune.size * scale * gathered(1, 1), 0.8F});
  for (int i = 0; i < 60; ++i) {
    Random random(i);
    const float rise = std::fmod(random.unit() + seconds * random.between(0.04F, 0.12F), 1.0F);
    painter
        .facing_camera(painter.frame.overlay,
                       stage * glm::vec4(random.around(3), rise * 3, random.around(1.5F), 1))
        .dot({}, scale * random.between(0.02F, 0.06F),
             light(tableau_->light, shown * swell(rise, 0, 0.2F, 1, 0.5F)));
  }
}

}  // namespace rephrased
