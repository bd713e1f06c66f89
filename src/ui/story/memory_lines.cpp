#include "ui/story/memory_lines.hpp"

namespace rephrased {

void MemoryLines::observe(const VisitView& visit) {
  const SharedLevel wanted = visit.memory_showing();
  if (shown_.now() == 0 || (wanted && wanted != level_)) age_ = 0;
  if (wanted || shown_.now() == 0) level_ = wanted;
  ++age_;
  shown_.follow(wanted != nullptr, 30);
}

void MemoryLines::draw(const Page& page, float foot) const {
  if (!level_) return;
  const Type type = plain(page.size.y > 520 ? 26 : 19);
  const float widest = std::min(860.0F, page.size.x - 60);
  Vec2 at{page.size.x / 2, foot + (page.size.y > 520 ? 50.0F : 0)};
  for (const std::string& line : level_->memory)
    at.y += static_cast<float>(page.wrap(line, type, widest).size()) * type.size * leading;
  // A mod's memory may have no tableau to darken the level.
  if (!page.content.tableaux.contains(level_->key())) page.dim(0.85F * shown_.now());
  float seconds = static_cast<float>(age_) * seconds_per_tick - 0.4F;
  for (const std::string& line : level_->memory) {
    at.y =
        page.write_wrapped(line, at, plain(type.size, faded(paper, shown_.now() * smooth(seconds))), widest);
    seconds -= 1.3F;
  }
}

}  // namespace rephrased
