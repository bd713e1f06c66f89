#include "cli/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <charconv>

#include "base/text.hpp"
#include "base/version.hpp"
#include "bench/benches.hpp"

namespace rephrased {
namespace {

constexpr int largest_picture = 8192;

Pixels read_size(const std::string& text) {
  const std::string lower = to_lower(text);
  std::vector<int> sides;
  for (const std::string_view part : split(lower, 'x')) {
    int side = 0;
    const bool is_number =
        std::from_chars(part.data(), part.data() + part.size(), side).ptr == part.data() + part.size();
    sides.push_back(is_number ? side : 0);
  }
  if (sides.size() == 2 && std::min(sides[0], sides[1]) >= smallest_picture &&
      std::max(sides[0], sides[1]) <= largest_picture) {
    return {sides[0], sides[1]};
  }
  throw CLI::ValidationError("--size", fmt::format("write it as 1280x800, each side from {} to {}",
                                                   smallest_picture, largest_picture));
}

Quality read_quality(const std::string& text) {
  if (const auto index = find_name(text, enum_names<Quality>)) return static_cast<Quality>(*index);
  throw CLI::ValidationError("--quality", unknown_name("quality", text, enum_names<Quality>));
}

}  // namespace

std::variant<Request, Exit> read_command_line(std::vector<std::string> arguments, std::ostream& out,
                                              std::ostream& errors) {
  using Command = Request::Command;
  Request request;
  CLI::App app("Rewrite the world to remember it. With no command, the game opens in a window.", "rephrased");
  app.allow_windows_style_options(false);  // A path may begin with a slash there too.
  app.set_version_flag("--version", game_version);
  app.fallthrough()->require_subcommand(0, 1);
  const auto add_text = [&app](const char* name, const char* type, const char* help,
                               const std::function<void(const std::string&)>& take) {
    app.add_option_function<std::string>(name, take, help)->type_name(type);
  };
  app.add_option("--level", request.level, "Start in this level: a campaign id or a file")
      ->type_name("LEVEL");
  app.add_option("--home", request.home, "The folder for saves and settings")->type_name("DIR");
  app.add_option("--mod", request.mods, "A folder to load over the game's content; may be repeated")
      ->type_name("DIR")
      ->allow_extra_args(false);
  app.add_flag("--watch", request.watches,
               "Load content again when its files change, as --mod and --level do");
  add_text("--size", "WxH", "Of the window or of pictures (1280x800)",
           [&](const std::string& text) { request.size = read_size(text); });
  add_text("--quality", "low|medium|high", "Of the picture",
           [&](const std::string& text) { request.quality = read_quality(text); });
  app.add_option("--language", request.language, "A file of text/ to read over the English")
      ->type_name("NAME");
  app.add_option("--author-tablet", request.authored, "Draw a tablet pattern for this word, and copy it")
      ->type_name("WORD");

  const auto add_command = [&](Command command, const char* name, const char* help) {
    return app.add_subcommand(name, help)->callback([&request, command] { request.command = command; });
  };
  CLI::App* run =
      add_command(Command::run, "run", "Play a script with no window, and print the state as JSON");
  run->add_option("LEVEL", request.level, "A campaign id, a file, or title")->required();
  run->add_option("SCRIPT", request.script, "A file of steps");
  run->add_option("--wav", request.wav, "Save what would be heard")->type_name("FILE");
  CLI::App* solve =
      add_command(Command::solve, "solve", "Find the fewest moves that win a level, or prove that none do");
  solve->add_option("LEVEL", request.level, "A campaign id or a file")->required();
  solve->add_option("--without", request.without, "A word that Sol cannot draw, wake or carry; or drawing")
      ->type_name("WORD")
      ->allow_extra_args(false);
  solve->add_option("--max-states", request.most_states, "The budget (1000000)")
      ->type_name("N")
      ->check(CLI::Range(1, 100'000'000));
  solve->add_option("--after", request.script, "Start where this script ends")->type_name("SCRIPT");

  CLI::App* check =
      add_command(Command::check, "check", "Validate levels, models and mods, or all the game's content");
  check->add_option("PATH", request.paths, "Levels, models, folders of levels, or mods");
  check->add_flag("--measure", request.measures, "Weigh each level as those of the campaign are");
  std::vector<std::string> bench_names;
  bench_names.reserve(benches.size());
  for (const Bench& bench : benches) bench_names.emplace_back(bench.name);
  add_command(Command::bench, "bench", "Print benchmark figures as JSON")
      ->add_option("NAME", request.benches, "Which to run; by default, all but campaign, idle and soak")
      ->transform(CLI::IsMember(bench_names, CLI::ignore_case));
  add_command(Command::edit, "edit", "Open the level editor")
      ->add_option("LEVEL", request.level, "A campaign id, a file, or a new name");
  add_command(Command::mcp, "mcp", "Serve the Model Context Protocol on standard input and output");
  CLI::App* new_words =
      add_command(Command::new_words, "new-words", "Add a list of words to a mod, with free glyphs");
  new_words
      ->add_option("LIST", request.word_list, "A file with lines such as: CRUMBLE verb To fall to pieces.")
      ->required();
  new_words->add_option("MOD", request.paths, "The mod's folder, which need not exist")
      ->required()
      ->expected(1);
  add_command(Command::words, "words", "Print the words as JSON");
  add_command(Command::levels, "levels", "Print the campaign as JSON");
  add_command(Command::texts, "texts", "Print every string that a player reads, as a file to translate");
  add_command(Command::glyphs, "glyphs", "Draw a sheet of all glyphs")
      ->add_option("FILE", request.picture, "The PNG to write")
      ->required();

  try {
    std::reverse(arguments.begin(), arguments.end());  // CLI11 takes them from the back.
    app.parse(arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error, out, errors) == 0 ? Exit::done : Exit::wrong_usage;
  }
  return request;
}

}  // namespace rephrased
