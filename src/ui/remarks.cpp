#include "ui/remarks.hpp"

#include "base/match.hpp"
#include "base/text.hpp"
#include "world/gates.hpp"
#include "world/matter.hpp"

namespace rephrased {
namespace {

// What rests on a plate that stays up.
ThingId too_light_for_a_plate(const Rules& rules, const World& world) {
  for (int i = 0; i < std::ssize(rules.level.plates); ++i) {
    const Footing plate = rules.level.plates[i];
    if (is_satisfied(rules, world, {Link::Kind::plate, i}, {})) continue;
    if (world.sol.grounded && world.sol.at.footing() == plate) return rules.sol;
    for (const ThingId id : world.things.in_cell(plate.cell)) {
      const Thing& thing = world.things[id];
      if (id < rules.sol && thing.height == plate.height && is_solid(thing) && !is_aloft(thing)) return id;
    }
  }
  return ThingId::none;
}

}  // namespace

void Remarks::say(const Game& game, std::string_view key, std::string_view insert) {
  text_ = game.content().texts(concat("remark.", key), insert);
  age_ = 0;
}

void Remarks::answer(const Game& game, const Event& event) {
  const Words& words = game.content().words;
  match(
      event, [&](const event::WordUnheard& e) { say(game, "unheard", words.name_of(e.word)); },
      [&](const event::Ungrammatical& e) {
        const bool are_verbs = words.lexicon.is_verb(e.first.word);
        if (are_verbs != words.lexicon.is_verb(e.second.word)) return say(game, "needs_altar");
        say(game, are_verbs ? "two_verbs" : "two_nouns");
      },
      [&](const event::WaveBegan& e) {
        text_.clear();
        if (e.names_nothing) say(game, "names_nothing");
      },
      [&](const event::HandRefused& e) {
        if (!e.fixture) return say(game, "no_split");
        const Slot& slot = game.rules().level.slots[e.fixture->index];
        say(game, slot.kind == Slot::Kind::lock ? "locked" : "carved", words.name_of(slot.word));
      },
      [&](const event::Rescued& e) {
        if (e.from == event::Rescued::From::thing) say(game, "driven_off");
      },
      [&](const event::ScriptStopped&) {
        say(game, "script_stopped", describe(game.world().failures.back().fault));
      },
      [](const auto&) {});
}

// A law that ends while its stones still spell it has been overruled.
void Remarks::watch_laws(const Game& game) {
  const World& world = game.world();
  if (world.laws == laws_) return;
  for (const Sentence& law : std::exchange(laws_, world.laws)) {
    const auto spells_it = [&law](const Inscription& altar) {
      return std::ranges::count(altar.sentences, law) > 0;
    };
    if (world.wave && std::ranges::count(world.laws, law) == 0 &&
        std::ranges::any_of(world.altars, spells_it))
      say(game, "overruled", game.content().words.name_of(law.subject));
  }
}

void Remarks::watch_plates(const Game& game) {
  if (game.world().watching) return;
  const ThingId thing = too_light_for_a_plate(game.rules(), game.world());
  if (std::exchange(too_light_, thing).value_or(thing) == thing || thing == ThingId::none) return;
  const Content& content = game.content();
  say(game, "too_light",
      thing == game.rules().sol
          ? content.texts("subject.sol")
          : content.texts("subject.thing", to_lower(content.words.name_of(game.world().things[thing].noun))));
}

void Remarks::observe(const Game& game) {
  for (const Event& event : game.events()) answer(game, event);
  if (has_notice(game.notices(), Notice::Kind::pattern_copied)) say(game, "copied");
  watch_laws(game);
  watch_plates(game);
  if (++age_ > remark_ticks) text_.clear();
}

}  // namespace rephrased
