#include "ui/scorecard.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rephrased {

void Scorecard::observe(const VisitView& visit, bool is_crowded) {
  const bool has_won = visit.world().won && (!visit.level()->memory.empty() || visit.is_in_campaign());
  const bool is_in_level = visit.in<WalkMode>() || visit.in<OrbitalMode>();
  const bool is_at_goal = visit.world().sol.at.cell() == visit.rules().level.goal;
  const Recollection& recalled = visit.recollection();
  age_ = recalled.level ? recalled.age : has_won || shown_.now() > 0 ? age_ + 1 : 0;
  const bool is_wanted = recalled.level || (has_won && (is_at_goal || age_ < memory_ticks));
  shown_.follow(is_wanted && is_in_level && !is_crowded, 30);
  if (is_wanted) {
    level_ = recalled.level ? recalled.level : visit.level();
    memory_ = recalled.level   ? recalled.level->memory
              : visit.memory() ? visit.memory()->memory
                               : std::vector<std::string>{};
    has_score_ = !recalled.level;
  } else if (shown_.now() == 0) {
    level_ = nullptr;
  }
}

void Scorecard::draw_score(const Page& page, const VisitView& visit, Vec2 at, float widest) const {
  const float shown = shown_.now();
  const Texts& texts = page.content.texts;
  std::vector<WordId> found = words_in(*level_);
  std::erase_if(found,
                [&visit](WordId word) { return std::ranges::count(visit.notebook().known(), word) == 0; });
  const float apart = std::min(44.0F, widest / static_cast<float>(found.size() + 1));
  for (std::size_t i = 0; i < found.size(); ++i) {
    const float place = static_cast<float>(i) - static_cast<float>(found.size() - 1) / 2;
    page.glyph(found[i], level_->board, at + Vec2{place * apart, 0}, apart * 0.36F, shown);
  }
  std::string score = texts("memory.used", fmt::to_string(visit.winning_moves()));
  if (level_->fewest) score += "   ·   " + texts("memory.fewest", fmt::to_string(*level_->fewest));
  page.write(score, at - Vec2{0, 34}, plain(18, faded(pewter, shown)));
}

void Scorecard::draw(const Page& page, const VisitView& visit, float foot) const {
  const float shown = shown_.now();
  if (shown == 0 || !level_) return;
  const float type_size = page.size.y > 520 ? 24 : 20;
  const float widest = std::min(820.0F, page.size.x - 80);
  Vec2 half{190, has_score_ ? 74.0F : 38.0F};
  for (const std::string& verse : memory_) {
    for (const std::string& line : page.wrap(verse, plain(type_size), widest))
      half = {std::max(half.x, page.width(line, plain(type_size)) / 2), half.y + type_size * leading / 2};
  }
  const Vec2 middle{page.size.x / 2, foot + half.y};
  const Colour amber = faded(page.content.palette[Hue::verb], shown);
  page.panel({middle - half - Vec2{30, 0}, middle + half + Vec2{30, 0}}, shown);
  Vec2 at = middle + Vec2{0, half.y - 24};
  page.write(has_score_ && !memory_.empty() ? page.content.texts("memory.title") : level_->name, at,
             carved(19, amber));
  page.rule(at - Vec2{0, 20}, 110, amber);
  at.y -= 48;
  float delay = 0.3F;
  for (const std::string& line : memory_) {
    const float opacity = shown * smooth(static_cast<float>(age_) * seconds_per_tick - delay);
    at.y = page.write_wrapped(line, at, plain(type_size, faded(paper, opacity)), widest);
    delay += 1.3F;
  }
  if (has_score_) draw_score(page, visit, at - Vec2{0, 10}, half.x * 2);
}

}  // namespace rephrased
