// The campaign: its chapters and their districts, the order in which levels open, and the standard that
// `check` holds it to.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "content/levels/level_file.hpp"
#include "content/toml/document.hpp"

namespace rephrased {

// Of the levels that do not state their rules, and so cannot wait for just their lessons.
inline constexpr std::size_t most_open_levels = 3;

struct CampaignLevel {
  int chapter = 1;
  SharedLevel level;
  bool is_optional = false;
  bool is_hidden = false;            // Until a glyph that opens it is woken.
  Mechanics new_mechanics;           // Those that it is the first to use.
  std::vector<SharedLevel> awaited;  // The lessons for its rules, and the first meetings with its words.
};

struct Chapter {
  int act = 1;
  SharedLevel district;  // Its part of the overworld. With none, each goal leads to the next level.
  bool is_after_ending = false;
  std::vector<SharedLevel> memories;  // The levels whose memories its wins bring back, in the story's order.
  SharedLevel closing;                // In which the last of those is walked through.
};

// Two regions that Sol walks between. `offset` is where the other's first cell lies in this one.
struct Join {
  SharedLevel to;
  Cell offset;
};

enum class Side : std::uint8_t { west, east };

// Counts of levels. The first is the most that `check` accepts, and the rest the least.
struct Standard {
  int first_meetings = 0;
  int needing_both = 0;
  int needing_drawing = 0;
  int hidden = 0;
  int overworld_moves = 0;
  bool has_lessons = false;  // Its levels have roles, and are held to them.
  int inscriptions = 0;
  int instructions = 0;  // Secrets that an inscription tells of.
  int asides = 0;
};

// Whether the player has won or skipped a level.
using IsPassed = std::function<bool(const LevelFile&)>;

struct Campaign {
  std::string file;
  std::vector<CampaignLevel> levels;  // Each chapter's optional ones follow its others.
  // No way leads to these, but a save may stand in one, or have won it.
  std::vector<CampaignLevel> retired;
  std::vector<Chapter> chapters;
  std::size_t opening = 0;  // So many levels follow one another before the overworld.
  std::optional<Standard> standard;

  // In the order of play, each district after its chapter's levels.
  std::vector<SharedLevel> all() const;
  // With the chapters' closings too.
  std::vector<SharedLevel> all_and_retired() const;
  // A level, retired or not, or a district; null if there is none.
  SharedLevel find(std::string_view id) const;
  // Null for a district, and for what is outside the campaign.
  const CampaignLevel* entry_of(const LevelFile& level) const;
  // Counted from 1; 0 for what is outside the campaign.
  int chapter_of(const LevelFile& level) const;
  int act_of(const LevelFile& level) const;
  SharedLevel district_of(const LevelFile& level) const;
  bool is_district(const LevelFile& level) const { return district_of(level).get() == &level; }
  bool is_closing(const LevelFile& level) const;
  std::optional<Join> join_of(const LevelFile& region, Side side) const;
  bool is_in_opening(const CampaignLevel& entry) const;
  // The story's last level, to which its last district leads.
  SharedLevel finale() const;
  // Those of a chapter that its district's doorways offer in turn: all but the optional ones and the finale.
  std::vector<const CampaignLevel*> course_of(int chapter) const;
  // Those of the course that are not passed, and wait for nothing.
  std::vector<SharedLevel> open_levels(int chapter, const IsPassed& is_passed) const;
  // The chapters' memories, in the order that they are told.
  std::vector<SharedLevel> story() const;
};

// `load` gives the level with an id, or null.
Campaign read_campaign(const Value& root,
                       const std::function<SharedLevel(const Value&, const std::string&)>& load);

}  // namespace rephrased
