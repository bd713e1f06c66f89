#include "game/campaign/retired_districts.hpp"

#include <algorithm>

#include "game/campaign/campaign_progress.hpp"

namespace rephrased {

namespace {

void pass_regions_before(int chapter, const Campaign& campaign, Progress& progress) {
  for (const Chapter& each : std::span(campaign.chapters).first(chapter - 1)) {
    if (!each.district) continue;
    progress.visited.insert(each.district->key());
    if (!progress.solved.contains(each.district->key())) progress.skipped.insert(each.district->key());
  }
}

// The first district's first doorways are those of the opening.
bool has_left_the_opening(const LevelFile& first, const Campaign& campaign, const CampaignProgress& come) {
  return std::ranges::all_of(
      std::span(first.doorways).first(std::min(campaign.opening, first.doorways.size())),
      [&come](const Doorway& doorway) { return come.has_achieved(doorway.level); });
}

// The map leads to wherever they are now. Returns how many were passed.
int keep_doorways_open(const LevelFile& district, const Campaign& campaign, Progress& progress) {
  const CampaignProgress come(campaign, progress);
  int passed = 0;
  std::size_t open = 0;
  for (const Doorway& doorway : district.doorways) {
    const SharedLevel level = campaign.find(doorway.level);
    if (!level || !level->doorways.empty()) continue;
    const bool is_hidden = std::ranges::count(district.hidden_glyphs, doorway.level, &HiddenGlyph::opens) > 0;
    if (come.has_passed(*level)) {
      ++passed;
    } else if (is_hidden ? progress.found.contains(doorway.level) : ++open <= most_open_levels) {
      progress.found.insert(doorway.level);
    } else {
      continue;
    }
    const bool is_retired = std::ranges::count(campaign.retired, level, &CampaignLevel::level) > 0;
    if (const SharedLevel region = campaign.district_of(*level); region && !is_retired)
      progress.visited.insert(region->key());
  }
  return passed;
}

}  // namespace

void move_into_regions(const Campaign& campaign, Progress& progress) {
  if (!progress.visited.empty() || !progress.copied_to) return;
  const CampaignProgress come(campaign, progress);
  bool is_reached = false;
  bool has_districts = false;
  for (const CampaignLevel& entry : campaign.retired) {
    const LevelFile& district = *entry.level;
    const SharedLevel region = campaign.district_of(district);
    if (district.doorways.empty() || !region || !region->is_region) continue;
    if (!std::exchange(has_districts, true)) is_reached = has_left_the_opening(district, campaign, come);
    const bool stands_in_it = progress.level == district.key();
    if (stands_in_it) progress.level = region->key();
    if (!is_reached && !stands_in_it && !come.has_passed(district)) continue;
    pass_regions_before(entry.chapter, campaign, progress);
    progress.visited.insert(region->key());
    is_reached = keep_doorways_open(district, campaign, progress) >= memories_wanted(district.level) ||
                 come.has_passed(district);
  }
  if (has_districts && is_reached)
    pass_regions_before(campaign.chapter_of(*campaign.finale()) + 1, campaign, progress);
}

}  // namespace rephrased
