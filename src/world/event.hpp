// What a step reports. Pictures and sound read these; the rules never do.
#pragma once

#include <algorithm>
#include <span>
#include <variant>
#include <vector>

#include "base/enums.hpp"
#include "language/grammar.hpp"
#include "world/rules.hpp"
#include "world/sol/sol.hpp"

namespace rephrased {

// A word in a command, and where it came from.
struct Spoken {
  WordId word = WordId::none;
  int rune = no_rune;  // The world rune that was woken, if it was not drawn.

  bool drawn() const { return rune == no_rune; }
};

// Why a sentence changed nothing in a thing.
enum class Shrug : std::uint8_t {
  unfit,
  already,
  broken,
  no_room,
  wet,
  still,
  stopped,
  wilful,
  unseen,
  cancelled,
  not_ready,
  faulty
};

namespace event {

struct Jumped {};
struct Landed {
  int speed = 0;
};
// A thing moved him by this much at once.
struct Rode {
  Point by;
};
struct Rescued {
  enum class From : std::uint8_t { water, fall, thing } from = From::water;
};
struct Won {};

struct CameNear {
  Fixture fixture;
};
struct Left {
  Fixture fixture;
};
struct DrawingUnlocked {
  Footing place;
};
struct StoneTaken {
  int stone = 0;
};
struct StoneSet {
  int stone = 0;
  Footing place;
};
struct StoneSentHome {
  int stone = 0;
};

struct StoneSplit {
  int stone = 0;
  int half = 0;
};
struct StonesMerged {
  int stone = 0;
};
// The slot takes no such stone; or with no fixture, there is nothing to split or nowhere for a half to go.
struct HandRefused {
  std::optional<Fixture> fixture;
};
struct WordPlayed {
  Spoken word;
};
struct WordCancelled {
  Spoken word;
};
struct WordUnheard {
  WordId word = WordId::none;
};
// The second word does not go with the first, which keeps waiting.
struct Ungrammatical {
  Spoken first;
  Spoken second;
};

struct WaveBegan {
  Point origin;
  int speed = 0;
  bool spoken = false;
  bool names_nothing = false;
  bool is_move = false;  // Sol has spoken, or his hand has changed the laws.
};
struct WaveEnded {};
// A thing has come to a reading slot of this altar, or left one, and the altar reads differently.
struct AltarRewritten {
  int altar = 0;
};

struct Affected {
  ThingId thing = ThingId::none;
  WordId verb = WordId::none;
};
struct Released {
  ThingId thing = ThingId::none;
  WordId verb = WordId::none;
};
struct Shrugged {
  ThingId thing = ThingId::none;
  WordId verb = WordId::none;
  Shrug cause = Shrug::unfit;
};
struct Moved {
  ThingId thing = ThingId::none;
  Footing from;
};
struct Settled {
  ThingId thing = ThingId::none;
};

struct Renamed {
  ThingId thing = ThingId::none;
  WordId from = WordId::none;
};
// A fire beside it has lit it or thawed it.
struct Scorched {
  ThingId thing = ThingId::none;
};
struct BurntAway {
  ThingId thing = ThingId::none;
};
struct Flickered {
  ThingId thing = ThingId::none;
};
struct Counted {
  ThingId thing = ThingId::none;
};
struct GateMoved {
  int gate = 0;
  bool opened = false;
};
struct Overheard {
  int listener = 0;
};
struct DeviceTurned {
  ThingId thing = ThingId::none;
  int state = 0;
};
struct RuneGiven {
  Fixture fixture;
};
struct ScriptStopped {};

}  // namespace event

using Event =
    std::variant<event::Jumped, event::Landed, event::Rode, event::Rescued, event::Won, event::CameNear,
                 event::Left, event::DrawingUnlocked, event::StoneTaken, event::StoneSet,
                 event::StoneSentHome, event::StoneSplit, event::StonesMerged, event::HandRefused,
                 event::WordPlayed, event::WordCancelled, event::WordUnheard, event::Ungrammatical,
                 event::WaveBegan, event::WaveEnded, event::AltarRewritten, event::Affected, event::Released,
                 event::Shrugged, event::Moved, event::Settled, event::Renamed, event::Scorched,
                 event::BurntAway, event::Flickered, event::Counted, event::GateMoved, event::Overheard,
                 event::DeviceTurned, event::RuneGiven, event::ScriptStopped>;
using Events = std::vector<Event>;

template <class Kind>
bool has_event(std::span<const Event> events) {
  return std::ranges::any_of(events, [](const Event& event) { return std::holds_alternative<Kind>(event); });
}

}  // namespace rephrased
