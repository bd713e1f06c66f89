#include "bot/recording.hpp"

namespace rephrased {

Recording record_script(Game& game, const Script& script, const std::function<void()>& after_tick) {
  Recording recording(1);
  BotInput input(game);
  input.on_event = [&recording](const RawEvent& event) { recording.back().push_back(event); };
  input.after_tick = [&] {
    if (after_tick) after_tick();
    recording.emplace_back();
  };
  if (const auto fault = play_script(input, script)) throw std::runtime_error(describe(*fault));
  return recording;
}

void play_tick(Game& game, std::span<const RawEvent> events) {
  for (const RawEvent& event : events) game.feed(event);
  game.tick();
}

}  // namespace rephrased
