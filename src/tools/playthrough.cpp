#include "tools/playthrough.hpp"

#include <algorithm>

#include "base/match.hpp"
#include "bot/script.hpp"
#include "game/campaign/exits.hpp"
#include "game/visit/puzzle.hpp"
#include "solver/walking/reach.hpp"
#include "tools/mechanics_used.hpp"
#include "world/sol/hand.hpp"

namespace rephrased {

namespace {

// Follows a game tick by tick.
class PlayObserver {
public:
  PlayObserver(const Game& game, Playthrough& seen)
      : game_(game), seen_(seen), used_(game.rules(), game.world()) {
    shown_.insert(game.level()->teach.begin(), game.level()->teach.end());
    look_round();
  }

  void observe() {
    const World& world = game_.world();
    for (const Event& event : game_.events()) note(event);
    if (!std::exchange(was_won_, world.won)) used_.observe(world, game_.events());
    if (std::exchange(was_watching_, world.watching) && !world.watching) look_round();
  }

  const Mechanics& mechanics() const { return used_.found(); }

private:
  void note(const Event& event) {
    const World& world = game_.world();
    match(
        event, [&](const event::WaveBegan& e) { is_spoken_ = e.spoken; },
        [&](const event::WordPlayed& e) {
          if (e.word.drawn() && !shown_.contains(e.word.word)) seen_.drawn_unseen.insert(e.word.word);
        },
        [&](const event::Affected&) { note_change(); }, [&](const event::Renamed&) { note_change(); },
        [&](const event::Scorched&) { note_change(); }, [&](const event::DeviceTurned&) { note_change(); },
        [&](const event::GateMoved&) { seen_.has_changed_something = true; },
        // Any command ends the held one, so that is none of its doing; nor is a fall or a patrol.
        [&](const event::Released&) {
          if (!is_spoken_) note_change();
        },
        [&](const event::Moved& e) {
          if (world.watching && e.from.cell != world.things[e.thing].cell &&
              !world.things[e.thing].has(Trait::flies))
            note_change();
        },
        [](const auto&) {});
  }

  void note_change() {
    seen_.has_changed_something = seen_.has_changed_something || game_.view().moves() > 0;
  }

  // The bells, and each rune, stone and thing that he could walk up to and come back from.
  void look_round() {
    const Rules& rules = game_.rules();
    World world = game_.world();
    for (const Bell& bell : game_.level()->bells) shown_.insert(bell.word);
    for (const Footing footing : round_trips(rules, world)) {
      for (const Cell side : four_sides) {
        // He leans that way, or what he stands on would be as near as what he faces.
        constexpr int lean = metre / 5;
        world.sol.at = centre_of(world.sol.passing = footing);
        world.sol.at.x += side.x * lean;
        world.sol.at.y += side.y * lean;
        world.sol.facing = {side.x * metre, side.y * metre};
        if (const ThingId id = thing_beside_sol(rules, world); id != ThingId::none)
          shown_.insert(world.things[id].noun);
        if (const auto offer = current_offer(rules, world); offer && !offer->is_refusal())
          shown_.insert(offer->word);
      }
    }
  }

  const Game& game_;
  Playthrough& seen_;
  MechanicsUsed used_;
  std::set<WordId> shown_;
  bool is_spoken_ = false;
  bool was_watching_ = false;
  bool was_won_ = false;
};

}  // namespace

Playthrough play_through(const Content& content, const SharedLevel& level, const LevelScript& script,
                         Progress progress) {
  Playthrough seen;
  Game game(content, level, std::move(progress));
  PlayObserver observer(game, seen);
  BotInput input(game);
  input.after_tick = [&observer] { observer.observe(); };
  seen.fault = play_script(input, {script.text, level->file, script.line});
  seen.world = game.world();
  seen.progress = game.notebook().progress();
  if (const Doorway* doorway = doorway_in_reach(game.view())) seen.doorway = doorway->level;
  seen.mechanics = observer.mechanics();
  seen.moves = game.world().won ? game.view().winning_moves() : game.view().moves();
  return seen;
}

}  // namespace rephrased
