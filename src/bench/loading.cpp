// What the player waits for: the start, a level and a hint; and the memory that all three take.
#include "audio/mixer.hpp"
#include "bench/bench_window.hpp"
#include "bench/benches.hpp"
#include "bench/memory.hpp"

namespace rephrased {
namespace {

// From the file's text to the first draw list.
double milliseconds_to_load(const std::string& text, const Content& content, Typesetter& typesetter) {
  return 1000 * seconds_for([&] {
           const Game game(content, bench_level(text, content));
           Presenter presenter(game, typesetter);
           presenter.observe();
           presenter.compose({}, bench_screen, 1);
         });
}

// Equal tiles of 8 x 8 cells, each with a hill, a pond and three things.
std::string tiled_level(Cell tiles) {
  constexpr std::array rows{"11111111", "12211111", "12311~~1", "11111~~1",
                            "11111111", "1111.111", "11111121", "11111111"};
  std::string ground;
  std::string things;
  for (int y = 0; y < tiles.y * 8; ++y) {
    for (int x = 0; x < tiles.x; ++x) {
      ground += rows[y % 8];
      if (y % 8 > 2) continue;
      things += fmt::format("{{noun = '{}', at = [{}, {}]}},\n", std::array{"ROCK", "TREE", "DOOR"}[y % 8],
                            x * 8 + 3, y);
    }
    ground += '\n';
  }
  return fmt::format(
      "format = 1\nname = 'Bench'\nstart = [0, 0]\ngoal = [7, 7]\nvoice = ['OPEN']\nground = "
      "'''\n{}'''\nthing = [{}]",
      ground, things);
}

void time_start(const Content& loaded, Figures& figures) {
  std::unique_ptr<Content> content;
  std::optional<BenchWindow> window;
  const double milliseconds = 1000 * seconds_for([&] {
                                Faults told_already;
                                content = load_content(loaded.folder, told_already, loaded.mods);
                                window.emplace(*content, Quality::low);
                                const Game game(*content, SaveSlots{}, {});
                                Presenter presenter(game, *window->typesetter);
                                presenter.observe();
                                window->time_frame(presenter);
                              });
  figures.emplace_back("start_ms", milliseconds);
  figures.emplace_back("start_floors", milliseconds / median_of({window->time_floor(), window->time_floor(),
                                                                 window->time_floor()}));
}

}  // namespace

void bench_tour(const Content& content, Figures& figures) {
  time_start(content, figures);
  BenchWindow window(content, Quality::high);
  Mixer mixer(content.sounds, content.banks);
  for (const auto& [name, recipe] : content.sounds) {
    if (recipe.loop == 0) mixer.play({name});
  }
  Samples loads;
  Samples cold_hints;
  Samples ready_hints;
  for (const SharedLevel& level : content.campaign.all()) {
    Faults told_already;
    loads.push_back(milliseconds_to_load(read_file(to_path(level->file), told_already).value_or(""), content,
                                         *window.typesetter));

    Game game(content, level);
    Presenter presenter(game, *window.typesetter);
    for (int tick = 0; tick < 3 && level->is_region; ++tick) game.tick();  // So that it has its neighbours.
    mixer.sustain(presenter.observe().soundscape);
    std::vector<float> silence_falls(std::size_t{4} * sample_rate * channel_count);
    mixer.mix(silence_falls);
    window.time_frame(presenter);

    if (level->is_region) continue;
    HintFinder finder(rules_for(*level), game.world());
    const auto hint = [&] { finder.advise({game.world(), {}, content.words.lexicon.ids()}); };
    cold_hints.push_back(1000 * seconds_for(hint));
    while (finder.search_ahead()) {
    }
    ready_hints.push_back(1000 * seconds_for(hint));
  }
  for (const auto& [name, samples] :
       {std::pair("load", loads), {"hint_cold", cold_hints}, {"hint_ready", ready_hints}}) {
    figures.emplace_back(fmt::format("{}_ms", name), median_of(samples));
    figures.emplace_back(fmt::format("{}_worst_ms", name), std::ranges::max(samples));
  }
  figures.emplace_back("peak_memory_mib", static_cast<double>(peak_resident_bytes()) / (1 << 20));
}

void bench_loading(const Content& content, Figures& figures) {
  const std::unique_ptr<Typesetter> typesetter = bench_fonts(content);
  // The second pair is so large that it is drawn as plain columns.
  for (const auto& [name, tiles] : {std::pair("load_ratio", Cell{3, 2}), {"load_ratio_vast", {15, 6}}}) {
    Samples small;
    Samples large;
    for (int round = 0; round < 7; ++round) {
      small.push_back(milliseconds_to_load(tiled_level(tiles), content, *typesetter));
      large.push_back(milliseconds_to_load(tiled_level({tiles.x * 2, tiles.y * 5}), content, *typesetter));
    }
    figures.emplace_back(name, median_ratio(large, small));
  }
}

}  // namespace rephrased
