#include "content/words.hpp"

#include <algorithm>

#include "content/art_files.hpp"
#include "world/behaviour.hpp"

namespace rephrased {
namespace {

constexpr int tallest_thing = 8;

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

void read_body(const Value& table, const Models& models, Word& word, WordArt& art) {
  Body& body = word.body.emplace();
  for (const Value& trait : table["traits"].required().items()) {
    if (const auto index = trait.one_of("trait", trait_names)) body.traits.set(static_cast<Trait>(*index));
  }
  body.height = table["height"].integer(1, tallest_thing).value_or(1);
  const Value model = body.traits.has(Trait::liquid) ? table["model"] : table["model"].required();
  art.thing_model = read_reference(model, "model", models).value_or("");
}

void read_verb(const Value& root, Word& word) {
  word.kind = root["kind"].required().choice_or(word.kind, "kind", verb_kind_names);
  word.object = root["object"].choice_or(word.object, "object", object_use_names);
  const std::vector<std::string_view> known = native_behaviour_names();
  for (const Value& name : root["behaviours"].items()) {
    if (const auto index = name.one_of("behaviour", known)) word.behaviours.emplace_back(known[*index]);
  }
}

void read_pattern(const Value& value, WordId word, const Lexicon& lexicon, Patterns& patterns) {
  if (!value) return;
  if (const auto fault = patterns.add(lexicon, word, value.texts())) {
    value.fault(fault->cause, fault->kind == PatternFault::Kind::nested);
  }
}

}  // namespace

void read_word(const Value& root, const Models& models, const SoundRecipes& sounds, Words& words) {
  Word word;
  word.name = to_upper(trim(root["word"].required().text_or("")));
  word.word_class = root["class"].required().choice_or(word.word_class, "class", word_class_names);
  const bool is_verb = word.word_class == WordClass::verb;
  word.needs_bell = root["needs_bell"].flag_or(is_verb);

  WordArt art;
  art.definition = root["definition"].required().text_or("");
  art.rune_model =
      read_reference(root["rune_model"], "model", models).value_or(is_verb ? "rune_verb" : "rune_noun");
  art.sound = read_reference(root["sound"], "sound", sounds).value_or("");
  if (is_verb) {
    read_verb(root, word);
  } else if (const Value body = root["thing"]) {
    read_body(body, models, word, art);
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
