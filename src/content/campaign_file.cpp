// Reads campaign.toml, and works out what each level waits for.
#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "content/campaign.hpp"

namespace rephrased {
namespace {

constexpr int largest_count = 1000;

int read_count(const Value& value) {
  return value.integer(0, largest_count).value_or(0);
}

void await(CampaignLevel& entry, const CampaignLevel& first) {
  if (&first != &entry && std::ranges::count(entry.awaited, first.level) == 0)
    entry.awaited.push_back(first.level);
}

bool is_worth_awaiting(const CampaignLevel& entry, const CampaignLevel& first_meeting) {
  return entry.level->mechanics || (!entry.is_optional && first_meeting.chapter == entry.chapter &&
                                    first_meeting.level->trap.text.empty());
}

// An optional level teaches nothing, and may wait for a lesson that comes after it.
void link_lessons(std::vector<CampaignLevel>& levels) {
  std::map<Mechanic, const CampaignLevel*> lessons;
  std::map<WordId, const CampaignLevel*> first_met;
  for (const CampaignLevel& entry : levels) {
    if (entry.is_optional) continue;
    for (const Mechanic mechanic : entry.level->mechanics.value_or(Mechanics{}))
      lessons.try_emplace(mechanic, &entry);
    for (const WordId word : words_in(*entry.level)) first_met.try_emplace(word, &entry);
  }
  for (CampaignLevel& entry : levels) {
    for (const Mechanic mechanic : entry.level->mechanics.value_or(Mechanics{})) {
      const CampaignLevel& lesson = lessons.contains(mechanic) ? *lessons[mechanic] : entry;
      if (&lesson == &entry) entry.new_mechanics.insert(mechanic);
      await(entry, lesson);
    }
    for (const WordId word : words_in(*entry.level)) {
      if (first_met.contains(word) && is_worth_awaiting(entry, *first_met[word]))
        await(entry, *first_met[word]);
    }
  }
}

void mark_hidden_levels(Campaign& campaign) {
  for (const SharedLevel& level : campaign.all()) {
    for (const HiddenGlyph& glyph : level->hidden_glyphs) {
      for (CampaignLevel& entry : campaign.levels)
        entry.is_hidden = entry.is_hidden || (entry.is_optional && entry.level->key() == glyph.opens);
    }
  }
}

void check_doorways(const Value& value, const Campaign& campaign, int chapter) {
  const LevelFile& district = *campaign.chapters[chapter - 1].district;
  for (const CampaignLevel& entry : campaign.levels) {
    const bool has_doorway = std::ranges::count(district.doorways, entry.level->key(), &Doorway::level) > 0;
    if (entry.chapter == chapter && !has_doorway && entry.level != campaign.finale())
      value.fault(fmt::format("the district has no doorway to {}", quote(entry.level->id)));
  }
  for (const Doorway& doorway : district.doorways) {
    if (!campaign.find(doorway.level))
      value.fault(fmt::format("the district has a doorway to {}, which is not in the campaign",
                              quote(doorway.level)));
  }
}

// The two columns that they share must be the same in both.
void check_join(const Value& value, const LevelFile& region, const Join& east) {
  const Ground& ground = region.level.ground;
  if (region.level.goal.x != ground.width() - 1)
    return value.fault(
        fmt::format("to join {}, the region needs its goal in its last column", quote(east.to->id)));
  for (int i = 0; i < 2 * ground.depth(); ++i) {
    const Cell cell{ground.width() - 1 - i % 2, i / 2};
    if (ground.height(cell) != east.to->level.ground.height(cell - east.offset))
      return value.fault(fmt::format("the region's ground at [{}, {}] is not level with that of {}", cell.x,
                                     cell.y, quote(east.to->id)));
  }
}

void check_tenures(const Value& value, const Campaign& campaign, const LevelFile& district) {
  const auto check = [&](const Tenure& tenure) {
    for (const std::string& id : {tenure.after, tenure.until}) {
      if (!id.empty() && !campaign.find(id))
        value.fault(
            fmt::format("something in the district waits for {}, which is not in the campaign", quote(id)));
    }
  };
  for (const Scenery& scenery : district.terrain.scenery) check(scenery.tenure);
  for (const auto& [thing, tenure] : district.tenures) check(tenure);
}

void read_memories(const Value& list, Campaign& campaign, Chapter& chapter) {
  for (const Value& item : list.items()) {
    const std::string id(trim(item.text_or("")));
    const SharedLevel level = campaign.find(id);
    if (!level) {
      item.fault(fmt::format("{} is not in the campaign", quote(id)));
    } else if (const std::vector<SharedLevel> told = campaign.story(); std::ranges::count(told, level) > 0) {
      item.fault(fmt::format("the memory of {} is told twice", quote(id)));
    } else if (!level->memory.empty()) {  // A mod may have put a level with none in its place.
      chapter.memories.push_back(level);
    }
  }
}

// Those of the chapter that was added last.
void read_levels(const Value& table, Campaign& campaign,
                 const std::function<SharedLevel(const Value&)>& read_id) {
  const auto chapter = static_cast<int>(campaign.chapters.size());
  for (const Value& list : {table["levels"].required(), table["optional"], table["retired"]}) {
    std::vector<CampaignLevel>& levels = list.key() == "retired" ? campaign.retired : campaign.levels;
    for (const Value& item : list.items()) {
      if (const SharedLevel level = read_id(item))
        levels.push_back({chapter, level, list.key() == "optional"});
    }
  }
}

// An act that has no chapters is one itself.
std::vector<Value> chapters_of(const Value& act) {
  // Files may have these floors on moves and layers, which are no longer asked for.
  for (const char* floor : {"median_moves", "long_moves", "layered"}) read_count(act[floor]);
  return act["chapter"] ? act["chapter"].items() : std::vector{act};
}

}  // namespace

Campaign read_campaign(const Value& root,
                       const std::function<SharedLevel(const Value&, const std::string&)>& load) {
  Campaign campaign;
  std::set<std::string> ids;
  bool is_whole = true;
  const auto read_id = [&](const Value& value) {
    const std::optional<std::string> id = value.text();
    SharedLevel level = id ? load(value, std::string(trim(*id))) : nullptr;
    if (level && !ids.insert(level->key()).second)
      value.fault(fmt::format("{} is in the campaign twice", quote(*id)));
    is_whole = is_whole && (level || !value);
    return level;
  };
  std::vector<Value> tables;
  int act = 0;
  for (const Value& of_act : root["act"].required().items()) {
    ++act;
    for (const Value& table : chapters_of(of_act)) {
      tables.push_back(table);
      campaign.chapters.push_back({act, read_id(table["district"]), table["after_ending"].flag_or(false)});
      campaign.chapters.back().closing = read_id(table["closing"]);
      table["memories"].texts();  // They are looked up once every level is there.
      read_levels(table, campaign, read_id);
    }
  }
  campaign.opening = std::min<std::size_t>(read_count(root["opening"]), campaign.levels.size());
  if (const Value table = root["standard"]) {
    campaign.standard = {read_count(table["first_meetings"]),  read_count(table["needing_both"]),
                         read_count(table["needing_drawing"]), read_count(table["hidden"]),
                         read_count(table["overworld_moves"]), table["lessons"].flag_or(false),
                         read_count(table["inscriptions"]),    read_count(table["instructions"]),
                         read_count(table["asides"])};
  }
  if (!is_whole) return campaign;
  if (!campaign.finale()) root.fault("the campaign has no levels");
  link_lessons(campaign.levels);
  mark_hidden_levels(campaign);
  for (int chapter = 1; chapter <= std::ssize(tables); ++chapter) {
    const Value& table = tables[chapter - 1];
    if (const SharedLevel& district = campaign.chapters[chapter - 1].district) {
      check_doorways(table["district"], campaign, chapter);
      check_tenures(table["district"], campaign, *district);
      if (const std::optional<Join> east = campaign.join_of(*district, Side::east))
        check_join(table["district"], *district, *east);
    }
    read_memories(table["memories"], campaign, campaign.chapters[chapter - 1]);
  }
  return campaign;
}

}  // namespace rephrased
