#include "language/grammar.hpp"

#include "language/priority.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

// "-" is a gap.
std::vector<WordId> words_in(std::string_view text) {
  std::vector<WordId> words;
  for (const std::string_view name : split_words(text))
    words.push_back(name == "-" ? WordId::none : word(name));
  return words;
}

std::string parsed(std::string_view text) {
  const auto sentence = parse_sentence(shipped().words.lexicon, words_in(text));
  return sentence ? spell(shipped().words.lexicon, *sentence) : "";
}

std::vector<std::string> sentences_in(std::string_view text) {
  std::vector<std::string> spelt;
  for (const Reading& reading : read_line(shipped().words.lexicon, words_in(text)))
    spelt.push_back(spell(shipped().words.lexicon, reading.sentence));
  return spelt;
}

TEST(Grammar, TwoWordsMeanTheSameInEitherOrder) {
  EXPECT_EQ(parsed("DOOR OPEN"), "DOOR OPEN");
  EXPECT_EQ(parsed("OPEN DOOR"), "DOOR OPEN");
}

TEST(Grammar, OnlySomeVerbsTakeAnObjectAndIsNeedsOne) {
  for (const char* verb : {"SEEK", "HIDE", "PENETRATE", "DANGEROUS", "IS"})
    EXPECT_EQ(parsed(fmt::format("ROCK {} TREE", verb)), fmt::format("ROCK {} TREE", verb));
  EXPECT_EQ(parsed("ROCK FLOAT TREE"), "");
  EXPECT_EQ(parsed("ROCK IS"), "");
}

TEST(Grammar, AnythingElseIsNoSentence) {
  for (const char* text : {"", "ROCK", "ROCK TREE", "OPEN FLOAT", "SEEK ROCK TREE", "ROCK IS FLOAT", "ROCK -",
                           "ROCK SEEK TREE FLOAT"})
    EXPECT_EQ(parsed(text), "") << text;
}

TEST(Grammar, ThreeWordsBeatTwoThatOverlapThem) {
  EXPECT_THAT(sentences_in("ROCK SEEK TREE FLOAT"), ElementsAre("ROCK SEEK TREE"));
}

TEST(Grammar, AVerbTakesTheNounBeforeItOrElseTheNounAfter) {
  EXPECT_THAT(sentences_in("ROCK FLOAT TREE"), ElementsAre("ROCK FLOAT"));
  EXPECT_THAT(sentences_in("- FLOAT TREE"), ElementsAre("TREE FLOAT"));
  EXPECT_THAT(sentences_in("ROCK - FLOAT"), IsEmpty());
}

TEST(Priority, ForEachSubjectTheAltarChangedLastWinsWithAllItsSentences) {
  const Sentence rock_float{word("ROCK"), word("FLOAT")};
  const Sentence rock_freeze{word("ROCK"), word("FREEZE")};
  const Sentence rock_open{word("ROCK"), word("OPEN")};
  const Sentence door_open{word("DOOR"), word("OPEN")};
  const std::array altars{Inscription{{rock_float, door_open}, 1}, Inscription{{rock_freeze, rock_open}, 2}};
  EXPECT_THAT(laws_in_force(altars), ElementsAre(door_open, rock_freeze, rock_open));
}

}  // namespace
}  // namespace rephrased
