#include "game/hints/region_hint.hpp"

#include <algorithm>

#include "game/campaign/exits.hpp"

namespace rephrased {

namespace {

Hint told(std::string text, int step = last_hint_step) {
  return {{Advice::Kind::plan}, step, std::move(text)};
}

// The open doorways glow, and the first is named.
std::optional<Hint> hint_at_doorways(const VisitView& visit, std::string_view key) {
  std::optional<Hint> hint;
  for (const Doorway& doorway : visit.level()->doorways) {
    const SharedLevel beyond = visit.content().campaign.find(doorway.level);
    if (standing_of(visit, doorway) != Standing::open || visit.content().campaign.is_district(*beyond))
      continue;
    if (!hint) hint = told(visit.content().texts(key, beyond->name));
    if (const std::optional<Footing> place = place_of(visit, doorway)) hint->places.push_back(*place);
  }
  return hint;
}

// Every open doorway may wait for a lesson of an earlier chapter.
Hint hint_at_lesson(const VisitView& visit) {
  const Campaign& campaign = visit.content().campaign;
  for (const CampaignLevel* entry : campaign.course_of(campaign.chapter_of(*visit.level()))) {
    const SharedLevel lesson = visit.campaign_progress().lesson_before(*entry->level);
    if (const SharedLevel district = lesson ? campaign.district_of(*lesson) : nullptr)
      return told(visit.content().texts("hint.go_back", district->name));
  }
  return told(visit.content().texts("hint.doorways"));
}

}  // namespace

Hint region_hint(const VisitView& visit, const std::optional<Hint>& before) {
  const Texts& texts = visit.content().texts;
  const LevelFile& level = *visit.level();
  if (visit.is_raining()) return told(texts("hint.go_down"));
  if (lacks_memories(visit))
    return hint_at_doorways(visit, "hint.doorway_named").value_or(hint_at_lesson(visit));
  if (!visit.rules().level.is_passed && memories_wanted(level.level) > 0 && !level.nudge.empty())
    return before && !level.insight.empty()
               ? told(level.insight + (visit.can_rewind() ? " " + texts("hint.put_back") : ""))
               : told(level.nudge, 0);
  if (std::optional<Hint> hint = hint_at_doorways(visit, "hint.doorway_left")) return *hint;
  const auto secret = std::ranges::find_if(level.lore, [&](const Lore& lore) {
    return lore.kind == Lore::Kind::secret && !visit.notebook().has_found(level, lore);
  });
  if (secret == level.lore.end()) return told(texts("hint.nothing_left"));
  const auto inscription = std::ranges::find(level.lore, secret->told_by, &Lore::id);
  const Cell cell = inscription == level.lore.end() ? secret->cell : inscription->cell;
  Hint hint = told(texts(inscription == level.lore.end() ? "hint.secret" : "hint.inscription"));
  hint.places.push_back({cell, std::max(level.terrain[cell].height, 0)});
  return hint;
}

}  // namespace rephrased
