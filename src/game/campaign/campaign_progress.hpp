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
  // `presumed` is a district that counts as having its memories.
  CampaignProgress(const Campaign& campaign, const Progress& progress, const LevelFile* presumed = nullptr)
      : campaign_(&campaign), progress_(&progress), presumed_(presumed) {}

  bool has_passed(const LevelFile& level) const;
  bool has_ended() const;
  bool has_visited(const LevelFile& region) const { return progress_->visited.contains(region.key()); }
  bool is_there(const Tenure& tenure) const;
  // Whether the level with this id is passed; or for a district, whether its gate has its memories.
  bool has_achieved(const std::string& id) const;
  Standing standing_of(const LevelFile& level) const;
  // The first lesson that it waits for; null if none.
  SharedLevel lesson_before(const LevelFile& level) const;
  // What a chapter's district's gates count: its levels that are passed. Once he has been through, they have
  // enough.
  int memories_in(int chapter) const;
  // The levels whose memories he has, in the story's order.
  std::vector<SharedLevel> remembered() const;
  // The level whose memory comes with the win of this one, which has been noted; null if none does.
  SharedLevel memory_for(const SharedLevel& won, bool is_first_win) const;
  // Where the goal leads; null outside the campaign. After the last chapter comes the beginning.
  SharedLevel after(const LevelFile& level) const;
  // The district that he may go back to without winning; null in the opening.
  SharedLevel way_out_of(const LevelFile& level) const;

  // The level that he was last in; or if that is gone, as far on as his wins allow.
  SharedLevel place_to_continue() const;

private:
  SharedLevel furthest() const;
  bool has_reached(int chapter) const;
  int count_in(int chapter, const IsPassed& counts) const;
  std::size_t memories_due() const;
  SharedLevel beginning_of(int chapter) const;

  const Campaign* campaign_;
  const Progress* progress_;
  const LevelFile* presumed_;
};

}  // namespace rephrased
