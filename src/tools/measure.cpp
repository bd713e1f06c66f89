#include "tools/measure.hpp"

#include <fmt/ranges.h>

#include <cmath>

#include "base/text.hpp"
#include "bot/plan_player.hpp"
#include "tools/playthrough.hpp"
#include "tools/spare_parts.hpp"

namespace rephrased {

namespace {

bool is_impossible(const Rules& rules, Limits limits) {
  limits.states = most_level_states;
  return Solver(rules, std::move(limits)).plan(begin(rules)).verdict == Verdict::impossible;
}

// The same level, with a device that never leaves its first state.
Level with_dead_device(Level level, std::size_t device) {
  DeviceState& first = level.devices[device].states.front();
  first = {first.name};
  return level;
}

void require_keys(const LevelFile& level, Faults& faults) {
  for (const auto& [key, is_given] : {std::pair("insight", !trim(level.insight).empty()),
                                      {"voice", level.level.voice.has_value()},
                                      {"solution", !level.solution.text.empty()},
                                      {"fewest", level.fewest.has_value()},
                                      {"needs", !level.needs.empty()}}) {
    if (!is_given)
      faults.push_back({level.file, 1, fmt::format("a level of the campaign must state its {}", quote(key))});
  }
}

}  // namespace

Measure measure(const Content& content, const SharedLevel& level, Depth depth, Faults& faults) {
  constexpr std::size_t batch = 1000;
  // A district may be only a way between doorways.
  if (!content.campaign.is_district(*level) || level->fewest != 0) require_keys(*level, faults);
  const Game game(content, level);
  const World& start = game.world();
  Solver solver(game.rules(), {.states = most_level_states});
  solver.survey_from(start);
  while (solver.survey(batch)) {
  }
  Measure found{.level = level, .states = solver.states()};
  if (!solver.is_surveyed() || found.states > most_level_states) {
    faults.push_back({level->file, 1,
                      fmt::format("the level has more than {} states, so its hints would not be exact",
                                  most_level_states)});
    return found;
  }
  const Playthrough intended = play_through(content, level, level->solution);
  found.moves = intended.moves;
  found.mechanics = intended.mechanics;
  found.drawn_unseen = intended.drawn_unseen;
  const Plan shorter = solver.plan(start, {found.moves - 1});
  if (found.moves > 0 && shorter.verdict != Verdict::impossible) {
    faults.push_back(
        {level->file, level->solution.line,
         fmt::format("the solution takes {} moves, but {} will do{}{}", found.moves, shorter.moves,
                     shorter.is_chancy ? ", with steering in a fall or a lucky return" : "",
                     shorter.moves > 0
                         ? ", beginning with " + spell_move(game.rules().lexicon, shorter.deeds.back())
                         : "")});
  }
  found.needs_commands =
      solver.plan(start, {.may_say = [](WordId) { return false; }}).verdict == Verdict::impossible;
  found.needs_laws = solver.plan(start, {.may_inscribe = false}).verdict == Verdict::impossible;
  if (depth == Depth::full) {
    found.guessed = solver.guess(start, 2 * found.moves).value_or(0);
    found.ways = solver.ways(start, found.moves + 2).value_or(std::vector<Way>{});
    found.spare_parts = spare_parts(content, *level, found.moves);
    if (!level->trap.text.empty())
      found.after_trap = solver.plan(play_through(content, level, level->trap).world);
  }
  found.shortest = play_plans(game, solver).moves;
  found.needs_drawing = is_impossible(game.rules(), {.without_drawing = true});
  for (std::size_t i = 0; i < level->device_kinds.size() && depth == Depth::full; ++i) {
    if (is_impossible(*rules_for(content, with_dead_device(level->level, i)), {}))
      found.needed_devices.insert(level->device_kinds[i]);
  }
  return found;
}

std::string describe(const Measure& measure, const Lexicon& lexicon) {
  std::vector<std::string> wants(measure.needed_devices.begin(), measure.needed_devices.end());
  if (measure.needs_commands) wants.emplace_back("commands");
  if (measure.needs_laws) wants.emplace_back("laws");
  if (measure.needs_drawing) wants.emplace_back("drawing");
  std::string line = fmt::format("{}: {}{}; {} states; a guesser wins {}%", measure.level->id, measure.moves,
                                 measure.moves == 1 ? " move" : " moves", measure.states,
                                 std::lround(measure.guessed * 100));
  for (const std::string& want : wants)
    line += fmt::format("{}{}", &want == wants.data() ? "; needs " : ", ", want);
  for (const WordId word : measure.drawn_unseen)
    line += fmt::format("{}{}", word == *measure.drawn_unseen.begin() ? "; does not show " : ", ",
                        lexicon[word].name);
  line += fmt::format("\n  rules: {}", fmt::join(names_of(measure.mechanics), ", "));
  line += fmt::format("\n  ways to win: {}", measure.ways.size());
  constexpr std::size_t most_listed = 6;
  for (std::size_t i = 0; i < std::min(measure.ways.size(), most_listed); ++i)
    line += fmt::format("\n    {}", fmt::join(measure.ways[i], "; "));
  line += measure.spare_parts.empty() ? "\n  nothing is spare"
                                      : fmt::format("\n  spare: {}", fmt::join(measure.spare_parts, ", "));
  if (measure.after_trap)
    line += measure.after_trap->verdict == Verdict::solved
                ? fmt::format("\n  moves to win after the trap: {}", measure.after_trap->moves)
                : "\n  the trap is a dead end";
  return line;
}

}  // namespace rephrased
