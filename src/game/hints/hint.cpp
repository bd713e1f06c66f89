#include "game/hints/hint.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "world/sol/space.hpp"

namespace rephrased {

namespace {
// The command, or else the first law that the move makes or breaks.
std::optional<Sentence> sentence_of(const Deed& move) {
  if (move.kind == Deed::Kind::say) return move.command;
  if (move.offer.use == Use::split || move.offer.use == Use::merge) return std::nullopt;
  if (!move.made.empty()) return move.made.front();
  return move.broken.empty() ? std::nullopt : std::optional(move.broken.front());
}

std::string gist_of(const Lexicon& lexicon, const Advice& advice) {
  return advice.plan.moves == 0 ? fmt::to_string(index_of(advice.kind))
                                : spell_move(lexicon, advice.plan.deeds.back());
}

class HintWriter {
public:
  HintWriter(Hint& hint, const Rules& rules, const World& world, const Texts& texts)
      : hint_(hint), rules_(rules), world_(world), texts_(texts) {}

  void compose() {
    const Advice& advice = hint_.advice;
    switch (advice.kind) {
      case Advice::Kind::thinking: return tell("hint.still_thinking");
      case Advice::Kind::too_deep: return tell("hint.too_deep");
      case Advice::Kind::dead_end:
        tell(advice.is_proved ? "hint.dead_end" : "hint.no_sure_way");
        return tell(advice.steps_back == 0   ? "hint.reset"
                    : advice.steps_back == 1 ? "hint.rewind_one"
                                             : "hint.rewind_many",
                    fmt::to_string(advice.steps_back));
      case Advice::Kind::unmet:
        light(advice.unmet);
        if (hint_.step == last_hint_step) return tell("hint.unmet_named", name(advice.unmet));
        return tell(hint_.things.empty() ? "hint.unmet_elsewhere" : "hint.unmet");
      case Advice::Kind::plan: break;
    }
    if (advice.plan.moves > 0) return point_to(advice.plan.deeds.back());
    if (name_first_chore(advice.plan.deeds)) return;
    hint_.places.push_back(lowest_footing(rules_, world_, rules_.level.goal));
    tell("hint.walk");
  }

private:
  void tell(std::string_view key, std::string_view insert = {}) {
    hint_.text += fmt::format("{}{}", hint_.text.empty() ? "" : " ", texts_(key, insert));
  }
  std::string name(WordId word) const {
    const std::string& english = rules_.lexicon[word].name;
    return texts_.or_else("name." + to_lower(english), english);
  }

  std::string spelt(const Sentence& said) const {
    return fmt::format("{} {}{}", name(said.subject), name(said.verb),
                       said.object == WordId::none ? "" : " " + name(said.object));
  }

  void light(WordId noun) {
    for (const ThingId id : world_.things.named(noun)) {
      if (id != rules_.time) hint_.things.push_back(id);
    }
  }

  void light(const Offer& offer) {
    if (offer.fixture) hint_.places.push_back(place_of(rules_, world_, *offer.fixture));
  }

  bool name_first_chore(std::span<const Deed> deeds) {
    const auto chore = std::ranges::find_if(deeds, [](const Deed& deed) {
      return deed.kind == Deed::Kind::use || deed.kind == Deed::Kind::plunge;
    });
    if (chore == deeds.end()) return false;
    const Offer& offer = chore->offer;
    if (chore->kind == Deed::Kind::plunge) {
      tell("hint.first_plunge");
    } else {
      tell(fmt::format("hint.first_{}", enum_name(offer.use)),
           offer.word == WordId::none ? "" : name(offer.word));
      light(offer);
    }
    return true;
  }

  void point_to(const Deed& move) {
    const std::optional<Sentence> sentence = sentence_of(move);
    const std::string_view kind = !sentence                      ? enum_name(move.offer.use)
                                  : move.kind == Deed::Kind::say ? "say"
                                  : move.made.empty()            ? "break"
                                                                 : "make";
    if (sentence) light(sentence->subject);
    if (hint_.step < last_hint_step && hint_.things.empty()) light(move.offer);
    if (hint_.step == 1)
      return tell(hint_.things.empty() && hint_.places.empty() ? "hint.unseen" : "hint.look");
    if (hint_.step == 2) return tell(fmt::format("hint.verb_{}", kind), sentence ? name(sentence->verb) : "");

    tell(fmt::format("hint.whole_{}", kind), sentence ? spelt(*sentence) : name(move.offer.word));
    const std::vector<Deed>& deeds = hint_.advice.plan.deeds;
    if (name_first_chore(std::span(deeds).first(deeds.size() - 1))) return;
    light(move.offer);
    if (!move.is_anywhere) hint_.rings = move.spots;
    if (!move.is_anywhere) tell("hint.stand");
    if (move.is_timed) tell("hint.timed");
  }

  Hint& hint_;
  const Rules& rules_;
  const World& world_;
  const Texts& texts_;
};
}  // namespace

Hint hint_from(Advice advice, const std::optional<Hint>& before, const Rules& rules, const World& world,
               const Texts& texts) {
  const bool goes_on = before && before->step > 0 && !before->is_lesson &&
                       gist_of(rules.lexicon, before->advice) == gist_of(rules.lexicon, advice);
  const int first = advice.kind == Advice::Kind::unmet ? 2 : advice.plan.moves == 0 ? last_hint_step : 1;
  const int step = goes_on ? std::min(before->step + 1, last_hint_step) : first;
  Hint hint{std::move(advice), step};
  HintWriter(hint, rules, world, texts).compose();
  return hint;
}

}  // namespace rephrased
