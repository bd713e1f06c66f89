#include "bench/soak.hpp"

#include "bench/bench_window.hpp"
#include "bench/benches.hpp"
#include "bench/memory.hpp"
#include "bot/script.hpp"

namespace rephrased {

Soak::Soak(const Content& content, Typesetter& typesetter, int seed)
    : game_(content, SaveSlots{}, {}), presenter_(game_, typesetter), monkey_(input_, Random(seed)) {
  input_.after_tick = [this] { watch(); };
}

void Soak::watch() {
  presenter_.observe();
  if (++ticks % 20 == 0) presenter_.compose({}, bench_screen, 0.5F);
  modes.insert(game_.view().mode());
  if (game_.view().in<MenuMode>()) screens.insert(game_.menu().top().screen);
  for (const Event& event : game_.events())
    sentences += std::holds_alternative<event::WaveBegan>(event) ? 1 : 0;
}

void Soak::check_save() const {
  const Visit& visit = game_.level_visit();
  Puzzle resumed(rules_for(*visit.level->content, visit.level_in_play()));
  if (!resume_puzzle(resumed, take_snapshot(visit.puzzle, *visit.level).encode(), *visit.level) ||
      hash_of(resumed.world()) != hash_of(visit.puzzle.world()))
    throw Stuck("its save cannot be taken up again");
}

void Soak::play_and_go_to(const SharedLevel& next, int ticks_a_level) {
  try {
    monkey_.play(ticks_a_level);
    check_save();
    monkey_.reset();
  } catch (const Stuck& stuck) {
    throw std::runtime_error(fmt::format("in {}, at tick {}: {}", game_.level()->id, ticks, stuck.what()));
  }
  game_.change_settings({.slot = game_.settings().slot});
  game_.take_content(game_.all_content(), next);
  presenter_.observe();
}

void Soak::go_round(int ticks_a_level) {
  const Content& content = game_.all_content();
  for (const SharedLevel& level : content.campaign.all()) play_and_go_to(level, ticks_a_level);
  for (const SharedLevel& level : content.mod_levels()) play_and_go_to(level, ticks_a_level);

  // Chance would never reach the ending, so the next round is made to begin there.
  const SharedLevel finale = content.campaign.finale();
  play_and_go_to(finale, ticks_a_level);
  if (finale->solution.text.empty()) return;
  const Cell goal = finale->level.goal;
  if (const auto fault =
          play_script(input_, {fmt::format("reset\n{}\nuse {} {}", finale->solution.text, goal.x, goal.y)}))
    throw std::runtime_error(fmt::format("on the way to the ending: {}", fault->cause));
  if (!game_.view().is_raining()) return;
  const SharedLevel& quay = content.campaign.chapters.back().district;
  game_.take_content(content, quay);
  presenter_.observe();
  play_script(input_, {"reset\nwait 1"});
}

void bench_soak(const Content& content, Figures& figures) {
  constexpr int rounds = 10;
  constexpr int ticks_an_hour = to_ticks(3600);
  const std::unique_ptr<Typesetter> typesetter = bench_fonts(content);
  Soak soak(content, *typesetter, 1);
  Samples memory;
  for (int round = 0; round < rounds; ++round) {
    soak.go_round(ticks_an_hour / static_cast<int>(content.campaign.all().size()));
    memory.push_back(static_cast<double>(bytes_in_use()));
  }
  figures.emplace_back("soak_hours", static_cast<double>(soak.ticks) / ticks_an_hour);
  figures.emplace_back("soak_sentences", soak.sentences);
  figures.emplace_back("soak_screens", soak.screens.size());
  figures.emplace_back("soak_memory_ratio", memory.back() / memory.front());
}

}  // namespace rephrased
