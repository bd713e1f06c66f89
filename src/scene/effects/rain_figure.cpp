#include "scene/effects/rain_figure.hpp"

#include "base/hash.hpp"

namespace rephrased {

void RainFigure::observe(const VisitView& visit, SharedScene& /*scene*/) {
  falling_.follow(visit.is_raining(), visit.level()->is_region ? 1 : to_ticks(3));
}

void RainFigure::draw(const Painter& painter) const {
  constexpr float reach = 32;  // Metres after which the pattern repeats.
  constexpr float fall = 9;
  const auto drops = static_cast<int>(900 * falling_.at(painter.blend));
  const glm::vec3 focus = painter.frame.view.focus;
  for (int i = 0; i < drops; ++i) {
    Random random(i, 21);
    const glm::vec3 seed{random.unit() * reach, 0, random.unit() * reach};
    glm::vec3 foot = focus + glm::mod(seed - focus, reach) - reach / 2;
    foot.y =
        std::max(static_cast<float>(painter.visit.level()->terrain.under(foot).height), sea_level) + 0.05F;
    const float part = std::fmod(random.unit() + painter.seconds() * 0.85F, 1.0F) * 1.3F;
    if (part < 1) {
      Sketch(painter.frame.level.glows, foot + skyward * (fall * (1 - part)), painter.frame.view.right,
             skyward)
          .line({}, {0.03F, 0.55F}, 0.03F, {faded(rgb(0xeaf6ff), 0.6F * smooth(part * 5))});
    } else if (i % 3 == 0) {
      const float spread = (part - 1) / 0.3F;
      Painter::lying_flat(painter.frame.level.glows, foot)
          .dot({}, 0.08F + 0.2F * spread, mist(Colour{}, 0.8F * (1 - spread)));
    }
  }
}

}  // namespace rephrased
