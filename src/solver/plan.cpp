#include "solver/plan.hpp"

#include "base/text.hpp"

namespace rephrased {

std::string spell_move(const Lexicon& lexicon, const Deed& deed) {
  if (deed.kind == Deed::Kind::say) return spell(lexicon, deed.command);
  if (deed.offer.use == Use::split || deed.offer.use == Use::merge)
    return fmt::format("{} {}", enum_name(deed.offer.use), lexicon[deed.offer.word].name);
  std::string text;
  for (const Sentence& law : deed.made)
    text += fmt::format("{}{}", text.empty() ? "" : ", ", spell(lexicon, law));
  for (const Sentence& law : deed.broken)
    text += fmt::format("{}{}", text.empty() ? "-" : ", -", spell(lexicon, law));
  return text;
}

bool is_timed(const Plan& plan, const World& world) {
  return plan.deeds.empty() ? world.things.any_awake() : std::ranges::any_of(plan.deeds, &Deed::is_timed);
}

}  // namespace rephrased
