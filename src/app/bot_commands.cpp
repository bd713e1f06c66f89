// The commands in which the bot or the solver plays.
#include <atomic>
#include <future>

#include "app/errand.hpp"
#include "app/recorder.hpp"
#include "bot/rehearsal.hpp"
#include "bot/script.hpp"
#include "tools/check.hpp"
#include "tools/report.hpp"

namespace rephrased {
namespace {

constexpr std::size_t most_workers = 8;

std::optional<Script> script_of(const Errand& errand) {
  const Request& request = errand.request;
  if (request.script.empty()) return Script{plain_lines(request.script_text), "script"};
  const std::optional<std::string> text = read_text_file(to_path(request.script), errand.faults);
  return text ? std::optional(Script{*text, request.script}) : std::nullopt;
}

std::unique_ptr<Keeper> keeper_of(const Errand& errand) {
  const std::optional<Path> home = home_of(errand.request);
  return home ? std::make_unique<Keeper>(*home, errand.faults) : nullptr;
}

Limits limits_of(const Errand& errand) {
  const Lexicon& lexicon = errand.content->words.lexicon;
  Limits limits;
  limits.states = errand.request.most_states.value_or(limits.states);
  for (const std::string& name : errand.request.without) {
    const std::optional<WordId> word = lexicon.find(name);
    if (word) {
      limits.without.push_back(*word);
    } else if (to_lower(trim(name)) == "drawing") {
      limits.without_drawing = true;
    } else {
      errand.faults.push_back({"--without", 1, unknown_name("word", name, lexicon.names())});
      errand.status = Exit::wrong_usage;
    }
  }
  return limits;
}

void on_all_cores(std::size_t count, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  std::vector<std::future<void>> workers(
      std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, most_workers));
  for (std::future<void>& worker : workers) {
    worker = std::async(std::launch::async, [&] {
      for (std::size_t i = next++; i < count; i = next++) work(i);
    });
  }
  for (std::future<void>& worker : workers) worker.get();
}

}  // namespace

void run_script(const Errand& errand) {
  const Request& request = errand.request;
  const std::unique_ptr<Keeper> keeper = keeper_of(errand);
  std::optional<Game> opened = open_game(errand, keeper.get());
  std::optional<Script> script = script_of(errand);
  if (!opened || !script) return;

  Game& game = *opened;
  Hands hands(game);
  std::unique_ptr<Typesetter> typesetter;
  std::optional<Recorder> recorder;
  if (takes_shots(script->text) || !request.wav.empty()) {
    typesetter = errand.load_fonts();
    if (!typesetter) return;
    recorder.emplace(game, *typesetter, request);
    script->take_shot = [&recorder](const std::string& file) { return recorder->take_shot(file); };
  }
  hands.after_tick = [&] {
    if (recorder) recorder->observe();
    if (keeper) keeper->after_tick(game);
  };
  errand.note(play_script(hands, *script));
  note_stopped_scripts(game.world(), errand.faults, true);
  if (recorder) errand.note(recorder->save_sound());
  if (keeper) keeper->finish(game);
  errand.out << report_state(game) << '\n';
}

void solve_level(const Errand& errand) {
  const Limits limits = limits_of(errand);
  const std::unique_ptr<Keeper> keeper = keeper_of(errand);
  const SharedLevel level = level_of(errand);
  const std::optional<Script> script = script_of(errand);
  if (count_errors(errand.faults) > 0) return;

  Game game = keeper ? keeper->open_game(*errand.content, level) : Game(*errand.content, level);
  Hands hands(game);
  if (const std::optional<Fault> fault = play_script(hands, *script)) return errand.note(fault);
  Solver solver(game.rules(), limits);
  const Solution solution = rehearse(game, solver);
  errand.out << report_solution(solution, solver.states()) << '\n';
  errand.status = std::array{Exit::done, Exit::answer_is_no, Exit::out_of_budget}[index_of(solution.verdict)];
}

void check_content(const Errand& errand) {
  const Request& request = errand.request;
  CheckOrder order{request.paths, request.measures, on_all_cores};
  if (request.level_text && errand.content->health != Health::broken) order.levels = {level_of(errand)};
  if (order.is_of_everything()) errand.load_fonts();
  const Checked checked = check(*errand.content, order, errand.faults);
  for (const Measure& measure : checked.measures)
    errand.out << describe(measure, errand.content->words.lexicon) << '\n';
  for (const auto& [file, triangles] : checked.models)
    errand.out << file << ": " << triangles << (triangles == 1 ? " triangle\n" : " triangles\n");
  if (count_errors(errand.faults) == 0 && (checked.levels > 0 || checked.models.empty()))
    errand.out << checked.levels << (checked.levels == 1 ? " level is" : " levels are") << " valid\n";
}

}  // namespace rephrased
