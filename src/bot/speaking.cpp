#include "bot/speaking.hpp"

#include <algorithm>

#include "bot/drawing.hpp"
#include "bot/walking.hpp"
#include "world/sentences/speech.hpp"

namespace rephrased {
namespace {

Wanted rune_of(WordId word) {
  return [word](const Offer& offer) {
    return (offer.use == Use::wake || offer.use == Use::lull) && offer.word == word;
  };
}

bool is_waiting(const BotInput& input, WordId word) {
  return input.world().waiting && input.world().waiting->word == word;
}

bool is_on_orbital(const BotInput& input, WordId word) {
  return std::ranges::count(input.game().view().speakable_words(), word) > 0;
}

bool can_voice(const BotInput& input, WordId word) {
  const bool is_at_hand = input.world().drawing_unlocked || is_on_orbital(input, word);
  return is_at_hand && (is_heard(input.rules(), input.world(), word) || is_waiting(input, word));
}

void voice(BotInput& input, WordId word) {
  const Game& game = input.game();
  if (!is_on_orbital(input, word)) {
    draw_word(input, word);
    if (game.settings().speak_at_once || game.level()->board == Board::tablet) return;
  }
  input.press(Action::toggle_orbital);
  for (std::size_t presses = 0; game.view().orbital() != nullptr && game.view().orbital()->word() != word;
       ++presses) {
    if (presses == game.view().orbital()->words().size()) throw Stuck("the orbital does not answer");
    input.press(Action::right);
  }
  input.press(Action::accept);
  get_ready(input);
}

void play(BotInput& input, WordId word) {
  if (can_voice(input, word)) return voice(input, word);
  if (go_and_use(input, rune_of(word))) return;
  const char* reason = input.world().drawing_unlocked ? "it has no bell here" : "drawing is locked";
  throw Stuck(fmt::format("Sol cannot say {}: he can reach no such rune, and {}",
                          input.rules().lexicon[word].name, reason));
}

}  // namespace

void say(BotInput& input, WordId first, WordId second) {
  const Lexicon& lexicon = input.rules().lexicon;
  if (!parse_sentence(lexicon, std::array{first, second})) {
    throw Stuck(fmt::format("{} {} is no command: that takes a noun and a verb that needs no object",
                            lexicon[first].name, lexicon[second].name));
  }
  get_ready(input);
  const Footing spot = input.world().sol.at.footing();
  const auto is_playable_here = [&](WordId word) {
    return can_voice(input, word) || facing_for(input.rules(), input.world(), spot, rune_of(word));
  };

  if (is_waiting(input, second) ||
      (!is_waiting(input, first) && is_playable_here(first) && !is_playable_here(second))) {
    std::swap(first, second);
  }
  const bool comes_back = is_playable_here(second);
  wake(input, first);
  if (comes_back && input.world().sol.at.footing() != spot)
    walk_to(input, [spot](const World&, Footing footing) { return footing == spot; });
  play(input, second);
}

void wake(BotInput& input, WordId word) {
  get_ready(input);
  if (const auto stray = input.world().waiting; stray && stray->word != word) play(input, stray->word);
  if (!is_waiting(input, word)) play(input, word);
}

}  // namespace rephrased
