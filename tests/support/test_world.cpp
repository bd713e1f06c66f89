#include "support/test_world.hpp"

#include <stdexcept>

#include "base/text.hpp"
#include "world/sentences/speech.hpp"
#include "world/sentences/wave.hpp"

namespace rephrased {

Sentence sentence(std::string_view text) {
  const std::vector<std::string_view> words = split_words(text);
  return {word(words.at(0)), word(words.at(1)), words.size() > 2 ? word(words[2]) : WordId::none};
}

TestWorld::TestWorld(const SharedLevel& level) : rules_(rules_for(shipped(), level->level)) {
  world = begin(*rules_);
}

TestWorld& TestWorld::finish_wave() {
  world.hurried = true;
  while (world.wave) advance_wave(scope());
  return *this;
}

TestWorld& TestWorld::say(const Sentence& command) {
  constexpr int any_rune = 0;  // A woken word needs no bell.
  play_word(scope(), {command.subject, any_rune});
  play_word(scope(), {command.verb, any_rune});
  return finish_wave();
}

TestWorld& TestWorld::enact(std::vector<Sentence> laws) {
  launch_wave(scope(), {}, std::move(laws), world.held);
  return finish_wave();
}

TestWorld& TestWorld::enact(std::string_view laws) {
  std::vector<Sentence> sentences;
  for (const std::string_view law : split(laws, ';')) {
    if (!law.empty()) sentences.push_back(sentence(law));
  }
  return enact(std::move(sentences));
}

TestWorld& TestWorld::beats(int count) {
  for (int beat = 0; beat < count; ++beat) take_beat(scope());
  return *this;
}

TestWorld& TestWorld::rest() {
  for (int tick = 0; !can_act(*rules_, world); ++tick) {
    if (tick == to_ticks(600)) throw std::runtime_error("the world does not come to rest");
    const Events raised = step(*rules_, world, {.hurry = true});
    events.insert(events.end(), raised.begin(), raised.end());
  }
  return *this;
}

std::vector<Shrug> TestWorld::shrugs() const {
  std::vector<Shrug> causes;
  for (const Event& event : events) {
    if (const auto* shrug = std::get_if<event::Shrugged>(&event)) causes.push_back(shrug->cause);
  }
  return causes;
}

}  // namespace rephrased
