#include "scene/sound/cues.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/match.hpp"
#include "glyph/stroke_order.hpp"
#include "scene/painter.hpp"
#include "world/sol/space.hpp"
#include "world/things/room.hpp"

namespace rephrased {
namespace {

constexpr float tune_beat = 0.085F;

class CueList {
public:
  explicit CueList(const VisitView& visit) : visit_(visit), random_(visit.world().tick) {}

  Feedback finish() && { return std::move(feedback_); }

  void step() {
    const World& world = visit_.world();
    const Surface surface = underfoot(visit_.rules(), world);
    const Cover cover = visit_.level()->terrain[world.sol.at.cell()].cover;
    const char* sound = cover == Cover::grass ? "step.grass" : "step.sand";
    if (surface.thing != ThingId::none || cover == Cover::paving || cover == Cover::masonry)
      sound = "step.stone";
    if (surface.thing != ThingId::none && world.things[surface.thing].has(Trait::flammable))
      sound = "step.wood";
    if (surface.thing != ThingId::none && world.things[surface.thing].has(Trait::reflective))
      sound = "step.metal";
    if (surface.kind == Surface::Kind::ice) sound = "step.ice";
    play({sound, random_.around(1.5F)});
  }

  void hear(const Event& event) {
    match(
        event,
        [&](const event::Jumped&) {
          play({"jump", random_.around(1)});
        },
        [&](const event::Landed& e) {
          play({.sound = "land", .gain = std::min(static_cast<float>(e.speed) / 160, 1.3F)});
        },
        [&](const event::Rescued& e) {
          if (e.from != event::Rescued::From::thing) play({"splash"});
          play({"rescue"}, {0.3F, 0.15F});
        },
        [&](const event::Won&) {
          play({"won"}, {0.4F, 0.4F});
        },
        [&](const event::CameNear&) { play({"near"}); },
        [&](const event::DrawingUnlocked&) {
          play({"unlock"}, {0.4F, 0.3F});
        },
        [&](const event::StoneTaken&) { play({"stone.take"}); },
        [&](const event::StoneSet& e) {
          play({"stone.set"}, {0.3F, 0.08F});
          play_tune(visit_.world().stones[e.stone].word, 0.1F);
        },
        [&](const event::StoneSentHome&) { play({"cancel"}); },
        [&](const event::WordPlayed& e) {
          play_tune(e.word.word, 0);
          if (e.word.drawn() && visit_.rules().lexicon[e.word.word].needs_bell) play({"bell"});
        },
        [&](const event::WordCancelled&) { play({"cancel"}); },
        [&](const event::WordUnheard&) { play({"refused"}); },
        [&](const event::Ungrammatical&) {
          play({"rejected"}, {0.25F, 0.12F});
        },
        [&](const event::WaveBegan& e) {
          play({.sound = e.spoken ? "wave.orb" : "wave.ring", .gain = e.names_nothing ? 0.4F : 1},
               {0.45F, 0.25F});
        },
        [&](const event::Affected& e) { play_at(visit_.content().words.art_of(e.verb).sound, e.thing); },
        [&](const event::Released& e) { play_at("release", e.thing); },
        [&](const event::Shrugged& e) { play_at(fmt::format("shrug.{}", enum_name(e.cause)), e.thing); },
        [&](const event::Settled& e) { play_at("thud", e.thing); },
        [&](const event::Renamed& e) { play_at("verb.is", e.thing); },
        [&](const event::Scorched& e) { play_at("verb.burn", e.thing); },
        [&](const event::BurntAway& e) { play_at("ashes", e.thing); },
        [&](const event::Flickered& e) { play_at("flicker", e.thing); },
        [&](const event::Counted& e) { play_at("tick", e.thing); },
        [&](const event::DeviceTurned& e) { play_at("device", e.thing); },
        [&](const event::Moved& e) {
          const Thing& thing = visit_.world().things[e.thing];
          play_at(thing.cell != e.from.cell && visit_.world().watching ? "slide" : "stir", e.thing);
        },
        [&](const event::GateMoved& e) {
          play({.sound = e.opened ? "gate.open" : "gate.shut",
                .at = to_metres(visit_.rules().level.gates[e.gate].place)},
               {0.25F, 0.2F});
        },
        [&](const event::AltarRewritten&) {
          play({"stone.set", 3});
        },
        [&](const event::Overheard&) {
          play({"bell", 7});
        },
        [&](const event::RuneGiven&) { play({"unlock"}); },
        [&](const event::StoneSplit&) {
          play({"stone.split"}, {0.3F, 0.08F});
        },
        [&](const event::StonesMerged& e) {
          play({"stone.merge"}, {0.3F, 0.12F});
          play_tune(visit_.world().stones[e.stone].word, 0.2F);
        },
        [&](const event::HandRefused&) { play({"refused"}); },
        [&](const event::ScriptStopped&) { play({"rejected"}); },
        [&](const event::Rode&) {
          play({"stir", 5});
        },
        [&](const event::Left&) {
          play({"near", -5, 0, 0.3F});
        },
        [&](const event::WaveEnded&) { play({"wave.end"}); });
  }

  void hear(const Notice& notice) {
    using Kind = Notice::Kind;
    switch (notice.kind) {
      case Kind::level_left: return play({"leave"});
      case Kind::rewound: return play({"rewind"}, {0.2F, 0.15F});
      case Kind::hinted: return play({"hint"});
      case Kind::refused:
      case Kind::no_way: return play({"refused"});
      case Kind::view_turned: return play({"pen.turn"});
      case Kind::ordered:
      case Kind::cursor_moved: return play({"cursor"});
      case Kind::chosen:
      case Kind::orbital_opened:
      case Kind::pattern_copied: return play({"choose"});
      case Kind::drawing_opened: return play({"floor.open"});
      case Kind::drawing_closed: return play({"floor.close"});
      case Kind::stroke_begun: return play({"pen.ride"});
      case Kind::stroke_inked:
        return play({"note", note_of(visit_.level()->board, notice.stroke, body_turn())}, {0.14F, 0.05F});
      case Kind::stroke_undone: return play({"pen.undo"});
      case Kind::pen_slid: return play({"pen.slide"});
      case Kind::body_turned: return play({"pen.turn"}, {0.1F, 0.06F});
      case Kind::rejected: return play({"rejected"}, {0.25F, 0.12F});
      case Kind::recognised: play({"recognised"}, {0.5F, 0.18F}); return play_tune(notice.word, 0.12F);
      case Kind::star_shown: return play_tune(notice.word, 0.05F, seconds_per_star_stroke);
      case Kind::remembered:
      case Kind::memory_brought: return play({"won"});
      case Kind::doorway_found: return play({"unlock"}, {0.4F, 0.3F});
      case Kind::slot_erased: return play({"cancel"});
      case Kind::level_entered: return play({"arrive"});
      case Kind::region_crossed: return;
      case Kind::lore_found: return hear(visit_.level()->lore[notice.lore]);
      case Kind::word_understood: return hear_naming(notice.word);
      case Kind::word_met: return play_once({"page"});
    }
  }

private:
  void hear(const Lore& lore) {
    play({lore.kind == Lore::Kind::inscription ? "page"
          : lore.kind == Lore::Kind::aside     ? "hint"
                                               : "unlock"});
  }

  void hear_naming(WordId word) {
    if (!visit_.settings().plain_names) play_tune(word, seconds_between_namings * (++namings_ + 0.4F), 0.13F);
  }

  int body_turn() const { return visit_.is_on_floor() ? visit_.drawing()->floor()->pen().turn() : 0; }

  void play(Cue cue, Rumble rumble = {}) {
    feedback_.cues.push_back(std::move(cue));
    if (visit_.settings().rumble && rumble.strength > feedback_.rumble.strength) feedback_.rumble = rumble;
  }

  void play_tune(WordId word, float delay, float beat = tune_beat) {
    // A verb's own sound is kept for when it works.
    const Words& words = visit_.content().words;
    if (words.lexicon.is_noun(word) && !words.art_of(word).sound.empty())
      play({words.art_of(word).sound, 0, delay});
    for (const float note : tune_of(words, word)) {
      play({"note", note, delay, 0.7F});
      delay += beat;
    }
  }

  void play_once(Cue cue) {
    if (std::ranges::count(feedback_.cues, cue.sound, &Cue::sound) == 0) play(std::move(cue));
  }

  // Many things answer a wave at once; one voice a tick speaks for them, the softer the more there are.
  void play_at(const std::string& sound, ThingId id) {
    const Thing& thing = visit_.world().things[id];
    const auto crowd = static_cast<float>(std::clamp(visit_.world().things.count_named(thing.noun), 1, 16));
    const glm::vec3 at =
        id < visit_.rules().sol ? to_metres(place_of(thing)) : to_metres(visit_.world().sol.at);
    if (!sound.empty()) play_once({sound, crowd > 1 ? random_.around(1) : 0, 0, 1 / std::sqrt(crowd), at});
  }

  const VisitView& visit_;
  Random random_;
  float namings_ = 0;
  Feedback feedback_;
};

}  // namespace

Feedback feedback_for(const VisitView& visit, std::span<const Event> events, std::span<const Notice> notices,
                      bool took_a_step) {
  CueList sheet(visit);
  if (took_a_step) sheet.step();
  for (const Event& event : events) sheet.hear(event);
  for (const Notice& notice : notices) sheet.hear(notice);
  return std::move(sheet).finish();
}

}  // namespace rephrased
