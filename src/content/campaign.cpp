#include "content/campaign.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace rephrased {

namespace {

constexpr int largest_count = 1000;

int read_count(const Value& value) {
  return value.integer(0, largest_count).value_or(0);
}

void link_first_meetings(std::vector<CampaignLevel>& levels) {
  std::map<WordId, const CampaignLevel*> first_met;
  for (CampaignLevel& entry : levels) {
    if (entry.is_optional) continue;
    for (const WordId word : words_in(*entry.level)) {
      const CampaignLevel& first = *first_met.try_emplace(word, &entry).first->second;
      if (&first != &entry && first.act == entry.act && first.level->trap.text.empty() &&
          std::ranges::count(entry.awaited, first.level) == 0)
        entry.awaited.push_back(first.level);
    }
  }
}

void check_doorways(const Value& value, const Campaign& campaign, int act) {
  const LevelFile& district = *campaign.acts[act - 1].district;
  for (const CampaignLevel& entry : campaign.levels) {
    const bool has_doorway =
        std::ranges::count(district.doorways, to_lower(entry.level->id), &Doorway::level) > 0;
    if (entry.act == act && !has_doorway && entry.level != campaign.finale())
      value.fault(fmt::format("the district has no doorway to {}", quote(entry.level->id)));
  }
  for (const Doorway& doorway : district.doorways) {
    if (!campaign.find(doorway.level))
      value.fault(fmt::format("the district has a doorway to {}, which is not in the campaign",
                              quote(doorway.level)));
  }
}

}  // namespace

std::vector<SharedLevel> Campaign::all() const {
  std::vector<SharedLevel> all;
  for (int act = 1; act <= std::ssize(acts); ++act) {
    for (const CampaignLevel& entry : levels) {
      if (entry.act == act) all.push_back(entry.level);
    }
    if (acts[act - 1].district) all.push_back(acts[act - 1].district);
  }
  return all;
}

SharedLevel Campaign::find(std::string_view id) const {
  const auto is_it = [name = to_lower(id)](const SharedLevel& level) {
    return level && to_lower(level->id) == name;
  };
  if (const auto entry = std::ranges::find_if(levels, is_it, &CampaignLevel::level); entry != levels.end())
    return entry->level;
  const auto act = std::ranges::find_if(acts, is_it, &Act::district);
  return act == acts.end() ? nullptr : act->district;
}

const CampaignLevel* Campaign::entry_of(const LevelFile& level) const {
  const auto entry =
      std::ranges::find(levels, &level, [](const CampaignLevel& each) { return each.level.get(); });
  return entry == levels.end() ? nullptr : &*entry;
}

int Campaign::act_of(const LevelFile& level) const {
  if (const CampaignLevel* entry = entry_of(level)) return entry->act;
  const auto act = std::ranges::find(acts, &level, [](const Act& each) { return each.district.get(); });
  return act == acts.end() ? 0 : static_cast<int>(act - acts.begin()) + 1;
}

SharedLevel Campaign::district_of(const LevelFile& level) const {
  const int act = act_of(level);
  return act == 0 ? nullptr : acts[act - 1].district;
}

SharedLevel Campaign::finale() const {
  const auto last = std::find_if(levels.rbegin(), levels.rend(),
                                 [](const CampaignLevel& entry) { return !entry.is_optional; });
  return last == levels.rend() ? nullptr : last->level;
}

std::vector<const CampaignLevel*> Campaign::course_of(int act) const {
  std::vector<const CampaignLevel*> course;
  const SharedLevel last = finale();
  for (const CampaignLevel& entry : levels) {
    if (entry.act == act && !entry.is_optional && entry.level != last) course.push_back(&entry);
  }
  return course;
}

std::vector<SharedLevel> Campaign::open_levels(int act, const IsPassed& is_passed) const {
  std::vector<SharedLevel> open;
  const auto is_behind = [&is_passed](const SharedLevel& level) { return is_passed(*level); };
  for (const CampaignLevel* entry : course_of(act)) {
    if (is_behind(entry->level) || !std::ranges::all_of(entry->awaited, is_behind)) continue;
    open.push_back(entry->level);
    if (open.size() == most_open_levels || entry < levels.data() + opening) break;
  }
  return open;
}

Campaign read_campaign(const Value& root,
                       const std::function<SharedLevel(const Value&, const std::string&)>& load) {
  Campaign campaign;
  std::set<std::string> ids;
  bool is_whole = true;
  const auto read_id = [&](const Value& value) {
    const std::optional<std::string> id = value.text();
    SharedLevel level = id ? load(value, std::string(trim(*id))) : nullptr;
    if (level && !ids.insert(to_lower(level->id)).second)
      value.fault(fmt::format("{} is in the campaign twice", quote(*id)));
    is_whole = is_whole && (level || !value);
    return level;
  };
  const std::vector<Value> tables = root["act"].required().items();
  for (const Value& table : tables) {
    campaign.acts.push_back({read_id(table["district"]), read_count(table["median_moves"]),
                             read_count(table["long_moves"]), read_count(table["layered"])});
    for (const Value& list : {table["levels"].required(), table["optional"]}) {
      for (const Value& item : list.items()) {
        if (const SharedLevel level = read_id(item))
          campaign.levels.push_back(
              {static_cast<int>(campaign.acts.size()), level, list.key() == "optional"});
      }
    }
  }
  campaign.opening = std::min<std::size_t>(read_count(root["opening"]), campaign.levels.size());
  if (const Value table = root["standard"]) {
    campaign.standard = {read_count(table["first_meetings"]), read_count(table["needing_both"]),
                         read_count(table["needing_drawing"]), read_count(table["hidden"]),
                         read_count(table["overworld_moves"])};
  }
  if (!is_whole) return campaign;
  if (!campaign.finale()) root.fault("the campaign has no levels");
  link_first_meetings(campaign.levels);
  for (int act = 1; act <= std::ssize(tables); ++act) {
    if (campaign.acts[act - 1].district) check_doorways(tables[act - 1]["district"], campaign, act);
  }
  return campaign;
}

}  // namespace rephrased
