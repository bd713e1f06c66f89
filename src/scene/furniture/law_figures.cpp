#include "scene/furniture/law_figures.hpp"

#include <algorithm>

#include "game/lore/names.hpp"
#include "scene/shared_scene.hpp"
#include "world/sentences/altars.hpp"

namespace rephrased {

void LawFigures::read(const VisitView& visit, const Altar& altar, const std::vector<int>& line,
                      const std::vector<bool>& overruled) {
  const Rules& rules = visit.rules();
  std::vector<WordId> words;
  words.reserve(line.size());
  for (const int slot : line)
    words.push_back(slot == no_slot ? WordId::none : word_in_slot(rules, visit.world(), slot));
  for (const Reading& reading : read_line(rules.lexicon, words, altar.mirror)) {
    const auto spelt = std::span(words).subspan(reading.first, reading.length);
    const auto slots = std::span(line).subspan(reading.first, reading.length);
    if (!std::ranges::all_of(spelt, [&visit](WordId word) { return is_named(visit, word); })) continue;
    Figure& figure = figures_[{slots.front(), {spelt.begin(), spelt.end()}}];
    figure.about = {(to_metres(rules.level.slots[slots.front()].place) +
                     to_metres(rules.level.slots[slots.back()].place)) /
                            2.0F +
                        skyward * 0.45F,
                    0.55F};
    figure.is_spelt = true;
    figure.is_overruled = std::ranges::any_of(slots, [&overruled](int slot) { return overruled[slot]; }) &&
                          std::ranges::count(visit.world().laws, reading.sentence) == 0;
    figure.lingers = to_ticks(1.5);
  }
}

void LawFigures::observe(const VisitView& visit, SharedScene& scene) {
  constexpr float read_within = 9;  // Metres, in a region.
  for (auto& [key, figure] : figures_) figure.is_spelt = false;
  const std::vector<bool> overruled = slots_overruled(visit.rules(), visit.world());
  for (const Altar& altar : visit.rules().level.altars) {
    for (const std::vector<int>& line : altar.lines) read(visit, altar, line, overruled);
  }
  for (auto& [key, figure] : figures_) {
    const bool is_in_view =
        !visit.level()->is_region || glm::distance(scene.sol_in_level, figure.about.centre) < read_within;
    figure.shown.follow(
        --figure.lingers > 0 && is_in_view && visit.drawing() == nullptr && visit.orbital() == nullptr, 14);
  }
  std::erase_if(figures_,
                [](const auto& entry) { return !entry.second.is_spelt && entry.second.shown.now() == 0; });
}

void LawFigures::draw(const Painter& painter) const {
  for (const auto& [key, figure] : figures_) {
    if (const float shown = figure.shown.at(painter.blend);
        shown > 0.02F && painter.frame.view.may_see({figure.about.centre, 0}))
      painter.frame.laws.push_back(
          {figure.about, key.second, shown, figure.is_overruled || !figure.is_spelt});
  }
}

}  // namespace rephrased
