#include "game/menus/story_rows.hpp"

#include <algorithm>

#include "game/lore/finds.hpp"
#include "game/lore/names.hpp"

namespace rephrased {

int count_hidden(const VisitView& visit, const LevelFile& region) {
  const auto is_secret = [&](const Lore& lore) {
    return lore.kind == Lore::Kind::secret && !visit.notebook().has_found(region, lore);
  };
  const auto is_unwoken = [&](const HiddenGlyph& glyph) {
    return !glyph.opens.empty() && !visit.notebook().progress().found.contains(glyph.opens);
  };
  return static_cast<int>(std::ranges::count_if(region.lore, is_secret) +
                          std::ranges::count_if(region.hidden_glyphs, is_unwoken));
}

std::vector<MenuRow> map_rows(const VisitView& visit) {
  const Campaign& campaign = visit.content().campaign;
  const Texts& texts = visit.content().texts;
  const CampaignProgress come = visit.campaign_progress();
  std::vector<MenuRow> rows;
  for (int chapter = 1; chapter <= std::ssize(campaign.chapters); ++chapter) {
    const SharedLevel& region = campaign.chapters[chapter - 1].district;
    if (!region || !come.has_visited(*region)) continue;
    int won = 0;
    int shown = 0;
    for (const CampaignLevel& entry : campaign.levels) {
      const Standing standing = entry.chapter == chapter ? come.standing_of(*entry.level) : Standing::hidden;
      won += standing == Standing::won ? 1 : 0;
      shown += standing == Standing::hidden ? 0 : 1;
    }
    const int hidden = count_hidden(visit, *region);
    rows.insert(campaign.chapters[chapter - 1].is_after_ending ? rows.begin() : rows.end(),
                MenuRow{.key = region->id,
                        .label = region->name,
                        .value = fmt::format("{} / {}", won, shown),
                        .about = hidden == 0 ? texts("map.nothing_hidden")
                                             : texts("map.hidden", fmt::to_string(hidden)),
                        .command = MenuCommand::travel,
                        .slot = chapter});
  }
  return rows;
}

std::vector<MenuRow> inscription_rows(const VisitView& visit) {
  std::vector<MenuRow> rows;
  for (const SharedLevel& level : visit.content().campaign.all()) {
    for (const Lore& lore : level->lore) {
      if (lore.kind != Lore::Kind::inscription || !visit.notebook().has_found(*level, lore)) continue;
      rows.push_back(
          {.key = level->key_of(lore),
           .label = spell_for(visit, lore.words),
           .value = level->name,
           .about = can_read(visit, lore) ? fmt::format("{} {}", lore.about, lore.text) : lore.about});
    }
  }
  return rows;
}

SharedLevel lesson_for(const Campaign& campaign, Mechanic rule) {
  const auto lesson = std::ranges::find_if(
      campaign.levels, [rule](const CampaignLevel& entry) { return entry.new_mechanics.contains(rule); });
  return lesson == campaign.levels.end() ? nullptr : lesson->level;
}

std::vector<MenuRow> rule_rows(const VisitView& visit) {
  const Texts& texts = visit.content().texts;
  std::vector<MenuRow> rows;
  for (const CampaignLevel& entry : visit.content().campaign.levels) {
    if (!visit.notebook().progress().solved.contains(entry.level->key())) continue;
    for (const Mechanic rule : entry.new_mechanics) {
      const std::string name(enum_name(rule));
      rows.push_back({.key = name,
                      .label = texts("rule_name." + name),
                      .value = entry.level->name,
                      .about = texts("rule." + name),
                      .opens = Screen::replay,
                      .slot = static_cast<int>(rule)});
    }
  }
  return rows;
}

}  // namespace rephrased
