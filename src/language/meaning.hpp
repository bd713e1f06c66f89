// What the sentences in force add up to, once verbs are redefined and opposites have cancelled.
#pragma once

#include <span>
#include <vector>

#include "language/grammar.hpp"

namespace rephrased {

// What a word IS under these laws, one link on; WordId::none if no law says. The first law counts.
WordId renamed_by(const Lexicon& lexicon, std::span<const Sentence> laws, WordId word);

// The verb that a verb acts as. A chain of redefinitions stops before any word repeats.
WordId meaning_of(const Lexicon& lexicon, std::span<const Sentence> laws, WordId verb);
// An object is dropped if the new verb takes none.
Sentence meaning_of(const Lexicon& lexicon, std::span<const Sentence> laws, const Sentence& sentence);

// The laws and the held command as things obey them: redefined, each once, with no opposites and no IS.
std::vector<Sentence> standing_sentences(const Lexicon& lexicon, std::span<const Sentence> laws,
                                         const std::optional<Sentence>& held);

// The word that two stones merge into, in either order; WordId::none if there is no recipe.
WordId merged_word(const Lexicon& lexicon, WordId first, WordId second);

}  // namespace rephrased
