// What the player waits for: the start, a level and a hint; and the memory that all three take.
#include "app/bench_rig.hpp"
#include "app/benches.hpp"
#include "audio/mixer.hpp"
#include "base/memory.hpp"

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
      things += concat("{noun = '", std::array{"ROCK", "TREE", "DOOR"}[y % 8], "', at = [", x * 8 + 3, ", ",
                       y, "]},\n");
    }
    ground += '\n';
  }
  return concat("format = 1\nname = 'Bench'\nstart = [0, 0]\ngoal = [7, 7]\nvoice = ['OPEN']\nground = '''\n",
                ground, "'''\nthing = [", things, "]");
}

void time_start(const Content& loaded, Figures& figures) {
  std::unique_ptr<Content> content;
  std::optional<Rig> rig;
  const double milliseconds = 1000 * seconds_for([&] {
                                Faults told_already;
                                content = load_content(loaded.folder, told_already, loaded.mods);
                                rig.emplace(*content, Quality::low);
                                const Game game(*content, Shelf{}, {});
                                Presenter presenter(game, *rig->typesetter);
                                presenter.observe();
                                rig->time_frame(presenter);
                              });
  figures.emplace_back("start_ms", milliseconds);
  figures.emplace_back("start_floors",
                       milliseconds / median_of({rig->time_floor(), rig->time_floor(), rig->time_floor()}));
}

}  // namespace

void bench_tour(const Content& content, Figures& figures) {
  time_start(content, figures);
  Rig rig(content, Quality::high);
  Mixer mixer(content.sounds, content.banks);
  for (const auto& [name, recipe] : content.sounds) mixer.play({name});
  Samples loads;
  Samples cold_hints;
  Samples ready_hints;
  for (const SharedLevel& level : content.campaign.all()) {
    Faults told_already;
    loads.push_back(milliseconds_to_load(read_file(to_path(level->file), told_already).value_or(""), content,
                                         *rig.typesetter));

    const Game game(content, level);
    Presenter presenter(game, *rig.typesetter);
    mixer.sustain(presenter.observe().soundscape);
    std::vector<float> silence_falls(std::size_t{4} * sample_rate * channel_count);
    mixer.mix(silence_falls);
    rig.time_frame(presenter);

    Adviser adviser(content, *level, game.world());
    const auto hint = [&] { adviser.advise({game.world(), {}, content.words.lexicon.ids()}); };
    cold_hints.push_back(1000 * seconds_for(hint));
    while (adviser.study()) {
    }
    ready_hints.push_back(1000 * seconds_for(hint));
  }
  for (const auto& [name, samples] :
       {std::pair("load", loads), {"hint_cold", cold_hints}, {"hint_ready", ready_hints}}) {
    figures.emplace_back(concat(name, "_ms"), median_of(samples));
    figures.emplace_back(concat(name, "_worst_ms"), std::ranges::max(samples));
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
