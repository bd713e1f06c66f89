#include "game/campaign/campaign_progress.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rephrased {

bool CampaignProgress::has_passed(const LevelFile& level) const {
  return progress_->solved.contains(level.key()) || progress_->skipped.contains(level.key());
}

bool CampaignProgress::has_reached(int act) const {
  const SharedLevel before = act > 1 ? campaign_->acts[act - 2].district : nullptr;
  return !before || has_passed(*before) || memories_in(act) > 0;
}

Standing CampaignProgress::standing_of(const LevelFile& level) const {
  const int act = campaign_->act_of(level);
  const CampaignLevel* entry = campaign_->entry_of(level);
  const auto shown_if = [](bool is_found) { return is_found ? Standing::open : Standing::hidden; };
  if (entry == nullptr) return shown_if(has_reached(act));
  if (progress_->solved.contains(level.key())) return Standing::won;
  if (progress_->skipped.contains(level.key())) return Standing::skipped;
  if (entry->is_optional) return shown_if(progress_->found.contains(level.key()));
  if (entry->level == campaign_->finale()) return shown_if(has_reached(act + 1));
  const std::vector<SharedLevel> open =
      campaign_->open_levels(act, [this](const LevelFile& each) { return has_passed(each); });
  return std::ranges::count(open, entry->level) > 0 ? Standing::open : Standing::shut;
}

int CampaignProgress::memories_in(int act) const {
  return static_cast<int>(std::ranges::count_if(campaign_->levels, [&](const CampaignLevel& entry) {
    return entry.act == act && has_passed(*entry.level);
  }));
}

SharedLevel CampaignProgress::beginning_of(int act) const {
  const SharedLevel& district = campaign_->acts[act - 1].district;
  const std::vector<const CampaignLevel*> course = campaign_->course_of(act);
  if (district) return district;
  return course.empty() ? campaign_->finale() : course.front()->level;
}

SharedLevel CampaignProgress::after(const LevelFile& level) const {
  const int act = campaign_->act_of(level);
  if (act == 0) return nullptr;
  if (&level == campaign_->finale().get()) return beginning_of(1);
  SharedLevel district = campaign_->district_of(level);
  const std::vector<const CampaignLevel*> course = campaign_->course_of(act);
  const auto here = std::ranges::find(course, campaign_->entry_of(level));
  if (here != course.end() && here + 1 != course.end()) {
    const CampaignLevel* next = *(here + 1);
    if (!district || (next < campaign_->levels.data() + campaign_->opening && !has_passed(*next->level)))
      return next->level;
  }
  if (district && district.get() != &level) return district;
  return act == std::ssize(campaign_->acts) ? campaign_->finale() : beginning_of(act + 1);
}

SharedLevel CampaignProgress::furthest() const {
  const std::vector<SharedLevel> all = campaign_->all();
  const auto last =
      std::find_if(all.rbegin(), all.rend(), [this](const SharedLevel& level) { return has_passed(*level); });
  if (last == all.rend()) return campaign_->levels.front().level;
  return *last == campaign_->finale() ? *last : after(**last);
}

SharedLevel CampaignProgress::place_to_continue() const {
  const SharedLevel saved = campaign_->find(progress_->level);
  return saved ? saved : furthest();
}

SharedLevel CampaignProgress::way_out_of(const LevelFile& level) const {
  const CampaignLevel* entry = campaign_->entry_of(level);
  const CampaignLevel* opening_end = campaign_->levels.data() + campaign_->opening;
  if (entry == nullptr || (entry < opening_end && !has_passed(*(opening_end - 1)->level))) return nullptr;
  return campaign_->district_of(level);
}

}  // namespace rephrased
