#include "ui/story/scorecard.hpp"

#include <algorithm>

namespace rephrased {

void Scorecard::observe(const VisitView& visit) {
  const Campaign& campaign = visit.content().campaign;
  const bool is_scored = visit.world().won && (!visit.level()->memory.empty() || visit.is_in_campaign()) &&
                         !visit.level()->is_region && !campaign.is_closing(*visit.level());
  const bool awaits_memory = visit.memory() && visit.ticks_won() < memory_ticks;
  const bool lingers = visit.world().sol.at.cell() == visit.rules().level.goal ||
                       visit.ticks_won() < memory_ticks * (visit.memory() ? 2 : 1);
  shown_.follow(is_scored && lingers && !awaits_memory && !visit.memory_showing() &&
                    (visit.in<WalkMode>() || visit.in<OrbitalMode>()),
                30);
}

void Scorecard::draw(const Page& page, const VisitView& visit) const {
  const float shown = shown_.now();
  if (shown == 0) return;
  const LevelFile& level = *visit.level();
  const Texts& texts = page.content.texts;
  std::vector<std::string> lines{texts("memory.used", fmt::to_string(visit.winning_moves()))};
  if (level.fewest) lines.push_back(texts("memory.fewest", fmt::to_string(*level.fewest)));
  std::vector<WordId> found = words_in(level);
  std::erase_if(found,
                [&visit](WordId word) { return std::ranges::count(visit.notebook().known(), word) == 0; });

  float width = 190;
  for (const std::string& line : lines) width = std::max(width, page.width(line, plain(18)) + 32);
  const Vec2 top{14 + width / 2, page.size.y - 14};
  page.panel({top - Vec2{width / 2, 54 + 24 * static_cast<float>(lines.size())}, top + Vec2{width / 2, 0}},
             shown);
  const float apart = std::min(34.0F, width / static_cast<float>(found.size() + 1));
  for (std::size_t i = 0; i < found.size(); ++i) {
    const float place = static_cast<float>(i) - static_cast<float>(found.size() - 1) / 2;
    page.glyph(found[i], level.board, top + Vec2{place * apart, -25}, apart * 0.38F, shown);
  }
  for (std::size_t i = 0; i < lines.size(); ++i)
    page.write(lines[i], top - Vec2{0, 58 + 24 * static_cast<float>(i)}, plain(18, faded(pewter, shown)));
}

}  // namespace rephrased
