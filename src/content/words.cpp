#include "content/words.hpp"

#include <algorithm>

#include "content/art_files.hpp"

namespace rephrased {
namespace {

constexpr int tallest_thing = 8;

Word read_heading(const Value& root) {
  return {to_upper(trim(root["word"].required().text_or(""))),
          root["class"].required().choice_or(WordClass::noun, "class", word_class_names)};
}

WordId add_word(const Value& name, Word word, Lexicon& lexicon) {
  const bool is_plain =
      std::ranges::all_of(word.name, [](char c) { return (c >= 'A' && c <= 'Z') || c == '_'; });
  if (word.name.empty() || !is_plain) {
    if (name.is_text()) name.fault("a word is made of the letters A to Z");
  } else if (lexicon.find(word.name)) {
    name.fault(concat(word.name, " is defined twice"));
  } else {
    return lexicon.add(std::move(word));
  }
  return WordId::none;
}

WordId read_form(const Value& value, const Lexicon& roll) {
  const std::optional<WordId> noun = read_word_name(value, roll);
  if (noun && !roll[*noun].body) value.fault(concat(roll[*noun].name, " is no noun with a [thing] table"));
  return noun.value_or(WordId::none);
}

void read_body(const Value& table, const WordStock& stock, Word& word, WordArt& art) {
  Body& body = word.body.emplace();
  for (const Value& trait : table["traits"].required().items()) {
    if (const auto index = trait.one_of("trait", trait_names)) body.traits.set(static_cast<Trait>(*index));
  }
  body.height = table["height"].integer(1, tallest_thing).value_or(1);
  body.when_young = read_form(table["when_young"], stock.roll);
  body.when_grown = read_form(table["when_grown"], stock.roll);
  const Value model =
      body.traits.has(Trait::liquid) || body.is_unique() ? table["model"] : table["model"].required();
  art.thing_model = read_reference(model, "model", stock.models).value_or("");
}

void read_verb(const Value& root, const WordStock& stock, Word& word) {
  word.kind = root["kind"].required().choice_or(word.kind, "kind", verb_kind_names);
  word.object = root["object"].choice_or(word.object, "object", object_use_names);
  word.repeats = root["repeats"].flag_or(false);
  word.opposite = read_word_name(root["opposite"], stock.roll).value_or(WordId::none);
  if (word.opposite != WordId::none &&
      (!stock.roll.is_verb(word.opposite) || stock.roll[word.opposite].name == word.name))
    root["opposite"].fault("a verb's opposite is another verb");
  for (const Value& name : root["behaviours"].items()) {
    if (const auto known = read_reference(name, "behaviour", stock.behaviours))
      word.behaviours.push_back(*known);
  }
  if (!root["behaviours"] && !word.renames())
    root["word"].fault("the verb has no \"behaviours\", so only a device or a listener will answer it", true);
}

void read_parts(const Value& list, const Lexicon& roll, Word& word) {
  const std::vector<Value> items = list.items();
  if (!list) return;
  if (items.size() != 2) return list.fault("a word splits into exactly two");
  const std::optional<WordId> first = read_word_name(items[0], roll);
  const std::optional<WordId> second = read_word_name(items[1], roll);
  if (first && second) word.parts = {*first, *second};
}

void read_pattern(const Value& value, WordId word, const Lexicon& lexicon, Patterns& patterns) {
  if (!value) return;
  if (const auto fault = patterns.add(lexicon, word, value.texts())) {
    value.fault(fault->cause, fault->kind == PatternFault::Kind::nested);
  }
}

}  // namespace

void enrol_word(const Value& root, Lexicon& roll) {
  Word word = read_heading(root);
  if (word.word_class == WordClass::noun && root["thing"]) word.body.emplace();
  add_word(root["word"], std::move(word), roll);
}

void read_word(const Value& root, const WordStock& stock, Words& words) {
  Word word = read_heading(root);
  read_parts(root["parts"], stock.roll, word);
  const bool is_verb = word.word_class == WordClass::verb;
  word.needs_bell = root["needs_bell"].flag_or(is_verb);

  WordArt art;
  art.definition = root["definition"].required().text_or("");
  art.rune_model =
      read_reference(root["rune_model"], "model", stock.models).value_or(is_verb ? "rune_verb" : "rune_noun");
  art.sound = read_reference(root["sound"], "sound", stock.sounds).value_or("");
  art.particles = read_reference(root["particles"], "particle effect", stock.particles).value_or("sparkle");
  if (is_verb) {
    read_verb(root, stock, word);
  } else if (const Value body = root["thing"]) {
    read_body(body, stock, word, art);
  }

  const WordId id = add_word(root["word"], std::move(word), words.lexicon);
  if (id != WordId::none) words.art.push_back(std::move(art));
  read_pattern(root["floor"].required(), id, words.lexicon, words.floor);
  read_pattern(root["tablet"].required(), id, words.lexicon, words.tablet);
}

std::optional<WordId> read_word_name(const Value& value, const Lexicon& lexicon) {
  const std::optional<std::string> name = value.text();
  if (!name) return std::nullopt;
  const std::optional<WordId> word = lexicon.find(*name);
  if (!word) value.fault(unknown_name("word", *name, lexicon.names()));
  return word;
}

}  // namespace rephrased
