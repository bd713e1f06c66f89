// How much of a core the game takes when nobody is playing it.
#include <ctime>

#include "bench/bench_window.hpp"
#include "bench/benches.hpp"
#include "player/live_game.hpp"

namespace rephrased {

void bench_idle(const Content& content, Figures& figures) {
  const LoadedContent loaded{std::shared_ptr<const Content>(std::shared_ptr<void>(), &content),
                             bench_fonts(content)};
  Display display(bench_screen, {}, {}, Window::Kind::unseen);
  Game game(*loaded.content, content.campaign.levels.front().level);
  LiveGame live(display, loaded, game, nullptr);
  const auto run_for = [&](Instant time) {
    display.loop([&live, end = platform_time() + time] { return live.frame() && platform_time() < end; });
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
  figures.emplace_back("paused_percent", percent_of_a_core(mutes_after + std::chrono::seconds(1)));
  for (const bool down : {true, false}) live.feed(raw::Press{Button::pad_menu, down});
  display.window.set_visible(false);
  figures.emplace_back("hidden_percent", percent_of_a_core(idles_after + std::chrono::seconds(1)));
}

}  // namespace rephrased
