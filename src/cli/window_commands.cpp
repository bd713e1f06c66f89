// The commands that open a window.
#include "cli/invocation.hpp"
#include "platform/crash_log.hpp"
#include "player/live_game.hpp"
#include "player/window_editor.hpp"
#include "tools/check.hpp"

namespace rephrased {
namespace {

// A name that is neither a level's nor a file's is a new level, in the player's own mod.
Path file_to_edit(const Invocation& invocation) {
  const std::string& name = invocation.request.level;
  const Path own = *home_of(invocation.request) / "mods" / "my-levels" / "levels";
  if (const std::optional<Path> known = invocation.content->find("levels", name)) return *known;
  for (const auto& [mod, content] : invocation.content->own_contents) {
    if (const std::optional<Path> known = content->find("levels", name)) return *known;
  }
  Path path = to_path(name);
  if (path.has_extension() || path.has_parent_path()) return path;
  if (!name.empty()) return own / to_path(name + ".toml");

  std::error_code error;
  Path fresh = own / "new-level.toml";
  for (int number = 2; std::filesystem::exists(fresh, error); ++number)
    fresh = own / fmt::format("new-level-{}.toml", number);
  return fresh;
}

}  // namespace

void play_in_window(const Invocation& invocation) {
  const Request& request = invocation.request;
  const Path home = *home_of(request);
  Autosaver autosaver(home, invocation.faults, RunOn::thread);
  const CrashLog crash_log(home);
  std::optional<Game> game = open_game(invocation, &autosaver);
  const LoadedContent loaded{invocation.content, invocation.load_fonts()};
  if (!game || !loaded.typesetter) return;
  if (!request.authored.empty()) game->author_tablet(to_upper(request.authored));
  if (crash_log.take_news()) game->tell(Message::crashed);

  Display display(request.size, request.quality, game->settings());
  LiveGame live(display, loaded, std::move(*game), &autosaver);
  if (request.watches || !request.mods.empty() || !request.level.empty()) live.watch(invocation.source);
  live.on_copy = [&invocation](const std::string& payload) { invocation.out << payload << std::flush; };
  display.loop([&live] {
    CrashLog::note(live.game().level()->id);
    return live.frame();
  });
  note_stopped_scripts(live.game().world(), invocation.faults, true);
}

void edit_in_window(const Invocation& invocation) {
  const Path home = *home_of(invocation.request);
  const CrashLog crash_log(home);
  // A mod's level is edited with that mod's own words, so the mod is laid last.
  const Path file = file_to_edit(invocation);
  ContentSource source = invocation.source;
  LoadedContent loaded{invocation.content, invocation.load_fonts()};
  for (const auto& [mod, own] : invocation.content->own_contents) {
    if (&invocation.content->for_file(file) != own.get()) continue;
    source.layers = source.layers.with_on_top(mod);
    loaded.content = own;
  }
  std::optional<Draft> draft = Draft::open(*loaded.content, file, invocation.faults);
  if (!draft || !loaded.typesetter) return;

  LoadReport unheeded;
  Settings settings = Home(home, Access::read).load_settings(unheeded);
  settings.fullscreen = false;
  Display display(invocation.request.size, invocation.request.quality, settings);
  WindowEditor editor(display, source, loaded, std::move(*draft), settings);
  CrashLog::note("the editor");
  display.loop([&editor] { return editor.frame(); });
}

}  // namespace rephrased
