// Files that were plainly meant to be part of a mod, and that nothing reads where they are.
#pragma once

#include "base/file.hpp"

namespace rephrased {

// Each is a warning that says what to do.
Faults find_misplaced_in_mod(const Path& mod);
// Those that lie loose in the folder that mods are dropped in.
Faults find_misplaced_beside_mods(const Path& folder);

bool is_archive(const Path& file);

}  // namespace rephrased
