#include "app/commands.hpp"

#include <atomic>
#include <future>
#include <ostream>
#include <thread>

#include "app/background_counsel.hpp"
#include "app/background_courier.hpp"
#include "app/bench_frames.hpp"
#include "app/command_line.hpp"
#include "app/recorder.hpp"
#include "app/window_game.hpp"
#include "bot/script.hpp"
#include "content/translation.hpp"
#include "saves/home.hpp"
#include "tools/check.hpp"
#include "tools/report.hpp"
#include "ui/glyph_sheet.hpp"

namespace rephrased {
namespace {

constexpr std::size_t most_workers = 8;

// What each command works with. A command fails by adding a fault.
struct Errand {
  const Request& request;
  const Content& content;
  std::ostream& out;
  Faults& faults;
  Exit& status;  // If there is no fault.

  void note(std::optional<Fault> fault) const {
    if (fault) faults.push_back(std::move(*fault));
  }
  std::unique_ptr<Typesetter> load_fonts() const {
    return Typesetter::load(content.folder / "fonts", faults);
  }
};

// At the title, unless a level is named. With a keeper it has the player's saves and settings.
std::optional<Game> open_game(const Errand& errand, std::optional<Keeper>& keeper) {
  const std::string& name = errand.request.level;
  const bool is_title = name.empty() || to_lower(name) == "title";
  const SharedLevel level = is_title ? nullptr : find_level(errand.content, name, errand.faults);
  if (!is_title && !level) return std::nullopt;
  if (keeper) return keeper->open_game(errand.content, level);
  return level ? Game(errand.content, level) : Game(errand.content, Shelf{}, {});
}

void play_in_window(const Errand& errand) {
  const Request& request = errand.request;
  std::optional<Keeper> keeper(std::in_place, request.home.empty() ? user_folder() : to_path(request.home),
                               errand.faults, std::make_unique<BackgroundCourier>());
  std::optional<Game> game = open_game(errand, keeper);
  const std::unique_ptr<Typesetter> typesetter = errand.load_fonts();
  if (!game || !typesetter) return;

  if (!request.authored.empty()) game->author_tablet(to_upper(request.authored));
  game->take_counsel(std::make_shared<BackgroundCounsel>(errand.content));
  WindowGame shown(*game, *typesetter, request);
  shown.on_copy = [&errand](const std::string& payload) { errand.out << payload << std::flush; };
  shown.on_tick = [&] { keeper->after_tick(*game); };
  while (shown.run_frame()) {
  }
  keeper->finish(*game);
  note_stopped_scripts(game->world(), errand.faults, true);
}

void run_script(const Errand& errand) {
  const Request& request = errand.request;
  std::optional<Keeper> keeper;
  if (!request.home.empty()) keeper.emplace(to_path(request.home), errand.faults);
  std::optional<Game> opened = open_game(errand, keeper);
  const std::optional<std::string> text =
      request.script.empty() ? "" : read_file(to_path(request.script), errand.faults);
  if (!opened || !text) return;

  Game& game = *opened;
  Hands hands(game);
  Script script{*text, request.script};
  std::unique_ptr<Typesetter> typesetter;
  std::optional<Recorder> recorder;
  if (takes_shots(*text) || !request.wav.empty()) {
    typesetter = errand.load_fonts();
    if (!typesetter) return;
    recorder.emplace(game, *typesetter, request);

    script.take_shot = [&recorder](const std::string& file) { return recorder->take_shot(file); };
  }
  hands.after_tick = [&] {
    if (recorder) recorder->observe();
    if (keeper) keeper->after_tick(game);
  };
  errand.note(play_script(hands, script));
  note_stopped_scripts(game.world(), errand.faults, true);
  if (recorder) errand.note(recorder->save_sound());
  if (keeper) keeper->finish(game);
  errand.out << report_state(game) << '\n';
}

Limits limits_of(const Errand& errand) {
  const Lexicon& lexicon = errand.content.words.lexicon;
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

void solve_level(const Errand& errand) {
  const Request& request = errand.request;
  const Limits limits = limits_of(errand);
  std::optional<Keeper> keeper;
  if (!request.home.empty()) keeper.emplace(to_path(request.home), errand.faults);
  const SharedLevel level = find_level(errand.content, request.level, errand.faults);
  const std::optional<std::string> text =
      request.script.empty() ? "" : read_file(to_path(request.script), errand.faults);
  if (count_errors(errand.faults) > 0) return;

  Game game = keeper ? keeper->open_game(errand.content, level) : Game(errand.content, level);
  Hands hands(game);
  if (const std::optional<Fault> fault = play_script(hands, {text.value_or(""), request.script}))
    return errand.note(fault);
  Solver solver(game.rules(), limits);
  const Solution solution = rehearse(game, solver);
  errand.out << report_solution(solution, solver.states()) << '\n';
  errand.status = std::array{Exit::done, Exit::answer_is_no, Exit::out_of_budget}[index_of(solution.verdict)];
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

void check_content(const Errand& errand) {
  const Request& request = errand.request;
  if (request.paths.empty()) errand.load_fonts();
  const Checked checked =
      check(errand.content, {request.paths, request.measures, on_all_cores}, errand.faults);
  for (const Measure& measure : checked.measures)
    errand.out << describe(measure, errand.content.words.lexicon) << '\n';
  if (count_errors(errand.faults) == 0)
    errand.out << checked.levels << (checked.levels == 1 ? " level is" : " levels are") << " valid\n";
}

void draw_glyph_sheet(const Errand& errand) {
  const std::unique_ptr<Typesetter> typesetter = errand.load_fonts();
  if (!typesetter) return;
  const Frame frame = compose_glyph_sheet(errand.content, *typesetter);
  errand.note(Darkroom(Quality::low)
                  .develop(frame, glyph_sheet_size(errand.content), to_path(errand.request.picture)));
}

void run_benches(const Errand& errand) {
  const std::vector<std::string>& wanted = errand.request.benches;
  Figures figures;
  for (const Bench& bench : benches) {
    if (wanted.empty() || std::ranges::count(wanted, bench.name) > 0) bench.run(errand.content, figures);
  }
  errand.out << report_figures(figures) << '\n';
}

// A mod that is to be checked is loaded too, which checks all but its levels.
std::vector<Path> mods_of(const Request& request) {
  std::vector<Path> mods;
  std::ranges::transform(request.mods, std::back_inserter(mods), to_path);
  for (const std::string& path : request.paths) {
    if (is_mod(to_path(path))) mods.push_back(to_path(path));
  }
  return mods;
}

void carry_out(const Errand& errand) {
  switch (errand.request.command) {
    case Request::Command::play: return play_in_window(errand);
    case Request::Command::run: return run_script(errand);
    case Request::Command::solve: return solve_level(errand);
    case Request::Command::check: return check_content(errand);
    case Request::Command::glyphs: return draw_glyph_sheet(errand);
    case Request::Command::bench: return run_benches(errand);
    case Request::Command::texts: errand.out << whole_text_file(errand.content) << '\n'; return;
    case Request::Command::levels: errand.out << report_campaign(errand.content) << '\n';
  }
}

}  // namespace

Exit run_program(std::vector<std::string> arguments, const Path& content_folder, std::ostream& out,
                 std::ostream& errors) {
  const std::variant<Request, Exit> request = read_command_line(std::move(arguments), out, errors);
  if (const auto* status = std::get_if<Exit>(&request)) return *status;

  Faults faults;
  Exit status = Exit::done;
  try {
    if (const auto content = load_content(content_folder, faults, mods_of(std::get<Request>(request)),
                                          std::get<Request>(request).language))
      carry_out({std::get<Request>(request), *content, out, faults, status});
  } catch (const std::runtime_error& error) {
    errors << "rephrased: " << error.what() << '\n';
    status = Exit::answer_is_no;
  }
  for (const Fault& fault : faults) errors << describe(fault) << '\n';
  return status != Exit::wrong_usage && count_errors(faults) > 0 ? Exit::answer_is_no : status;
}

}  // namespace rephrased
