#include "cli/commands.hpp"

#include <set>

#include "bench/benches.hpp"
#include "cli/command_line.hpp"
#include "cli/invocation.hpp"
#include "cli/mcp.hpp"
#include "content/translation.hpp"
#include "player/png_renderer.hpp"
#include "tools/new_words.hpp"
#include "tools/report.hpp"
#include "ui/drawing/glyph_sheet.hpp"

namespace rephrased {
namespace {

void draw_glyph_sheet(const Invocation& invocation) {
  const std::unique_ptr<Typesetter> typesetter = invocation.load_fonts();
  if (!typesetter) return;
  const Frame frame = compose_glyph_sheet(*invocation.content, *typesetter);
  invocation.note(write_file(to_path(invocation.request.picture),
                             PngRenderer(Quality::low).render(frame, glyph_sheet_size(*invocation.content))));
}

void run_benches(const Invocation& invocation) {
  const std::vector<std::string>& wanted = invocation.request.benches;
  Figures figures;
  for (const Bench& bench : benches) {
    if (wanted.empty() ? bench.is_usual : std::ranges::count(wanted, bench.name) > 0)
      bench.run(*invocation.content, figures);
  }
  invocation.out << report_figures(figures) << '\n';
}

void make_new_words(const Invocation& invocation) {
  const Request& request = invocation.request;
  for (const Path& file : make_words(*invocation.content, to_path(request.word_list),
                                     to_path(request.paths.front()), invocation.faults))
    invocation.out << to_text(file) << '\n';
}

// A mod that is to be checked or added to is loaded too, and so is one whose level is to be edited.
ContentSource source_for(const Request& request, const Path& content_folder) {
  ContentSource source{{content_folder}, {}, request.language};
  std::vector<Path>& mods = source.layers.mods;
  std::ranges::transform(request.mods, std::back_inserter(mods), to_path);
  const bool is_checking = request.command == Request::Command::check;
  const auto imply = [&](const Path& mod) {
    const auto is_it = [&mod](const Path& other) { return lies_within(mod, other); };
    if (is_mod(mod) && !is_it(content_folder) && std::ranges::none_of(mods, is_it)) mods.push_back(mod);
  };
  for (const std::string& path : request.paths) imply(is_checking ? unwrapped(to_path(path)) : to_path(path));
  if (const Path level = to_path(request.level);
      request.command == Request::Command::edit &&
      to_lower(to_text(level.parent_path().filename())) == "levels")
    imply(std::filesystem::absolute(level).parent_path().parent_path());
  if (const std::optional<Path> home = home_of(request)) source.dropped_in = *home / "mods";
  return source;
}

void carry_out(const Invocation& invocation) {
  using enum Request::Command;
  switch (invocation.request.command) {
    case play: return play_in_window(invocation);
    case edit: return edit_in_window(invocation);
    case run: return run_script(invocation);
    case solve: return solve_level(invocation);
    case check: return check_content(invocation);
    case glyphs: return draw_glyph_sheet(invocation);
    case bench: return run_benches(invocation);
    case new_words: return make_new_words(invocation);
    case texts: invocation.out << whole_text_file(*invocation.content) << '\n'; return;
    case words: invocation.out << report_words(*invocation.content) << '\n'; return;
    case levels: invocation.out << report_campaign(*invocation.content) << '\n'; return;
    case mcp: return;
  }
}

Exit run_request(const Request& request, const Path& content_folder, std::ostream& out,
                 std::ostream& errors) {
  Faults faults;
  Exit status = Exit::done;
  try {
    const ContentSource source = source_for(request, content_folder);
    std::shared_ptr<const Content> content = request.command == Request::Command::check
                                                 ? read_content(source.layers, source.language, faults)
                                                 : source.load(faults);
    if (content) carry_out({request, source, std::move(content), out, faults, status});
  } catch (const std::runtime_error& error) {
    errors << "rephrased: " << error.what() << '\n';
    status = Exit::answer_is_no;
  }
  // A file that is read twice has each of its faults twice.
  std::set<std::string> told;
  for (const Fault& fault : faults) {
    if (told.insert(describe(fault)).second) errors << describe(fault) << '\n';
  }
  return status != Exit::wrong_usage && count_errors(faults) > 0 ? Exit::answer_is_no : status;
}

}  // namespace

Exit run_program(std::vector<std::string> arguments, const Path& content_folder, const Terminal& terminal) {
  const std::variant<Request, Exit> read =
      read_command_line(std::move(arguments), terminal.out, terminal.errors);
  if (const auto* status = std::get_if<Exit>(&read)) return *status;
  const auto& request = std::get<Request>(read);
  if (request.command != Request::Command::mcp)
    return run_request(request, content_folder, terminal.out, terminal.errors);

  serve_mcp(terminal.in, terminal.out, request,
            [&content_folder](const Request& call, std::ostream& out, std::ostream& errors) {
              return run_request(call, content_folder, out, errors);
            });
  return Exit::done;
}

}  // namespace rephrased
