// The words that Sol's hand can use, as they are seen: world runes, stones and the unlock item.
#pragma once

#include "frame/easing.hpp"
#include "scene/effects/particles.hpp"
#include "scene/figure.hpp"
#include "scene/sol/sol_figure.hpp"
#include "scene/things/thing_figures.hpp"

namespace rephrased {

class FixtureFigures final : public SceneFigure {
public:
  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;

private:
  struct Figure {
    WordId word = WordId::none;  // The last that it had, so that it can shrink away.
    Spring<glm::vec3> at;
    Spring<float> size;
    Spring<float> glow{0.5F};
    Spring<float> shake;
    Spring<float> sunk;  // Out of Sol's way: a carved stone, or the shaft under a world rune.
    Ramp noticed;
    Ramp afloat;
    Ramp held;
    bool is_touched = false;
  };

  void react(const VisitView& visit, const Event& event, Particles& particles);
  void follow(Figure& figure, WordId word, glm::vec3 at, float size, bool is_noticed, bool is_lit) const;
  bool is_pointed_at(const VisitView& visit, Fixture fixture) const;
  void follow_runes(const VisitView& visit, glm::vec3 sol, const ThingFigures& things, Particles& particles);
  void follow_stones(const VisitView& visit, glm::vec3 sol, const SolFigure& bearer);
  static void draw_word(const Painter& painter, const Figure& figure, float laid_back);
  static void draw_standing_stone(const Painter& painter, const Figure& figure, const PlacedWord& rune);
  void draw_unlocks(const Painter& painter) const;
  void offer_to_pointer(const Painter& painter) const;

  std::vector<Figure> runes_;
  std::vector<Figure> stones_;
  std::optional<Fixture> just_used_;  // Its label would hide what the sentence did.
  std::optional<Fixture> sighted_;
  std::optional<Fixture> just_clicked_;
  Spring<float> unlock_left_;
  bool is_new_ = true;
};

}  // namespace rephrased
