#include "support/readers.hpp"

#include <sstream>

#include "bot/script.hpp"
#include "cli/mcp.hpp"
#include "content/art/art_files.hpp"
#include "mesh/model_kit.hpp"
#include "saves/formats.hpp"
#include "scene/scene.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

std::vector<std::string> texts_in(const char* part) {
  std::vector<std::string> texts;
  for (const Path& file : shipped().files(part)) texts.push_back(text_of(file));
  return texts;
}

// Walks, jumps and uses what is there, and now and then draws the picture too.
void stir(Game& game, std::size_t roll) {
  game.feed(raw::Tilt{Button::left_stick, {1, 0.3F}});
  for (int tick = 0; tick < 45; ++tick) {
    game.feed(
        raw::Press{std::array{Button::pad_b, Button::pad_a, Button::pad_lb}[tick / 15], tick % 15 == 5});
    game.tick();
  }
  if (roll % 16 != 0 || game.level()->terrain.patches.size() > 400) return;
  Scene scene(game.view());
  scene.observe(game.view());
  scene.compose(game.view(), {1280, 800}, 1);
}

bool try_level(std::string_view bytes) {
  Faults faults;
  const SharedLevel level = read_level(bytes, "level.toml", shipped(), faults);
  if (!level) return false;
  Game game(shipped(), level);
  stir(game, bytes.size());
  return true;
}

bool try_script(std::string_view bytes) {
  struct LongEnough {};
  // A comment on the first line may name the level.
  const SharedLevel named =
      bytes.empty() ? nullptr : shipped().campaign.find(split(bytes.substr(1), '\n').front());
  Game game(shipped(), named ? named : shipped().campaign.find("what-was-broken"));
  BotInput input(game);
  input.after_tick = [ticks = 0]() mutable {
    if (++ticks > to_ticks(20)) throw LongEnough();
  };
  try {
    return !play_script(input, {std::string(bytes)});
  } catch (const LongEnough&) {
    return true;
  }
}

std::vector<std::string> script_samples() {
  std::vector<std::string> samples{
      "tap Esc\nchoose settings\noption text_size 150\nblur\nfocus\nshot a.png\nenter x",
      "down Shift+W\nup Shift+W\nstick left 0.5 -1\nwait 0.5\nplunge\ndraw OPEN\nwake "
      "DOOR\nhint\nrewind\nreset\nsplit\ndrop"};
  for (const SharedLevel& level : shipped().campaign.all())
    samples.push_back(fmt::format("#{}\n{}", level->id, level->solution.text));
  return samples;
}

// The first byte says which file it is. A checksum would turn away every changed puzzle, so the fourth kind
// is a list of changes to the numbers of a good one.
void change_numbers(StoredPuzzle& puzzle, std::string_view changes) {
  for (; changes.size() >= 4; changes.remove_prefix(4)) {
    const auto byte = [changes](std::size_t i) {
      return static_cast<std::size_t>(static_cast<unsigned char>(changes[i]));
    };
    std::vector<std::int64_t>& world = puzzle.worlds[byte(0) / 4 % puzzle.worlds.size()];
    world[(byte(0) % 4 * 256 + byte(1)) % world.size()] =
        (static_cast<std::int64_t>(byte(2)) - 16) * (std::int64_t{1} << byte(3) % 40);
  }
}

struct Files {
  Progress progress;
  StoredPuzzle puzzle;
};

const std::vector<Files>& saves_in_mid_wave() {
  static const std::vector<Files> saves = [] {
    std::vector<Files> taken;
    for (const char* id : {"grist", "small-change", "the-great-clock", "the-last-sentence"}) {
      TestGame s(shipped().campaign.find(id));
      Files& save = taken.emplace_back();
      s.after_tick = [&] {
        if (s.world().wave && s.game.view().moves() <= 2)
          save = {s.game.progress_to_save(), stored_puzzle(s.game)};
      };
      s.play(s.game.level()->solution.text);
    }
    return taken;
  }();
  return saves;
}

bool try_save(std::string_view bytes) {
  if (bytes.empty()) return false;
  const auto first = static_cast<unsigned char>(bytes.front());
  Files save = saves_in_mid_wave()[first / 4 % saves_in_mid_wave().size()];
  Settings settings;
  bytes.remove_prefix(1);
  try {
    std::vector<std::string> complaints;
    if (first % 4 == 0) settings = read_settings(bytes, complaints);
    if (first % 4 == 1) save.progress = read_progress(bytes);
    if (first % 4 == 2) save.puzzle = read_puzzle(bytes);
    if (first % 4 == 3) change_numbers(save.puzzle, bytes);
  } catch (const Damaged&) {
    return false;
  } catch (const TooNew&) {
    return false;
  }
  Game game(
      shipped(),
      SaveSlots{{SaveKey{}, {save.progress, {{"puzzle.json", std::make_shared<StoredPuzzle>(save.puzzle)}}}}},
      settings);
  const bool is_taken_up = game.messages().empty();
  for (const bool down : {true, false}) game.feed(raw::Press{Button::pad_a, down});
  for (int round = 1; round <= 3; ++round) stir(game, round == 1 ? bytes.size() / 4 + 1 : 1);
  write_progress(game.progress_to_save());
  return is_taken_up;
}

std::vector<std::string> save_samples() {
  const Files& save = saves_in_mid_wave().front();
  return {'\0' + write_settings({.bindings = {{"pad.jump", "pad.LS"}}}),
          '\1' + write_progress(save.progress),
          '\1' + text_of(project_folder() / "tests/fixtures/1.0.0/act-2/progress.json"),
          '\2' + write_puzzle(save.puzzle),
          "\3",
          "\7",
          "\13",
          "\17"};
}

bool try_model(std::string_view bytes) {
  Faults faults;
  Models models;
  if (!read_document(bytes, "model.toml", faults,
                     [&models](const Value& root) { models["it"] = read_model(root); }))
    return false;
  ModelKit(models, shipped().palette)["it"];
  return true;
}

// The commands behind the tools are left out: their own readers are above.
bool try_request(std::string_view bytes) {
  std::istringstream in{std::string(bytes)};
  std::ostringstream out;
  serve_mcp(in, out, {}, [](const Request& request, std::ostream& results, std::ostream& errors) {
    results << request.level << request.script_text;
    errors << request.level_text.value_or("");
    request.take_picture(request.level);
    return Exit::done;
  });
  return out.view().find("\"result\"") != std::string_view::npos;
}

std::vector<std::string> request_samples() {
  std::vector<std::string> samples;
  for (
      const char* rest :
      {R"("initialize", "params": {"protocolVersion": "2025-06-18"})", R"("tools/list")",
       R"("tools/call", "params": {"name": "solve", "arguments": {"level": "a", "without": ["B"], "max_states": 5}})",
       R"("tools/call", "params": {"name": "check", "arguments": {"paths": ["a"], "level_text": "b"}})",
       R"("tools/call", "params": {"name": "screenshot", "arguments": {"level": "a", "script": "b", "width": 64.0}})"})
    samples.push_back(fmt::format("{{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": {}}}\n", rest));
  samples.push_back(fmt::format("[{}]", trim(samples.back())));
  return samples;
}

}  // namespace

std::span<const Reader> all_readers() {
  static constexpr std::array readers{Reader{"levels", try_level, [] { return texts_in("levels"); }},
                                      Reader{"scripts", try_script, script_samples},
                                      Reader{"saves", try_save, save_samples},
                                      Reader{"models", try_model, [] { return texts_in("models"); }},
                                      Reader{"requests", try_request, request_samples}};
  return readers;
}

}  // namespace rephrased
