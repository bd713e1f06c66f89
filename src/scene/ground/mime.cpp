#include "scene/ground/mime.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "frame/easing.hpp"
#include "mesh/shaper.hpp"

namespace rephrased {

Mime mime_of(std::string_view verb, float seconds) {
  const float amount = swell(seconds, 0, 0.5F, mime_seconds, 0.8F);
  const auto is = [verb](std::string_view names) { return std::ranges::count(split_words(names), verb) > 0; };
  const auto share = [&](std::string_view names) { return is(names) ? amount : 0.0F; };
  const float pace = is("ACCELERATE") ? 9 : is("SLOW") ? 1 : is("REVERSE") ? -3 : 3;
  const float slide = share("SEEK ACCELERATE SLOW REVERSE") * 0.45F * std::sin(seconds * pace);
  const float spin = is("ROTATE") ? 360 * smooth(seconds / mime_seconds) : 0;
  // Every verb begins with a start, so that even one with no look of its own is seen to be heard.
  const float start =
      5 * std::sin(seconds * 24) * swell(seconds, 0, 0.05F, is("DANGEROUS") ? mime_seconds : 0.6F, 0.5F);
  const float size = 1 + 0.35F * share("ENLARGE MATURE") - 0.45F * share("SHRINK REGRESS");
  const float lift = share("FLOAT") * (1.2F + 0.1F * std::sin(seconds * 3));
  return {{.transform =
               placed({0, lift, slide}, {0, spin, start}, size * glm::vec3(1 + 0.25F * share("OPEN"), 1, 1)),
           .tint = is("DANGEROUS") ? faded(rgb(0xff4040), 0.4F * amount)
                                   : faded(rgb(0xfff3d0), 0.45F * share("SHINE CLEAN REPAIR STOP")),
           .frost = share("FREEZE"),
           .opacity = 1 - 0.6F * share("HIDE PASSING PENETRATE"),
           .marks = {share("WET"), share("DIRTY"), share("MATURE"), 0.7F * share("BURN")}},
          share("HIDE PASSING PENETRATE") > 0.3F,
          share("BURN") > 0.3F,
          share("SHINE") > 0.3F};
}

}  // namespace rephrased
