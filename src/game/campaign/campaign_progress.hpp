// How far a player has come through the campaign, and where each way leads from there.
#pragma once

#include <array>
#include <string_view>

#include "base/enums.hpp"
#include "content/campaign.hpp"
#include "saves/progress.hpp"

namespace rephrased {

// Of a level, as its doorway shows it.
enum class Standing : std::uint8_t { hidden, shut, open, skipped, won };

class CampaignProgress {
public:
  // Both must outlive this.
  CampaignProgress(const Campaign& campaign, const Progress& progress)
      : campaign_(&campaign), progress_(&progress) {}

  bool has_passed(const LevelFile& level) const;
  Standing standing_of(const LevelFile& level) const;
  // The levels of an act that are passed, which is what its district's gates count.
  int memories_in(int act) const;
  // Where the goal leads; null outside the campaign. After the finale comes the beginning.
  SharedLevel after(const LevelFile& level) const;
  // The district that he may go back to without winning; null in the opening.
  SharedLevel way_out_of(const LevelFile& level) const;

  // The level that he was last in; or if that is gone, as far on as his wins allow.
  SharedLevel place_to_continue() const;

private:
  SharedLevel furthest() const;
  bool has_reached(int act) const;
  SharedLevel beginning_of(int act) const;

  const Campaign* campaign_;
  const Progress* progress_;
};

}  // namespace rephrased
