#include "ui/drawing/tablet_view.hpp"

#include "game/lore/names.hpp"

namespace rephrased {

void TabletView::observe(const VisitView& visit) {
  match_glow_ = std::max(match_glow_ - seconds_per_tick, 0.0F);
  spark_ = std::max(spark_ - 2.5F * seconds_per_tick, 0.0F);
  reject_ticks_ = std::max(reject_ticks_ - 1, 0);
  for (const Notice& notice : visit.notices()) {
    if (notice.kind == Notice::Kind::stroke_inked) spark_ = 1;
    if (notice.kind == Notice::Kind::rejected) reject_ticks_ = reject_blinks * blink_ticks;
    if (notice.kind != Notice::Kind::recognised) continue;
    matched_ = notice.drawing;
    match_glow_ = 1;
  }
}

void TabletView::draw(const Page& page, const VisitView& visit, float seconds) const {
  if (!visit.is_on_tablet()) return;
  const MindDrawing& drawing = *visit.drawing();
  const Strokes parked = visit.parked_shape();
  skin(page, {.tablet = *drawing.tablet(),
              .corner = popup_corner(page.content.tuning.tablet_geometry, page.size),
              .ghost = page.content.words.tablet.of(drawing.ghost()),
              .parked = parked,
              .matched = matched_,
              .name = name_for(visit, parked.any() ? visit.world().waiting->word : drawing.ghost()),
              .match_glow = match_glow_,
              .spark = spark_,
              .rejected = reject_ticks_ > 0 && !is_blinked_off(reject_ticks_),
              .seconds = seconds});
}

}  // namespace rephrased
