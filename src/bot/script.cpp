#include "bot/script.hpp"

#include <algorithm>
#include <charconv>

#include "bot/drawing.hpp"
#include "bot/mouse.hpp"
#include "bot/speaking.hpp"
#include "bot/walking.hpp"
#include "game/campaign/exits.hpp"
#include "world/things/room.hpp"

namespace rephrased {
namespace {

constexpr int settle_ticks = to_ticks(0.25);
constexpr int longest_wait_seconds = 3600;

// One line of a script, as its step sees it.
struct Line {
  BotInput& input;
  const Script& script;
  std::vector<std::string_view> words;  // After the step's name.

  template <class Number>
  Number number(std::size_t i, int least, int most) const {
    std::string_view text = words[i];
    if (text.starts_with('+')) text.remove_prefix(1);
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc{} && end == text.data() + text.size() && value >= least && value <= most)
      return value;
    throw Stuck(fmt::format("{} is not a {}number from {} to {}", quote(words[i]),
                            std::is_integral_v<Number> ? "whole " : "", least, most));
  }

  Cell cell() const {
    const Ground& ground = input.rules().level.ground;
    return {number<int>(0, 0, ground.width() - 1), number<int>(1, 0, ground.depth() - 1)};
  }

  std::string place() const { return fmt::format("[{}, {}]", words[0], words[1]); }

  std::size_t choice(std::size_t i, std::string_view kind, Names names) const {
    if (const auto index = find_name(words[i], names)) return *index;
    throw Stuck(unknown_name(kind, words[i], names));
  }

  WordId word(std::size_t i) const {
    return static_cast<WordId>(choice(i, "word", input.rules().lexicon.names()));
  }

  // All of the line after the step's name, spaces included.
  std::string rest() const { return {words.front().data(), words.back().data() + words.back().size()}; }

  Chord chord() const {
    std::string cause;
    const std::optional<Chord> chord = parse_chord(rest(), cause);
    if (!chord) throw Stuck(cause);
    if (is_stick(chord->button)) throw Stuck("a stick is moved with the step \"stick\"");
    return *chord;
  }
};

void walk(const Line& line) {
  const Cell cell = line.cell();
  const std::optional<int> height =
      line.words.size() > 2 ? std::optional(line.number<int>(2, -sky_height, 2 * sky_height)) : std::nullopt;
  const auto is_there = [&](const World&, Footing footing) {
    return footing.cell == cell && footing.height == height.value_or(footing.height);
  };
  if (!walk_to(line.input, is_there)) {
    throw Stuck(fmt::format("there is no safe way to {}", line.place()));
  }
}

void use_at(const Line& line, EnumSet<Use> uses, std::string_view what) {
  get_ready(line.input);  // He may be on his way to another level.
  const Cell cell = line.cell();
  const Rules& rules = line.input.rules();
  const bool used = go_and_use(line.input, [&](const Offer& offer) {
    return offer.fixture && place_of(rules, line.input.world(), *offer.fixture).cell == cell &&
           uses.has(offer.use);
  });
  if (!used) throw Stuck(fmt::format("Sol can reach {} at {}", what, line.place()));
}

void use_held_stone(const Line& line, Use use, const char* failure) {
  if (line.input.world().sol.stone == no_stone) throw Stuck("Sol is carrying nothing");
  if (!go_and_use(line.input, [use](const Offer& offer) { return offer.use == use && !offer.fixture; }))
    throw Stuck(failure);
}

void drop(const Line& line) {
  use_held_stone(line, Use::drop, "Sol has nowhere clear to let go of the stone");
}

void split_stone_at(const Line& line) {
  if (line.words.empty()) return use_held_stone(line, Use::split, "Sol cannot split the stone in his hand");
  use_at(line, {Use::split}, "no stone that splits");
}

void put(const Line& line) {
  const World& world = line.input.world();
  if (world.sol.stone == no_stone) throw Stuck("Sol is carrying nothing");
  const int home = world.stones[world.sol.stone].pedestal;
  if (home == no_pedestal || line.input.rules().level.pedestals[home].place.cell != line.cell()) {
    return use_at(line, {Use::set, Use::swap, Use::merge}, "no slot that takes his stone");
  }
  drop(line);
}

void use(const Line& line) {
  BotInput& input = line.input;
  if (const SharedLevel before = input.game().level();
      line.cell() == before->level.goal && input.game().view().is_in_campaign()) {
    walk(line);
    if (input.game().level() != before) return;
    if (can_go_on(input.game().view())) {
      input.press(Action::interact);
      return input.wait_for_control();
    }
  }
  const LevelFile& level = *input.game().level();
  if (std::ranges::count(level.orbs, line.cell()) +
          std::ranges::count(level.doorways, line.cell(), &Doorway::cell) >
      0) {
    walk(line);
    input.press(Action::interact);
    return input.wait_for_control();
  }
  use_at(line, {Use::unlock, Use::take, Use::set, Use::swap, Use::merge, Use::wake, Use::lull},
         "nothing to use");
}

void enter(const Line& line) {
  const Game& game = line.input.game();
  const std::vector<Doorway>& doorways = game.level()->doorways;
  std::vector<std::string_view> ids(doorways.size());
  std::ranges::transform(doorways, ids.begin(), &Doorway::level);
  const Doorway& doorway = doorways[line.choice(0, "doorway", ids)];
  if (standing_of(game.view(), doorway) <= Standing::shut)
    throw Stuck(fmt::format("the doorway to {} is not open", quote(doorway.level)));
  const std::optional<Footing> place = place_of(game.view(), doorway);
  const auto is_at_it = [&](const World&, Footing footing) {
    return doorway.thing == ThingId::none ? footing.cell == doorway.cell
                                          : steps_between(footing.cell, place->cell) == 1 &&
                                                std::abs(footing.height - place->height) <= 1;
  };
  if (!place || !walk_to(line.input, is_at_it) || doorway_in_reach(game.view()) != &doorway)
    throw Stuck(fmt::format("Sol cannot use the doorway to {}", quote(doorway.level)));
  line.input.press(Action::interact);
  line.input.wait_for_control();
}

void press_while_walking(const Line& line, Action action) {
  get_ready(line.input);
  line.input.press(action);
  line.input.wait_for_control();
}

void hint(const Line& line) {
  press_while_walking(line, Action::hint);
  line.input.wait_until([&] { return !line.input.game().view().awaits_hint(); }, "no hint came");
}

void set_chord(const Line& line, bool down) {
  const Chord chord = line.chord();
  line.input.set_chord(chord, down);
  line.input.wait(1 + static_cast<int>(chord.modifiers.size()));
}

void tap(const Line& line) {
  line.input.set_chord(line.chord(), true);
  line.input.set_chord(line.chord(), false);
  line.input.wait(settle_ticks);
}

// By the D-pad and A, which cannot be rebound in the menus.
void choose(const Line& line) {
  const Game& game = line.input.game();
  if (!game.view().in<MenuMode>()) throw Stuck("no menu is open");
  const std::vector<MenuRow> rows = game.menu().page().rows;
  std::vector<std::string_view> keys(rows.size());
  std::ranges::transform(rows, keys.begin(), &MenuRow::key);
  const auto row = static_cast<int>(Line{line.input, line.script, {line.rest()}}.choice(0, "row", keys));
  for (int moves = wrap(row - game.menu().top().focus, static_cast<int>(rows.size())); moves > 0; --moves)
    tap({line.input, line.script, {"pad.Down"}});
  tap({line.input, line.script, {"pad.A"}});
}

void stick(const Line& line) {
  constexpr std::array<std::string_view, 2> sides{"left", "right"};
  const Button which = line.choice(0, "stick", sides) == 0 ? Button::left_stick : Button::right_stick;
  line.input.feed(raw::Tilt{which, {line.number<float>(1, -1, 1), line.number<float>(2, -1, 1)}});
  line.input.wait(settle_ticks);
}

void point_at(const Line& line, const raw::Pointer& wanted) {
  if (!move_mouse_over(line.input, wanted))
    throw Stuck(fmt::format("{} is not in sight", quote(line.rest())));
}

void mouse_cell(const Line& line) {
  raw::Pointer top = top_of_cell(line.input.rules(), line.input.world(), line.cell());
  if (line.words.size() > 2) top.height = line.number<int>(2, -sky_height, 2 * sky_height);
  point_at(line, top);
}

void mouse_socket(const Line& line) {
  point_at(line, {raw::Pointer::Over::floor,
                  position_of(static_cast<Socket>(line.choice(0, "socket", socket_names)))});
}

void mouse_stroke(const Line& line) {
  const auto stroke = static_cast<StrokeId>(line.choice(0, "stroke", floor_stroke_names()));
  point_at(line, {raw::Pointer::Over::floor,
                  point_along(stroke, line.words.size() > 1 ? line.number<float>(1, 0, 1) : 0.5F)});
}

void mouse_button(const Line& line) {
  point_at(line, {.over = raw::Pointer::Over::button,
                  .item = static_cast<int>(line.choice(0, "action", enum_names<Action>))});
}

void mouse_pixel(const Line& line) {
  constexpr int widest = 16384;
  move_mouse(line.input, {line.number<float>(0, 0, widest), line.number<float>(1, 0, widest)});
}

void focus(const Line& line, bool gained) {
  line.input.feed(raw::Focus{gained});
  line.input.wait();
}

void option(const Line& line) {
  std::vector<std::string_view> names;
  names.reserve(all_options().size());
  for (const Option& each : all_options()) names.push_back(each.name);
  Settings settings = line.input.game().settings();
  const Option& chosen = all_options()[line.choice(0, "option", names)];
  if (chosen.name == "slot") throw Stuck("a save is opened from the title, as with \"choose slots\"");
  if (!chosen.set(settings, line.words[1]))
    throw Stuck(
        fmt::format("unknown value {}; it must be {}", quote(line.words[1]), chosen.allowed_values()));
  line.input.game().change_settings(settings);
}

void shot(const Line& line) {
  if (!line.script.take_shot) throw Stuck("no picture can be taken here");
  std::string file = line.rest();
  if (file.size() > 1 && file.starts_with('"') && file.ends_with('"')) file = file.substr(1, file.size() - 2);
  if (const auto cause = line.script.take_shot(file)) throw Stuck(*cause);
}

struct Step {
  std::string_view usage;  // The name, then a word for each argument. "..." takes the rest of the line,
                           // and what is in brackets may be left out.
  void (*perform)(const Line&);
};

constexpr std::array steps{
    Step{"walk X Y [HEIGHT]", walk},
    Step{"plunge",
         [](const Line& line) {
           if (!plunge(line.input)) throw Stuck("Sol can reach no edge");
         }},
    Step{"wake WORD", [](const Line& line) { wake(line.input, line.word(0)); }},
    Step{"drop", drop},
    Step{"draw WORD", [](const Line& line) { draw_word(line.input, line.word(0)); }},
    Step{"say WORD WORD", [](const Line& line) { say(line.input, line.word(0), line.word(1)); }},
    Step{"take X Y",
         [](const Line& line) {
           use_at(line, {Use::take, Use::swap}, "no stone");
         }},
    Step{"put X Y", put},
    Step{"split [X Y]", split_stone_at},
    Step{"use X Y", use},
    Step{"enter LEVEL", enter},
    Step{"rewind", [](const Line& line) { press_while_walking(line, Action::rewind); }},
    Step{"redo", [](const Line& line) { press_while_walking(line, Action::redo); }},
    Step{"hint", hint},
    Step{"reset", [](const Line& line) { press_while_walking(line, Action::reset); }},
    Step{
        "wait SECONDS",
        [](const Line& line) { line.input.wait(to_ticks(line.number<double>(0, 0, longest_wait_seconds))); }},
    Step{"choose ROW...", choose},
    Step{"tap KEY...", tap},
    Step{"down KEY...", [](const Line& line) { set_chord(line, true); }},
    Step{"up KEY...", [](const Line& line) { set_chord(line, false); }},
    Step{"stick left|right X Y", stick},
    Step{"mouse X Y", mouse_pixel},
    Step{"mouse cell X Y [HEIGHT]", mouse_cell},
    Step{"mouse socket NAME", mouse_socket},
    Step{"mouse stroke NAME [PART]", mouse_stroke},
    Step{"mouse button ACTION", mouse_button},
    Step{"blur", [](const Line& line) { focus(line, false); }},
    Step{"focus", [](const Line& line) { focus(line, true); }},
    Step{"option NAME VALUE", option},
    Step{"shot FILE.png...", shot},
};

void perform(Line line) {
  std::array<std::string_view, steps.size()> names;
  std::ranges::transform(steps, names.begin(),
                         [](const Step& step) { return split_words(step.usage).front(); });
  // A step with several forms tells them apart by its second word.
  const std::size_t first = line.choice(0, "step", names);
  std::size_t form = first;
  for (std::size_t i = first + 1; i < steps.size() && names[i] == names[first] && line.words.size() > 1;
       ++i) {
    if (split_words(steps[i].usage)[1] == to_lower(line.words[1])) form = i;
  }
  const Step& step = steps[form];

  const bool takes_rest = step.usage.ends_with("...");
  const std::size_t wanted = split_words(step.usage).size();
  const std::size_t least = split_words(step.usage.substr(0, step.usage.find('['))).size();
  if (takes_rest ? line.words.size() < wanted : line.words.size() != wanted && line.words.size() != least) {
    throw Stuck(fmt::format("write this step as: {}", step.usage.substr(0, step.usage.find("..."))));
  }
  line.words.erase(line.words.begin(), line.words.begin() + (form == first ? 1 : 2));
  step.perform(line);
}

// The words of each line, less comments.
std::vector<std::vector<std::string_view>> words_by_line(std::string_view text) {
  std::vector<std::vector<std::string_view>> lines;
  for (const std::string_view line : split(text, '\n'))
    lines.push_back(split_words(line.substr(0, line.find('#'))));
  return lines;
}

}  // namespace

std::optional<Fault> play_script(BotInput& input, const Script& script) {
  int number = script.first_line;
  try {
    for (std::vector<std::string_view>& words : words_by_line(script.text)) {
      if (!words.empty()) perform({input, script, std::move(words)});
      ++number;
    }
  } catch (const Stuck& stuck) {
    return Fault{script.file, number, stuck.what()};
  }
  return std::nullopt;
}

bool needs_picture(std::string_view text) {
  return std::ranges::any_of(words_by_line(text), [](const auto& words) {
    return !words.empty() && (to_lower(words[0]) == "shot" || to_lower(words[0]) == "mouse");
  });
}

}  // namespace rephrased
