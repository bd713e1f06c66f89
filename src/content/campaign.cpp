#include "content/campaign.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rephrased {

std::vector<SharedLevel> Campaign::all() const {
  std::vector<SharedLevel> all;
  for (int chapter = 1; chapter <= std::ssize(chapters); ++chapter) {
    for (const CampaignLevel& entry : levels) {
      if (entry.chapter == chapter) all.push_back(entry.level);
    }
    if (chapters[chapter - 1].district) all.push_back(chapters[chapter - 1].district);
  }
  return all;
}

std::vector<SharedLevel> Campaign::all_and_retired() const {
  std::vector<SharedLevel> every = all();
  for (const CampaignLevel& entry : retired) every.push_back(entry.level);
  return every;
}

SharedLevel Campaign::find(std::string_view id) const {
  const auto is_it = [name = to_lower(id)](const SharedLevel& level) {
    return level && level->key() == name;
  };
  for (const auto* list : {&levels, &retired}) {
    if (const auto entry = std::ranges::find_if(*list, is_it, &CampaignLevel::level); entry != list->end())
      return entry->level;
  }
  const auto chapter = std::ranges::find_if(chapters, is_it, &Chapter::district);
  return chapter == chapters.end() ? nullptr : chapter->district;
}

const CampaignLevel* Campaign::entry_of(const LevelFile& level) const {
  for (const auto* list : {&levels, &retired}) {
    const auto entry =
        std::ranges::find(*list, &level, [](const CampaignLevel& each) { return each.level.get(); });
    if (entry != list->end()) return &*entry;
  }
  return nullptr;
}

int Campaign::chapter_of(const LevelFile& level) const {
  if (const CampaignLevel* entry = entry_of(level)) return entry->chapter;
  const auto chapter =
      std::ranges::find(chapters, &level, [](const Chapter& each) { return each.district.get(); });
  return chapter == chapters.end() ? 0 : static_cast<int>(chapter - chapters.begin()) + 1;
}

int Campaign::act_of(const LevelFile& level) const {
  const int chapter = chapter_of(level);
  return chapter == 0 ? 0 : chapters[chapter - 1].act;
}

SharedLevel Campaign::district_of(const LevelFile& level) const {
  const int chapter = chapter_of(level);
  return chapter == 0 ? nullptr : chapters[chapter - 1].district;
}

bool Campaign::is_in_opening(const CampaignLevel& entry) const {
  return std::ranges::count(std::span(levels).first(opening), entry.level, &CampaignLevel::level) > 0;
}

SharedLevel Campaign::finale() const {
  const auto last = std::find_if(levels.rbegin(), levels.rend(), [this](const CampaignLevel& entry) {
    return !entry.is_optional && !chapters[entry.chapter - 1].is_after_ending;
  });
  return last == levels.rend() ? nullptr : last->level;
}

std::vector<const CampaignLevel*> Campaign::course_of(int chapter) const {
  std::vector<const CampaignLevel*> course;
  const SharedLevel last = finale();
  for (const CampaignLevel& entry : levels) {
    if (entry.chapter == chapter && !entry.is_optional && entry.level != last) course.push_back(&entry);
  }
  return course;
}

std::vector<SharedLevel> Campaign::open_levels(int chapter, const IsPassed& is_passed) const {
  std::vector<SharedLevel> open;
  const auto is_behind = [&is_passed](const SharedLevel& level) { return is_passed(*level); };
  for (const CampaignLevel* entry : course_of(chapter)) {
    if (is_behind(entry->level) || !std::ranges::all_of(entry->awaited, is_behind)) continue;
    if (entry->level->mechanics || open.size() < most_open_levels) open.push_back(entry->level);
    if (is_in_opening(*entry)) break;
  }
  return open;
}

std::vector<SharedLevel> Campaign::story() const {
  std::vector<SharedLevel> told;
  for (const Chapter& chapter : chapters)
    told.insert(told.end(), chapter.memories.begin(), chapter.memories.end());
  return told;
}

}  // namespace rephrased
