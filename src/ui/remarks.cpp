#include "ui/remarks.hpp"

#include "base/match.hpp"
#include "base/text.hpp"
#include "game/lore/finds.hpp"
#include "game/lore/names.hpp"
#include "world/furniture/gates.hpp"
#include "world/sol/space.hpp"
#include "world/things/matter.hpp"

namespace rephrased {
namespace {

// What rests on a plate that stays up.
ThingId too_light_for_a_plate(const Rules& rules, const World& world) {
  for (int i = 0; i < std::ssize(rules.level.sensors); ++i) {
    const auto [kind, plate] = rules.level.sensors[i];
    if (kind != SensorKind::plate || is_satisfied(rules, world, {Link::Kind::sensor, i}, {})) continue;
    if (world.sol.grounded && world.sol.at.footing() == plate) return rules.sol;
    for (const ThingId id : world.things.in_cell(plate.cell)) {
      const Thing& thing = world.things[id];
      if (id < rules.sol && thing.height == plate.height && is_solid(thing) && !is_aloft(thing)) return id;
    }
  }
  return ThingId::none;
}

}  // namespace

void Remarks::say(const VisitView& visit, std::string_view key, std::string_view insert) {
  text_ = visit.content().texts(fmt::format("remark.{}", key), insert);
  age_ = 0;
  lifetime_ = remark_ticks;
}

// An inscription and a person speak for themselves, where they stand.
void Remarks::watch_lore(const VisitView& visit) {
  for (const Notice& notice : visit.notices()) {
    const Lore* lore = notice.kind == Notice::Kind::lore_found ? &visit.level()->lore[notice.lore] : nullptr;
    if (lore == nullptr || lore->kind == Lore::Kind::inscription) continue;
    text_ = lore->kind == Lore::Kind::secret ? fmt::format("{}\n{}", lore->about, lore->text) : lore->text;
    if (lore->kind == Lore::Kind::person && is_near(visit, *lore, 3)) text_.clear();
    age_ = 0;
    lifetime_ = 2 * remark_ticks;
  }
}

void Remarks::answer(const VisitView& visit, const Event& event) {
  const Words& words = visit.content().words;
  match(
      event, [&](const event::WordUnheard& e) { say(visit, "unheard", name_for(visit, e.word)); },
      [&](const event::Ungrammatical& e) {
        const bool are_verbs = words.lexicon.is_verb(e.first.word);
        if (are_verbs != words.lexicon.is_verb(e.second.word)) return say(visit, "needs_altar");
        say(visit, are_verbs ? "two_verbs" : "two_nouns");
      },
      [&](const event::WaveBegan& e) {
        text_.clear();
        const auto is_answered = [&](const Sentence& said) { return scenery_answers(visit, said.subject); };
        if (e.names_nothing && std::ranges::none_of(being_said(visit.world()), is_answered))
          say(visit, "names_nothing");
      },
      [&](const event::HandRefused& e) {
        if (!e.fixture) return say(visit, "no_split");
        const Slot& slot = visit.rules().level.slots[e.fixture->index];
        if (slot.kind == Slot::Kind::reading) return say(visit, "reading");
        say(visit, slot.kind == Slot::Kind::lock ? "locked" : "carved", name_for(visit, slot.word));
      },
      [&](const event::Rescued& e) {
        if (e.from == event::Rescued::From::thing) say(visit, "driven_off");
      },
      [&](const event::Jumped&) {
        if (text_ == visit.content().texts("remark.too_wide")) text_.clear();
      },
      [&](const event::ScriptStopped&) {
        say(visit, "script_stopped", describe(visit.world().failures.back().fault));
      },
      [](const auto&) {});
}

// A law that ends while its stones still spell it has been overruled.
void Remarks::watch_laws(const VisitView& visit) {
  const World& world = visit.world();
  if (world.laws == laws_) return;
  for (const Sentence& law : std::exchange(laws_, world.laws)) {
    const auto spells_it = [&law](const Inscription& altar) {
      return std::ranges::count(altar.sentences, law) > 0;
    };
    if (world.wave && std::ranges::count(world.laws, law) == 0 &&
        std::ranges::any_of(world.altars, spells_it))
      say(visit, "overruled", name_for(visit, law.subject));
  }
}

void Remarks::watch_plates(const VisitView& visit) {
  if (visit.world().watching) return;
  const ThingId thing = too_light_for_a_plate(visit.rules(), visit.world());
  if (std::exchange(too_light_, thing).value_or(thing) == thing || thing == ThingId::none) return;
  const Content& content = visit.content();
  say(visit, "too_light",
      thing == visit.rules().sol
          ? content.texts("subject.sol")
          : content.texts("subject.thing", to_lower(name_for(visit, visit.world().things[thing].noun))));
}

// He is being pushed at ground that is a cell too far.
void Remarks::watch_edges(const VisitView& visit) {
  teetered_ = visit.is_teetering() ? teetered_ + 1 : 0;
  if (teetered_ != to_ticks(0.6)) return;
  const Sol& sol = visit.world().sol;
  const Cell side =
      four_sides[nearest_direction({static_cast<float>(sol.facing.x), static_cast<float>(-sol.facing.y)}, 4)];
  const auto bears = [&](int cells) {
    return surface_below(visit.rules(), visit.world(), {sol.passing.cell + side * cells, sol.passing.height})
        .bears();
  };
  if (!bears(1) && !bears(2) && (bears(3) || bears(4))) say(visit, "too_wide");
}

void Remarks::observe(const VisitView& visit) {
  for (const Event& event : visit.events()) answer(visit, event);
  if (has_notice(visit.notices(), Notice::Kind::pattern_copied)) say(visit, "copied");
  if (has_notice(visit.notices(), Notice::Kind::no_way)) say(visit, "no_way");
  if (has_notice(visit.notices(), Notice::Kind::ordered) && text_ == visit.content().texts("remark.no_way"))
    text_.clear();
  if (has_notice(visit.notices(), Notice::Kind::drawing_opened)) text_.clear();
  watch_laws(visit);
  watch_lore(visit);
  watch_plates(visit);
  watch_edges(visit);
  if (++age_ > lifetime_) text_.clear();
}

}  // namespace rephrased
