#include "game/campaign/campaign_progress.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rephrased {

bool CampaignProgress::has_passed(const LevelFile& level) const {
  return progress_->solved.contains(level.key()) || progress_->skipped.contains(level.key());
}

bool CampaignProgress::has_ended() const {
  const auto ends_it = [this](const CampaignLevel& entry) {
    return entry.level->level.is_ending && has_passed(*entry.level);
  };
  return has_passed(*campaign_->finale()) || std::ranges::any_of(campaign_->retired, ends_it);
}

bool CampaignProgress::has_achieved(const std::string& id) const {
  const SharedLevel level = campaign_->find(id);
  if (!level || !campaign_->is_district(*level)) return level && has_passed(*level);
  const int chapter = campaign_->chapter_of(*level);
  const int wanted = memories_wanted(level->level);
  return level.get() == presumed_ ||
         memories_in(chapter) >= (wanted > 0 ? wanted : std::ssize(campaign_->course_of(chapter)));
}

bool CampaignProgress::is_there(const Tenure& tenure) const {
  return (tenure.after.empty() || has_achieved(tenure.after)) &&
         (tenure.until.empty() || !has_achieved(tenure.until));
}

// A save from before there were chapters may have passed a later district, or stand in one.
bool CampaignProgress::has_reached(int chapter) const {
  if (chapter == 1) return true;
  const Chapter& before = campaign_->chapters[chapter - 2];
  if (campaign_->chapters[chapter - 1].is_after_ending && !before.is_after_ending) return has_ended();
  const SharedLevel here = campaign_->find(progress_->level);
  return !before.district || (here && campaign_->chapter_of(*here) >= chapter) ||
         count_in(chapter, [this](const LevelFile& level) { return has_passed(level); }) > 0 ||
         std::ranges::any_of(
             std::span(campaign_->chapters).subspan(chapter - 2),
             [this](const Chapter& each) { return each.district && has_passed(*each.district); });
}

SharedLevel CampaignProgress::lesson_before(const LevelFile& level) const {
  const CampaignLevel* entry = campaign_->entry_of(level);
  if (entry == nullptr) return nullptr;
  const auto lesson =
      std::ranges::find_if(entry->awaited, [this](const SharedLevel& each) { return !has_passed(*each); });
  if (lesson == entry->awaited.end()) return nullptr;
  const SharedLevel earlier = lesson_before(**lesson);
  return earlier ? earlier : *lesson;
}

Standing CampaignProgress::standing_of(const LevelFile& level) const {
  const int chapter = campaign_->chapter_of(level);
  const CampaignLevel* entry = campaign_->entry_of(level);
  const auto shown_if = [](bool is_found) { return is_found ? Standing::open : Standing::hidden; };
  if (entry == nullptr) return shown_if(has_reached(chapter));
  if (progress_->solved.contains(level.key())) return Standing::won;
  if (progress_->skipped.contains(level.key())) return Standing::skipped;
  if (entry->is_hidden && !progress_->found.contains(level.key())) return Standing::hidden;
  if (!entry->is_hidden && progress_->found.contains(level.key())) return Standing::open;
  if (entry->is_optional) return lesson_before(level) ? Standing::shut : Standing::open;
  if (entry->level == campaign_->finale()) {
    const SharedLevel district = campaign_->district_of(level);
    return shown_if(!district || has_passed(*district));
  }
  const std::vector<SharedLevel> open =
      campaign_->open_levels(chapter, [this](const LevelFile& each) { return has_passed(each); });
  return std::ranges::count(open, entry->level) > 0 ? Standing::open : Standing::shut;
}

int CampaignProgress::count_in(int chapter, const IsPassed& counts) const {
  const auto is_counted = [&](const CampaignLevel& entry) {
    return entry.chapter == chapter && counts(*entry.level);
  };
  return static_cast<int>(std::ranges::count_if(campaign_->levels, is_counted) +
                          std::ranges::count_if(campaign_->retired, is_counted));
}

int CampaignProgress::memories_in(int chapter) const {
  const int passed = count_in(chapter, [this](const LevelFile& level) { return has_passed(level); });
  const SharedLevel district = chapter == 0 ? nullptr : campaign_->chapters[chapter - 1].district;
  return district && has_passed(*district) ? std::max(passed, memories_wanted(district->level)) : passed;
}

// A chapter's first comes with its first win, and its last with the win that opens the way on.
std::size_t CampaignProgress::memories_due() const {
  std::size_t due = 0;
  for (int number = 1; number <= std::ssize(campaign_->chapters); ++number) {
    const Chapter& chapter = campaign_->chapters[number - 1];
    const int wins =
        count_in(number, [this](const LevelFile& level) { return progress_->solved.contains(level.key()); });
    const auto enough = chapter.district ? memories_wanted(chapter.district->level)
                                         : std::ssize(campaign_->course_of(number));
    if (wins >= enough) {
      due += chapter.memories.size();
    } else if (wins > 0 && !chapter.memories.empty()) {
      due += 1 + (chapter.memories.size() - 1) * (wins - 1) / (enough - 1);
    }
  }
  return due;
}

std::vector<SharedLevel> CampaignProgress::remembered() const {
  const std::vector<SharedLevel> story = campaign_->story();
  std::vector<SharedLevel> had = story;
  std::erase_if(had,
                [this](const SharedLevel& level) { return !progress_->remembered.contains(level->key()); });
  for (const SharedLevel& level : campaign_->all_and_retired()) {
    const auto is_the_same = [&level](const SharedLevel& other) { return other->memory == level->memory; };
    if (!level->memory.empty() && !campaign_->is_district(*level) &&
        progress_->solved.contains(level->key()) && std::ranges::count(story, level) == 0 &&
        std::ranges::none_of(had, is_the_same))
      had.push_back(level);
  }
  return had;
}

SharedLevel CampaignProgress::memory_for(const SharedLevel& won, bool is_first_win) const {
  const std::vector<SharedLevel> story = campaign_->story();
  if (!won->memory.empty() && std::ranges::count(story, won) == 0) return won;
  const auto is_had = [this](const SharedLevel& level) {
    return progress_->remembered.contains(level->key());
  };
  if (!is_first_win || static_cast<std::size_t>(std::ranges::count_if(story, is_had)) >= memories_due())
    return nullptr;
  return *std::ranges::find_if_not(story, is_had);
}

SharedLevel CampaignProgress::beginning_of(int chapter) const {
  if (chapter > std::ssize(campaign_->chapters)) chapter = 1;
  const SharedLevel& district = campaign_->chapters[chapter - 1].district;
  const std::vector<const CampaignLevel*> course = campaign_->course_of(chapter);
  if (district) return district;
  return course.empty() ? campaign_->finale() : course.front()->level;
}

SharedLevel CampaignProgress::after(const LevelFile& level) const {
  const int chapter = campaign_->chapter_of(level);
  if (chapter == 0) return nullptr;
  const SharedLevel finale = campaign_->finale();
  const bool is_last = chapter == campaign_->chapter_of(*finale);
  if (&level == finale.get() || (is_last && level.level.is_ending)) return beginning_of(chapter + 1);
  SharedLevel district = campaign_->district_of(level);
  const std::vector<const CampaignLevel*> course = campaign_->course_of(chapter);
  const auto here = std::ranges::find(course, campaign_->entry_of(level));
  if (here != course.end() && here + 1 != course.end()) {
    const CampaignLevel* next = *(here + 1);
    if (!district || (campaign_->is_in_opening(*next) && !has_passed(*next->level))) return next->level;
  }
  if (district && district.get() != &level) return district;
  return is_last ? finale : beginning_of(chapter + 1);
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
  if (entry == nullptr ||
      (campaign_->is_in_opening(*entry) && !has_passed(*campaign_->levels[campaign_->opening - 1].level)))
    return nullptr;
  return campaign_->district_of(level);
}

}  // namespace rephrased
