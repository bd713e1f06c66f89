#include "game/visit/puzzle.hpp"

#include <algorithm>

#include "world/sol/motion.hpp"
#include "world/sol/space.hpp"
#include "world/things/matter.hpp"

namespace rephrased {
namespace {

bool makes_rewind_step(const Event& event) {
  return std::holds_alternative<event::WaveBegan>(event) ||
         std::holds_alternative<event::StoneSplit>(event) ||
         std::holds_alternative<event::StonesMerged>(event) ||
         std::holds_alternative<event::StoneTaken>(event) || std::holds_alternative<event::StoneSet>(event) ||
         std::holds_alternative<event::StoneSentHome>(event);
}

}  // namespace

Puzzle::Puzzle(std::shared_ptr<const Rules> rules)
    : rules_(std::move(rules)), checkpoint_(begin(*rules_)), world_(checkpoint_) {}

std::vector<int> Puzzle::moves_by_step() const {
  std::vector<int> moves(scores_.size());
  std::ranges::transform(scores_, moves.begin(), &Score::moves);
  return moves;
}

bool Puzzle::is_touched() const {
  return moves() > 0 || world_.waiting || world_.sol.stone != no_stone ||
         world_.slot_stones != checkpoint_.slot_stones || world_.stones != checkpoint_.stones;
}

bool Puzzle::is_in_progress() const {
  return !world_.won && is_touched();
}

Events Puzzle::step(const Intent& intent) {
  const bool may_make_step = intent.interact || intent.split || intent.drawn != WordId::none;
  std::optional<World> before = may_make_step ? std::optional(world_) : std::nullopt;
  const bool was_won = world_.won;
  Events events = rephrased::step(*rules_, world_, intent);
  if (before && std::ranges::any_of(events, makes_rewind_step)) {
    before->waiting = world_.waiting;  // Taking back a command takes back its first word too.
    before->sol.velocity = {};
    history_.push(std::move(*before));
    undone_.clear();
    scores_.push_back({moves() + (has_move(events) ? 1 : 0), winning_moves()});
  }
  if (world_.won && !was_won) scores_.back().winning_moves = moves();
  return events;
}

void Puzzle::resume(std::vector<World> worlds, const std::vector<int>& moves) {
  scores_.clear();
  undone_.clear();
  for (std::size_t i = 0; i < worlds.size(); ++i)
    scores_.push_back({moves[i], i > 0 && worlds[i - 1].won && worlds[i].won ? winning_moves() : moves[i]});
  world_ = std::move(worlds.back());
  worlds.pop_back();
  history_ = {};
  for (World& world : worlds) history_.push(std::move(world));
}

void Puzzle::walk_in(const Sol& outside, Cell offset) {
  put_sol(outside.at.cell() + offset);
  Sol& sol = world_.sol;
  sol.at.x = outside.at.x + offset.x * metre;
  sol.at.y = outside.at.y + offset.y * metre;
  sol.velocity = {outside.velocity.x, outside.velocity.y, 0};
  sol.facing = outside.facing;
}

void Puzzle::put_sol(Cell cell) {
  Events unseen;
  place_sol(world_.sol, lowest_footing(*rules_, world_, cell));
  world_.sol.dry_spots = {world_.sol.at};
  world_.sol.refuges.clear();
  follow_sol({*rules_, world_, unseen});
}

void Puzzle::restore(World world) {
  world.drawing_unlocked = world_.drawing_unlocked;
  world_ = std::move(world);
}

bool Puzzle::rewind() {
  if (history_.empty()) return false;
  undone_.emplace_back(world_, scores_.back());
  restore(history_.pop());
  scores_.pop_back();
  return true;
}

void Puzzle::redo() {
  history_.push(world_);
  scores_.push_back(undone_.back().second);
  restore(std::move(undone_.back().first));
  undone_.pop_back();
}

void Puzzle::reset() {
  if (is_touched() || world_.won || world_.sol.passing != checkpoint_.sol.passing) {
    history_.push(world_);
    scores_.emplace_back();
    undone_.clear();
  }
  restore(checkpoint_);
}

ThingId thing_beside_sol(const Rules& rules, const World& world) {
  const Sol& sol = world.sol;
  const Footing feet = sol.passing;
  ThingId nearest = ThingId::none;
  int least = 0;
  for (const Cell side : here_and_beside) {
    for (const ThingId id : world.things.in_cell(feet.cell + side)) {
      const Thing& thing = world.things[id];
      const bool is_seen = id != rules.sol && is_present(thing) &&
                           !has_power_over(thing, Power::hidden, world.things[rules.sol].noun);
      if (!is_seen || !fills(thing, feet.height - 1, feet.height + 1)) continue;
      const Point centre = centre_of({feet.cell + side});
      const int distance =
          length_of(centre.x - sol.at.x - sol.facing.x / 2, centre.y - sol.at.y - sol.facing.y / 2);
      // Of a stack, he looks at what stands on top.
      if (nearest != ThingId::none &&
          std::pair(distance, -thing.height) >= std::pair(least, -world.things[nearest].height))
        continue;
      nearest = id;
      least = distance;
    }
  }
  return nearest;
}

}  // namespace rephrased
