// On Windows the program has no console of its own, so that the game opens without one.
#pragma once

namespace rephrased {

// Sends what is not redirected to the console that it was started from. Returns whether errors go anywhere.
bool join_console(bool has_arguments);

}  // namespace rephrased
