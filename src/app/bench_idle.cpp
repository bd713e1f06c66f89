// How much of a core the game takes when nobody is playing it.
#include <ctime>

#include "app/bench_rig.hpp"
#include "app/benches.hpp"
#include "app/live_game.hpp"

namespace rephrased {

void bench_idle(const Content& content, Figures& figures) {
  const Edition edition{std::make_shared<const Content>(content), bench_fonts(content)};
  Display display({}, {}, Window::Kind::unseen);
  Game game(*edition.content, content.campaign.levels.front().level);
  LiveGame live(display, {content}, edition, game, nullptr);
  const auto run_for = [&live](Instant time) {
    for (const Instant end = platform_time() + time; platform_time() < end;) live.run_frame();
  };
  const auto percent_of_a_core = [&run_for](Instant settling) {
    run_for(settling);
    const std::clock_t before = std::clock();
    const double seconds = seconds_for([&run_for] { run_for(std::chrono::seconds(5)); });
    return 100 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / seconds;
  };

  display.window.set_visible(true);
  figures.emplace_back("playing_percent", percent_of_a_core(std::chrono::seconds(1)));
  for (const bool down : {true, false}) live.feed(raw::Press{Button::pad_menu, down});
  figures.emplace_back("paused_percent", percent_of_a_core(hushes_after + std::chrono::seconds(1)));
  for (const bool down : {true, false}) live.feed(raw::Press{Button::pad_menu, down});
  display.window.set_visible(false);
  figures.emplace_back("hidden_percent", percent_of_a_core(dozes_after + std::chrono::seconds(1)));
}

}  // namespace rephrased
