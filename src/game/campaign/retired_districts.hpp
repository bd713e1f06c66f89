// Brings a save from the districts that regions have replaced into those regions, with no way shut that was
// open.
#pragma once

#include "content/campaign.hpp"
#include "saves/progress.hpp"

namespace rephrased {

// Does nothing to a save that has been in a region, or to one whose campaign has none.
void move_into_regions(const Campaign& campaign, Progress& progress);

}  // namespace rephrased
