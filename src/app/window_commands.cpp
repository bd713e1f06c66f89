// The commands that open a window.
#include "app/background_courier.hpp"
#include "app/errand.hpp"
#include "app/live_game.hpp"
#include "app/window_editor.hpp"
#include "platform/crash_log.hpp"
#include "tools/check.hpp"

namespace rephrased {
namespace {

// A name that is neither a level's nor a file's is a new level, in the player's own mod.
Path file_to_edit(const Errand& errand) {
  const std::string& name = errand.request.level;
  const Path own = *home_of(errand.request) / "mods" / "my-levels" / "levels";
  if (const std::optional<Path> known = name.empty() ? std::nullopt : errand.content->find("levels", name))
    return *known;
  Path path = to_path(name);
  if (path.has_extension() || path.has_parent_path()) return path;
  if (!name.empty()) return own / to_path(name + ".toml");

  std::error_code error;
  Path fresh = own / "new-level.toml";
  for (int number = 2; std::filesystem::exists(fresh, error); ++number)
    fresh = own / concat("new-level-", number, ".toml");
  return fresh;
}

}  // namespace

void play_in_window(const Errand& errand) {
  const Request& request = errand.request;
  const Path home = *home_of(request);
  const CrashLog crash_log(home);
  Keeper keeper(home, errand.faults, std::make_unique<BackgroundCourier>());
  std::optional<Game> game = open_game(errand, &keeper);
  const Edition edition{errand.content, errand.load_fonts()};
  if (!game || !edition.typesetter) return;
  if (!request.authored.empty()) game->author_tablet(to_upper(request.authored));
  if (crash_log.has_news()) game->tell(Tiding::crashed);

  Display display(request, game->settings());
  LiveGame live(display, errand.source, edition, std::move(*game), &keeper);
  live.on_copy = [&errand](const std::string& payload) { errand.out << payload << std::flush; };
  while (live.run_frame()) CrashLog::note(live.game().level()->id);
  note_stopped_scripts(live.game().world(), errand.faults, true);
}

void edit_in_window(const Errand& errand) {
  const Path home = *home_of(errand.request);
  const CrashLog crash_log(home);
  std::optional<Draft> draft = Draft::open(*errand.content, file_to_edit(errand), errand.faults);
  const Edition edition{errand.content, errand.load_fonts()};
  if (!draft || !edition.typesetter) return;

  News unheeded;
  Settings settings = Home(home).load_settings(unheeded);
  settings.fullscreen = false;
  Display display(errand.request, settings);
  WindowEditor editor(display, errand.source, edition, std::move(*draft), settings);
  while (editor.run_frame()) CrashLog::note("the editor");
}

}  // namespace rephrased
