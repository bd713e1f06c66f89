#include "content/words/words.hpp"

#include <algorithm>

#include "content/art/art_files.hpp"

namespace rephrased {
namespace {

constexpr int tallest_thing = 8;

Word read_heading(const Value& root) {
  return {to_upper(trim(root["word"].required().text_or(""))),
          root["class"].required().choice_or(WordClass::noun, "class")};
}

WordId add_word(const Value& name, Word word, Lexicon& lexicon) {
  const bool is_plain =
      std::ranges::all_of(word.name, [](char c) { return (c >= 'A' && c <= 'Z') || c == '_'; });
  if (word.name.empty() || !is_plain) {
    if (name.is_text()) name.fault("a word is made of the letters A to Z");
  } else if (lexicon.find(word.name)) {
    name.fault(fmt::format("{} is defined twice", word.name));
  } else {
    return lexicon.add(std::move(word));
  }
  return WordId::none;
}

WordId read_form(const Value& value, const Lexicon& all_words) {
  const std::optional<WordId> noun = read_word_name(value, all_words);
  if (noun && !all_words[*noun].body)
    value.fault(fmt::format("{} is no noun with a [thing] table", all_words[*noun].name));
  return noun.value_or(WordId::none);
}

void read_body(const Value& table, const WordReferences& references, Word& word, WordArt& art) {
  Body& body = word.body.emplace();
  for (const Value& trait : table["traits"].required().items()) {
    if (const auto index = trait.one_of("trait", enum_names<Trait>))
      body.traits.set(static_cast<Trait>(*index));
  }
  body.height = table["height"].integer(1, tallest_thing).value_or(1);
  body.when_young = read_form(table["when_young"], references.all_words);
  body.when_grown = read_form(table["when_grown"], references.all_words);
  const Value model =
      body.traits.has(Trait::liquid) || body.is_unique() ? table["model"] : table["model"].required();
  art.thing_model = read_reference(model, "model", references.models).value_or("");
}

void read_verb(const Value& root, const WordReferences& references, Word& word) {
  word.kind = root["kind"].required().choice_or(word.kind, "kind");
  word.object = root["object"].choice_or(word.object, "object");
  word.repeats = root["repeats"].flag_or(false);
  word.opposite = read_word_name(root["opposite"], references.all_words).value_or(WordId::none);
  if (word.opposite != WordId::none &&
      (!references.all_words.is_verb(word.opposite) || references.all_words[word.opposite].name == word.name))
    root["opposite"].fault("a verb's opposite is another verb");
  for (const Value& name : root["behaviours"].items()) {
    if (const auto known = read_reference(name, "behaviour", references.behaviours))
      word.behaviours.push_back(*known);
  }
  if (!root["behaviours"] && !word.renames())
    root["word"].fault("the verb has no \"behaviours\", so only a device or a listener will answer it", true);
}

void read_parts(const Value& list, const Lexicon& all_words, Word& word) {
  const std::vector<Value> items = list.items();
  if (!list) return;
  if (items.size() != 2) return list.fault("a word splits into exactly two");
  const std::optional<WordId> first = read_word_name(items[0], all_words);
  const std::optional<WordId> second = read_word_name(items[1], all_words);
  if (first && second) word.parts = {*first, *second};
}

void read_pattern(const Value& value, WordId word, const WordReferences& references, const Lexicon& lexicon,
                  Patterns& patterns) {
  if (!value) return;
  const std::optional<PatternFault> fault = patterns.add(lexicon, word, value.texts());
  if (fault && (fault->other == WordId::none || !references.gives_way(word, fault->other, patterns)))
    value.fault(fault->cause, fault->kind == PatternFault::Kind::nested);
}

}  // namespace

void read_word_heading(const Value& root, Lexicon& all_words) {
  Word word = read_heading(root);
  if (word.word_class == WordClass::noun && root["thing"]) word.body.emplace();
  add_word(root["word"], std::move(word), all_words);
}

void read_word(const Value& root, const WordReferences& references, Words& words) {
  Word word = read_heading(root);
  read_parts(root["parts"], references.all_words, word);
  const bool is_verb = word.word_class == WordClass::verb;
  word.needs_bell = root["needs_bell"].flag_or(is_verb);

  WordArt art;
  art.definition = root["definition"].required().text_or("");
  art.rune_model = read_reference(root["rune_model"], "model", references.models)
                       .value_or(is_verb ? "rune_verb" : "rune_noun");
  art.sound = read_reference(root["sound"], "sound", references.sounds).value_or("");
  art.particles =
      read_reference(root["particles"], "particle effect", references.particles).value_or("sparkle");
  if (is_verb) {
    read_verb(root, references, word);
  } else if (const Value body = root["thing"]) {
    read_body(body, references, word, art);
  }

  const WordId id = add_word(root["word"], std::move(word), words.lexicon);
  if (id != WordId::none) words.art.push_back(std::move(art));
  read_pattern(root["floor"].required(), id, references, words.lexicon, words.floor);
  read_pattern(root["tablet"].required(), id, references, words.lexicon, words.tablet);
}

std::optional<WordId> read_word_name(const Value& value, const Lexicon& lexicon) {
  const std::optional<std::string> name = value.text();
  if (!name) return std::nullopt;
  const std::optional<WordId> word = lexicon.find(*name);
  if (!word) value.fault(unknown_name("word", *name, lexicon.names()));
  return word;
}

}  // namespace rephrased
