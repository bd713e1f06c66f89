// The campaign: its acts and their districts, the order in which levels open, and the standard that `check`
// holds it to.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "content/levels/level_file.hpp"
#include "content/toml/document.hpp"

namespace rephrased {

inline constexpr std::size_t most_open_levels = 3;

struct CampaignLevel {
  int act = 1;
  SharedLevel level;
  bool is_optional = false;          // A hidden glyph opens it.
  std::vector<SharedLevel> awaited;  // The first meetings of its act that bring its words.
};

struct Act {
  SharedLevel district;  // Its part of the overworld. With none, each goal leads to the next level.
  int median_moves = 0;  // This and the rest are the least that `check` accepts.
  int long_moves = 0;    // Three of its levels take this many.
  int layered = 0;       // Levels in which moves build on one another.
};

// Counts of levels. The first is the most that `check` accepts, and the rest the least.
struct Standard {
  int first_meetings = 0;
  int needing_both = 0;
  int needing_drawing = 0;
  int hidden = 0;
  int overworld_moves = 0;
};

// Whether the player has won or skipped a level.
using IsPassed = std::function<bool(const LevelFile&)>;

struct Campaign {
  std::string file;
  std::vector<CampaignLevel> levels;  // Each act's optional ones follow its others.
  std::vector<Act> acts;
  std::size_t opening = 0;  // So many levels follow one another before the overworld.
  std::optional<Standard> standard;

  // In the order of play, each district after its act's levels.
  std::vector<SharedLevel> all() const;
  // A level or a district; null if there is none.
  SharedLevel find(std::string_view id) const;
  // Null for a district, and for what is outside the campaign.
  const CampaignLevel* entry_of(const LevelFile& level) const;
  // Counted from 1; 0 for what is outside the campaign.
  int act_of(const LevelFile& level) const;
  SharedLevel district_of(const LevelFile& level) const;
  bool is_district(const LevelFile& level) const { return district_of(level).get() == &level; }
  // The last level, to which the last district leads.
  SharedLevel finale() const;
  // Those of an act that its district's doorways offer in turn: all but the optional ones and the finale.
  std::vector<const CampaignLevel*> course_of(int act) const;
  // The first few of the course that are not passed, and wait for nothing.
  std::vector<SharedLevel> open_levels(int act, const IsPassed& is_passed) const;
};

// `load` gives the level with an id, or null.
Campaign read_campaign(const Value& root,
                       const std::function<SharedLevel(const Value&, const std::string&)>& load);

}  // namespace rephrased
