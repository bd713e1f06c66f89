#include "tools/region_check.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "solver/walking/reach.hpp"
#include "solver/walking/route.hpp"
#include "tools/course.hpp"
#include "tools/playthrough.hpp"
#include "world/sol/hand.hpp"
#include "world/sol/space.hpp"

namespace rephrased {

namespace {

// Only `with_wins` has the region been mended.
Progress progress_in(const Campaign& campaign, const LevelFile& region, bool with_wins) {
  Progress progress;
  for (const CampaignLevel& entry : campaign.levels) {
    if (entry.is_optional) progress.found.insert(entry.level->key());
    if (with_wins && entry.chapter == campaign.chapter_of(region))
      progress.skipped.insert(entry.level->key());
  }
  return progress;
}

class RegionChecker {
public:
  RegionChecker(const Content& content, const SharedLevel& region, Faults& faults)
      : content_(content),
        region_(region),
        faults_(faults),
        met_(words_met_in(content.campaign, content.campaign.chapter_of(*region))) {}

  Measure examine() {
    Level shut = region_->level;
    shut.memories = 0;
    shut.has_story_ended = false;
    const std::shared_ptr<const Rules> rules = rules_for(content_, shut);
    const World world = begin(*rules);
    const std::set<Footing> footings = round_trips(*rules, world);
    for (const Doorway& doorway : region_->doorways)
      examine(doorway, footings.contains(lowest_footing(*rules, world, doorway.cell)));
    for (const HiddenGlyph& glyph : region_->hidden_glyphs) {
      if (std::ranges::none_of(footings, [&](Footing from) {
            return is_in_reach(*rules, world, from, {Fixture::Kind::rune, glyph.rune});
          }))
        report(1, "Sol cannot walk to a hidden glyph and back");
    }
    for (const Lore& lore : region_->lore) examine(lore, footings);
    if (memories_wanted(shut) > 0 && footings.contains(lowest_footing(*rules, world, shut.goal)))
      report(1, "the goal can be walked to while the gate is shut");
    examine_way_down();
    return {.level = region_, .moves = examine_way_on(), .shortest = {region_->id}};
  }

private:
  void report(int line, const std::string& cause) { faults_.push_back({region_->file, line, cause}); }

  // Nothing, if it gets stuck.
  std::optional<Playthrough> play(const LevelScript& script, bool with_wins,
                                  const std::set<WordId>* met = nullptr) {
    Progress progress = progress_in(content_.campaign, *region_, with_wins);
    Playthrough played = play_through(content_, region_, script, std::move(progress));
    if (played.fault) faults_.push_back(*played.fault);
    for (const WordId word : played.drawn_unseen) {
      if (met != nullptr && !met->contains(word))
        report(script.line, fmt::format("the solution draws {}, which the player may not have met",
                                        content_.words.lexicon[word].name));
    }
    return played.fault ? std::nullopt : std::optional(std::move(played));
  }

  int examine_way_on() {
    int moves = 0;
    for (const bool with_wins : {false, true}) {
      const std::optional<Playthrough> played =
          play(region_->solution, with_wins, with_wins ? nullptr : &met_.at_gate);
      if (!played) break;
      moves = played->moves;
      if (!played->world.won)
        report(region_->solution.line,
               fmt::format("the solution does not end on the goal, with {} of the region mended",
                           with_wins ? "all" : "none"));
    }
    return moves;
  }

  // After the ending he walks down through it, perhaps as it was at first.
  void examine_way_down() {
    Level passed = region_->level;
    passed.is_passed = true;
    passed.start = passed.goal + Cell{-1, 0};
    for (const auto& [thing, tenure] : region_->tenures) {
      if (tenure.after == region_->key() || tenure.until == region_->key())
        passed.things[index_of(thing)].is_absent = tenure.after.empty();
    }
    const std::shared_ptr<const Rules> rules = rules_for(content_, passed);
    const bool joins_west = content_.campaign.join_of(*region_, Side::west).has_value();
    const Cell end = joins_west ? Cell{0, region_->level.start.y} : region_->level.start;
    if (passed.ground.is_void(passed.start) ||
        !find_route(*rules, begin(*rules), [end](Footing at) { return at.cell == end; }))
      report(1,
             "with the gate open and nothing said, Sol cannot walk back from the cell west of the goal to "
             "the start");
  }

  void examine(const Doorway& doorway, bool can_be_walked_to) {
    const CampaignLevel* entry = content_.campaign.entry_of(*content_.campaign.find(doorway.level));
    const bool is_optional = entry != nullptr && entry->is_optional;
    if (doorway.solution.text.empty()) {
      if (!can_be_walked_to || doorway.thing != ThingId::none)
        report(1, fmt::format("Sol cannot walk to the doorway to {} and back, and it has no solution",
                              quote(doorway.level)));
    } else if (const auto played =
                   play(doorway.solution, is_optional, is_optional ? nullptr : &met_.on_coming);
               played && played->doorway != doorway.level) {
      report(doorway.solution.line,
             fmt::format("the solution does not end at the doorway to {}", quote(doorway.level)));
    }
  }

  void examine(const Lore& lore, const std::set<Footing>& footings) {
    const std::vector<WordId>& voice = *region_->level.voice;
    if (lore.sentence && lore.words.size() == 2 && std::ranges::any_of(lore.words, [&](WordId word) {
          return content_.words.lexicon[word].needs_bell && std::ranges::count(voice, word) == 0;
        }))
      report(1, fmt::format("the sentence of {} is not heard here", quote(lore.id)));
    if (lore.kind != Lore::Kind::secret) return;
    if (!lore.sentence && std::ranges::count(footings, lore.cell, &Footing::cell) > 0)
      report(lore.solution.line, fmt::format("the secret {} can be walked to", quote(lore.id)));
    if (const auto played = play(lore.solution, true);
        played && !played->progress.lore.contains(region_->key_of(lore)))
      report(lore.solution.line, fmt::format("the solution does not find the secret {}", quote(lore.id)));
  }

  const Content& content_;
  const SharedLevel& region_;
  Faults& faults_;
  const WordsMet met_;
};

}  // namespace

Measure check_region(const Content& content, const SharedLevel& region, Faults& faults) {
  return RegionChecker(content, region, faults).examine();
}

}  // namespace rephrased
