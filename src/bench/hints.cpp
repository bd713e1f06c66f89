// How long a hint takes where the search cannot finish, in a small level and in large ones.
#include "base/text.hpp"
#include "bench/timing.hpp"
#include "game/hints/hint_finder.hpp"

namespace rephrased {
namespace {

// Open ground with things all over it, and a goal that is out of reach.
SharedLevel open_field(const Content& content, int side, int things) {
  LevelPlan plan;
  std::string ground;
  for (int y = 0; y < side; ++y) ground += std::string(side, '1') + (y == 0 ? "...9\n" : "....\n");
  plan.keys = {{"format", level_format}, {"name", "Bench"},           {"ground", ground},
               {"start", Cell{}},        {"goal", Cell{side + 3, 0}}, {"drawing", true}};
  for (int i = 0; i < things; ++i) {
    const int place = (i + 1) * (side * side / (things + 1));
    plan.furniture.push_back({"thing",
                              {{"noun", std::array{"ROCK", "TREE", "METAL", "DOOR"}[i % 4]},
                               {"at", Cell{(place + 7 * i) % side, place / side}}}});
  }
  return bench_level(plan, content);
}

}  // namespace

void bench_hints(const Content& content, Figures& figures) {
  for (const auto& [side, things] : {std::pair(8, 6), {50, 100}, {200, 5000}}) {
    const std::shared_ptr<const Rules> rules = rules_for(*open_field(content, side, things));
    const World start = begin(*rules);
    HintFinder finder(rules, start);
    double slowest = 0;
    for (int asked = 0; asked < 3; ++asked)
      slowest = std::max(slowest, seconds_for([&] {
                           finder.advise({start, {}, content.words.lexicon.ids()});
                         }));
    figures.emplace_back(fmt::format("hint_field_{}_ms", side), slowest * 1000);
  }
  figures.emplace_back("hint_field_ratio",
                       figures[figures.size() - 2].second / figures[figures.size() - 3].second);
}

}  // namespace rephrased
