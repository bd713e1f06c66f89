#include "tools/measure.hpp"

#include <cmath>

#include "base/text.hpp"
#include "bot/plan_player.hpp"
#include "tools/playthrough.hpp"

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

Measure measure(const Content& content, const SharedLevel& level, Faults& faults) {
  constexpr std::size_t batch = 1000;
  require_keys(*level, faults);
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
  found.is_layered = intended.is_layered;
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
  found.guessed = solver.guess(start, 2 * found.moves).value_or(0);
  found.shortest = play_plans(game, solver).moves;
  found.needs_drawing = is_impossible(game.rules(), {.without_drawing = true});
  for (std::size_t i = 0; i < level->device_kinds.size(); ++i) {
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
  std::string line =
      fmt::format("{}: {}{}{}; {} states; a guesser wins {}%", measure.level->id, measure.moves,
                  measure.moves == 1 ? " move" : " moves", measure.is_layered ? ", layered" : "",
                  measure.states, std::lround(measure.guessed * 100));
  for (const std::string& want : wants)
    line += fmt::format("{}{}", &want == wants.data() ? "; needs " : ", ", want);
  for (const WordId word : measure.drawn_unseen)
    line += fmt::format("{}{}", word == *measure.drawn_unseen.begin() ? "; does not show " : ", ",
                        lexicon[word].name);
  return line;
}

}  // namespace rephrased
