// The commands in which the bot or the solver plays.
#include <atomic>
#include <future>

#include "bot/plan_player.hpp"
#include "bot/script.hpp"
#include "cli/invocation.hpp"
#include "cli/recorder.hpp"
#include "tools/check.hpp"
#include "tools/report.hpp"

namespace rephrased {
namespace {

std::optional<Script> script_of(const Invocation& invocation) {
  const Request& request = invocation.request;
  if (request.script.empty()) return Script{plain_lines(request.script_text), "script"};
  const std::optional<std::string> text = read_text_file(to_path(request.script), invocation.faults);
  return text ? std::optional(Script{*text, request.script}) : std::nullopt;
}

std::unique_ptr<Autosaver> autosaver_of(const Invocation& invocation) {
  const std::optional<Path> home = home_of(invocation.request);
  return home ? std::make_unique<Autosaver>(*home, invocation.faults) : nullptr;
}

// At the level's start, with what the player knows. It only reads, so it can run beside a game.
Game game_to_solve(const Invocation& invocation, const SharedLevel& level) {
  const std::optional<Path> folder = home_of(invocation.request);
  if (!folder) return {*invocation.content, level};
  Home home(*folder, Access::read);
  LoadReport report;
  const Settings settings = home.load_settings(report);
  SaveSlots saves = home.load_saves(report);
  for (auto& [key, save] : saves) save.puzzles.clear();
  invocation.faults.insert(invocation.faults.end(), report.faults.begin(), report.faults.end());
  return {*invocation.content, std::move(saves), settings, level};
}

Limits limits_of(const Invocation& invocation, const Lexicon& lexicon) {
  Limits limits;
  limits.states = invocation.request.most_states.value_or(limits.states);
  for (const std::string& name : invocation.request.without) {
    const std::optional<WordId> word = lexicon.find(name);
    if (word) {
      limits.without.push_back(*word);
    } else if (to_lower(trim(name)) == "drawing") {
      limits.without_drawing = true;
    } else {
      invocation.faults.push_back({"--without", 1, unknown_name("word", name, lexicon.names())});
      invocation.status = Exit::wrong_usage;
    }
  }
  return limits;
}

}  // namespace

void run_script(const Invocation& invocation) {
  const Request& request = invocation.request;
  const std::unique_ptr<Autosaver> autosaver = autosaver_of(invocation);
  std::optional<Game> opened = open_game(invocation, autosaver.get());
  std::optional<Script> script = script_of(invocation);
  if (!opened || !script) return;

  Game& game = *opened;
  BotInput input(game);
  std::unique_ptr<Typesetter> typesetter;
  std::optional<Recorder> recorder;
  if (needs_picture(script->text) || !request.wav.empty()) {
    typesetter = invocation.load_fonts();
    if (!typesetter) return;
    recorder.emplace(game, *typesetter, request);
    input.screen = &recorder->screen();
    script->take_shot = [&recorder](const std::string& file) { return recorder->take_shot(file); };
  }
  input.after_tick = [&] {
    if (recorder) recorder->observe();
    if (autosaver) autosaver->after_tick(game);
  };
  invocation.note(play_script(input, *script));
  note_stopped_scripts(game.world(), invocation.faults, true);
  if (recorder) invocation.note(recorder->save_sound());
  if (autosaver) autosaver->finish(game);
  invocation.out << report_state(game) << '\n';
}

void solve_level(const Invocation& invocation) {
  const SharedLevel level = level_of(invocation);
  const Limits limits = limits_of(invocation, (level ? *level->content : *invocation.content).words.lexicon);
  const std::optional<Script> script = script_of(invocation);
  if (count_errors(invocation.faults) > 0) return;

  Game game = game_to_solve(invocation, level);
  BotInput input(game);
  if (const std::optional<Fault> fault = play_script(input, *script)) return invocation.note(fault);
  const Solution solution = find_win(game, limits, !invocation.request.most_states);
  if (solution.verdict == Verdict::solved && !solution.is_shortest)
    invocation.faults.push_back(
        {level->file, 1, "the level is too large to search whole, so this win may not be the shortest",
         true});
  invocation.out << report_solution(solution) << '\n';
  invocation.status =
      std::array{Exit::done, Exit::answer_is_no, Exit::out_of_budget}[index_of(solution.verdict)];
}

void check_content(const Invocation& invocation) {
  const Request& request = invocation.request;
  CheckOrder order{request.paths, request.measures};
  if (request.level_text && invocation.content->health != Health::broken)
    order.levels = {level_of(invocation)};
  if (order.is_of_everything()) invocation.load_fonts();
  const Checked checked = check(*invocation.content, order, invocation.faults);
  for (const Measure& measure : checked.measures)
    invocation.out << describe(measure, measure.level->content->words.lexicon) << '\n';
  for (const auto& [file, triangles] : checked.models)
    invocation.out << file << ": " << triangles << (triangles == 1 ? " triangle\n" : " triangles\n");
  if (count_errors(invocation.faults) == 0 && (checked.levels > 0 || checked.models.empty()))
    invocation.out << checked.levels << (checked.levels == 1 ? " level is" : " levels are") << " valid\n";
}

}  // namespace rephrased
