#include "bot/speaking.hpp"

#include <algorithm>

#include "bot/legs.hpp"
#include "bot/penmanship.hpp"
#include "world/speech.hpp"

namespace rephrased {
namespace {

Wanted rune_of(WordId word) {
  return [word](const Offer& offer) {
    return (offer.use == Use::wake || offer.use == Use::lull) && offer.word == word;
  };
}

bool is_waiting(const Hands& hands, WordId word) {
  return hands.world().waiting && hands.world().waiting->word == word;
}

bool is_on_orbital(const Hands& hands, WordId word) {
  return std::ranges::count(hands.game().speakable_words(), word) > 0;
}

bool can_voice(const Hands& hands, WordId word) {
  const bool is_at_hand = hands.world().drawing_unlocked || is_on_orbital(hands, word);
  return is_at_hand && (is_heard(hands.rules(), hands.world(), word) || is_waiting(hands, word));
}

void voice(Hands& hands, WordId word) {
  const Game& game = hands.game();
  if (!is_on_orbital(hands, word)) {
    draw_word(hands, word);
    if (game.settings().speak_at_once || game.level()->board == Board::tablet) return;
  }
  hands.press(Action::toggle_orbital);
  for (std::size_t presses = 0; game.orbital() && game.orbital()->word() != word; ++presses) {
    if (presses == game.orbital()->words().size()) throw Stuck("the orbital does not answer");
    hands.press(Action::right);
  }
  hands.press(Action::accept);
  get_ready(hands);
}

void play(Hands& hands, WordId word) {
  if (can_voice(hands, word)) return voice(hands, word);
  if (go_and_use(hands, rune_of(word))) return;
  const char* reason = hands.world().drawing_unlocked ? "it has no bell here" : "drawing is locked";
  throw Stuck(concat("Sol cannot say ", hands.rules().lexicon[word].name, ": he can reach no such rune, and ",
                     reason));
}

}  // namespace

void say(Hands& hands, WordId first, WordId second) {
  const Lexicon& lexicon = hands.rules().lexicon;
  if (!parse_sentence(lexicon, std::array{first, second})) {
    throw Stuck(concat(lexicon[first].name, " ", lexicon[second].name,
                       " is no command: that takes a noun and a verb that needs no object"));
  }
  get_ready(hands);
  const Footing spot = hands.world().sol.at.footing();
  const auto is_playable_here = [&](WordId word) {
    return can_voice(hands, word) || facing_for(hands.rules(), hands.world(), spot, rune_of(word));
  };

  if (is_waiting(hands, second) ||
      (!is_waiting(hands, first) && is_playable_here(first) && !is_playable_here(second))) {
    std::swap(first, second);
  }
  const bool comes_back = is_playable_here(second);
  wake(hands, first);
  if (comes_back && hands.world().sol.at.footing() != spot)
    walk_to(hands, [spot](const World&, Footing footing) { return footing == spot; });
  play(hands, second);
}

void wake(Hands& hands, WordId word) {
  get_ready(hands);
  if (const auto stray = hands.world().waiting; stray && stray->word != word) play(hands, stray->word);
  if (!is_waiting(hands, word)) play(hands, word);
}

}  // namespace rephrased
