#include "game/drawing/overhead.hpp"

#include "game/drawing/floor_session.hpp"

namespace rephrased {

void Overhead::observe(const World& world, const Events& events) {
  blinking_ = world.waiting ? std::max(blinking_ - 1, 0) : 0;
  for (const Event& event : events) {
    if (const auto* pair = std::get_if<event::Ungrammatical>(&event)) {
      refused_ = {pair->first, pair->second};
      blinking_ = reject_blinks * blink_ticks;
    }
  }

  std::array<Spoken, 2> sentence{world.waiting.value_or(Spoken{}), Spoken{}};
  if (blinking_ > 0) sentence = refused_;
  if (world.wave && world.wave->command) sentence = world.wave->words;
  words_.clear();
  for (const Spoken& spoken : sentence) {
    if (spoken.word != WordId::none && spoken.drawn()) words_.push_back(spoken.word);
  }
}

std::vector<Overhead::Place> Overhead::places() const {
  if (words_.empty() || is_blinked_off(blinking_)) return {};
  if (words_.size() == 1) return {{words_[0], 0}};
  return {{words_[0], -0.5F}, {words_[1], 0.5F}};
}

}  // namespace rephrased
