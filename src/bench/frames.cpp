// What a frame costs to draw, in one level that never changes.
#include "bench/bench_window.hpp"
#include "bench/benches.hpp"
#include "bot/script.hpp"

namespace rephrased {

namespace {

// As large and as busy as a campaign level gets. `{}` stands for more things.
constexpr std::string_view busy_level = R"(
format = 1
name = "Bench"
ground = """
..3334..~4444.
.22234.1~14443
222225111~~333
2222211111~222
1122511111~222
1111411111~112
.111111111~11.
..1111.111~1..
...11...11~...
"""
start = [1, 5]
goal = [12, 1]
drawing = true
voice = ["FREEZE", "FLOAT", "BURN"]
rune = [{word = "OPEN", at = [3, 6]}, {word = "DOOR", at = [5, 6]}]
stone = [{word = "ROCK", at = [2, 3]}, {word = "TREE", at = [1, 2]}, {word = "IS", at = [3, 2]}]
altar = [{at = [6, 4], slots = [["", "", ""]]}]
thing = [{}{noun = "DOOR", at = [4, 3]}, {noun = "ROCK", at = [8, 6]}, {noun = "ROCK", at = [7, 2]},
  {noun = "TREE", at = [11, 4]}, {noun = "METAL", at = [9, 7]}, {noun = "LIGHT", at = [12, 5], facing = "west"},
  {noun = "CLOCK", at = [3, 1]}, {noun = "BIRD", at = [5, 5], facing = "east"}]
)";

SharedLevel bench_level_with(const Content& content, int more_rocks) {
  std::string rocks;
  for (int i = 0; i < more_rocks; ++i)
    rocks += fmt::format(R"({{noun = "ROCK", at = [{}, {}]}}, )", 11 + i % 3, 2 + i / 3 % 2);
  std::string text(busy_level);
  return bench_level(text.replace(text.find("{}"), 2, rocks), content);
}

// Each frame is timed straight after a floor, so that a busy machine slows both.
struct Timings {
  Samples floors;
  Samples frames;
};

// Once while Sol walks about the level, and once while a wave crosses it and the camera flies to its target.
void bench_quality(const Content& content, Quality quality, Figures& figures) {
  BenchWindow window(content, quality);
  Game game(content, bench_level_with(content, 0));
  Presenter presenter(game, *window.typesetter);
  BotInput input(game);
  const auto time = [&](const char* steps, const std::function<bool()>& is_timed) {
    const int ticks_between = quality == Quality::low ? 4 : 32;
    Timings timings;
    input.after_tick = [&, tick = 0]() mutable {
      presenter.observe();
      if (++tick % ticks_between != 0 || !is_timed()) return;
      timings.floors.push_back(window.time_floor());
      timings.frames.push_back(window.time_frame(presenter));
    };
    if (const auto fault = play_script(input, {steps, "bench"})) throw std::runtime_error(describe(*fault));
    return timings;
  };
  time("wait 6", [] { return false; });
  const Timings walking = time("walk 3 7\nwalk 9 5\nwalk 2 6", [] { return true; });
  const Timings wave = time("say OPEN DOOR", [&] { return game.world().watching; });

  const std::string name = fmt::format("frame_{}", enum_name(quality));
  if (quality == Quality::low) figures.emplace_back("frame_floor_ms", median_of(walking.floors));
  figures.emplace_back(name + "_ms", median_of(walking.frames));
  figures.emplace_back(name + "_floors", median_ratio(walking.frames, walking.floors));
  figures.emplace_back(name + "_wave_floors", median_ratio(wave.frames, wave.floors));
}

Tally tally_with(const Content& content, int more_rocks) {
  BenchWindow window(content, Quality::low);
  const Game game(content, bench_level_with(content, more_rocks));
  Presenter presenter(game, *window.typesetter);
  presenter.observe();
  for (int i = 0; i < 3; ++i) window.time_frame(presenter);
  return window.renderer.tally();
}

}  // namespace

void bench_frames(const Content& content, Figures& figures) {
  for (const Quality quality : magic_enum::enum_values<Quality>()) bench_quality(content, quality, figures);
  const Tally few = tally_with(content, 6);
  figures.emplace_back("frame_triangles", few.triangles);
  figures.emplace_back("frame_draw_calls", few.calls);
  figures.emplace_back("frame_draw_calls_crowded", tally_with(content, 150).calls);
}

}  // namespace rephrased
