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
  for (const Chapter& chapter : chapters) {
    if (chapter.closing) every.push_back(chapter.closing);
  }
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
  for (const auto part : {&Chapter::district, &Chapter::closing}) {
    if (const auto chapter = std::ranges::find_if(chapters, is_it, part); chapter != chapters.end())
      return (*chapter).*part;
  }
  return nullptr;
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
  const auto chapter = std::ranges::find_if(chapters, [&level](const Chapter& each) {
    return each.district.get() == &level || each.closing.get() == &level;
  });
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

bool Campaign::is_closing(const LevelFile& level) const {
  return std::ranges::any_of(chapters,
                             [&level](const Chapter& each) { return each.closing.get() == &level; });
}

// What follows the ending lies downstream of the first region, and nothing lies beyond the finale's.
std::optional<Join> Campaign::join_of(const LevelFile& region, Side side) const {
  if (!region.is_region || !is_district(region)) return std::nullopt;
  const auto count = static_cast<int>(chapters.size());
  const int here = chapter_of(region) - 1;
  const int west = side == Side::east ? here : (here + count - 1) % count;
  const Chapter& lower = chapters[west];
  const Chapter& upper = chapters[(west + 1) % count];
  const bool joins =
      west + 1 == count ? lower.is_after_ending : lower.is_after_ending == upper.is_after_ending;
  if (!joins || !lower.district || !upper.district || !lower.district->is_region ||
      !upper.district->is_region)
    return std::nullopt;
  const Cell offset = lower.district->level.goal - Cell{1, upper.district->level.start.y};
  return side == Side::east ? Join{upper.district, offset} : Join{lower.district, offset * -1};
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
