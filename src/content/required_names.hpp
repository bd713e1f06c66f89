// The models, places, sounds and strings that code asks for by name, where no record or level does.
#pragma once

#include "content/content.hpp"

namespace rephrased {

void check_essentials(const Content& content, Faults& faults);

}  // namespace rephrased
