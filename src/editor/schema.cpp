#include "editor/schema.hpp"

#include <map>

namespace rephrased {

namespace {

using enum Key::Kind;
using From = Key::From;

Key named(std::string_view key, Key::Kind kind, std::string_view help, Names names) {
  return {key, kind, help, {}, From::names, names};
}

std::map<std::string_view, std::vector<Key>> make_schema() {
  const Key word{"word", one, "", {}, From::words};
  const Key giver{"device", one, "The device that gives or refines it.", {}, From::ids};
  const Key size{"size", wholes, "Columns and rows.", {1, 1}};
  return {
      {"",
       {{"name", text, "It should hint at the idea."},
        {"insight", text, "The idea of the puzzle, in a sentence. Players never see it."},
        {"memory", lines, "Up to two lines, shown on winning."},
        {"place", one, "Its look and sound.", {}, From::places},
        {"drawing", flag, "Sol starts with the quill.", {0}},
        {"voice",
         several,
         "The bells: the verbs that answer when drawn. With no list at all, every verb does.",
         {},
         From::belled},
        {"teach", several, "Laid on the floor to trace, until the player has drawn them.", {}, From::words},
        {"needs", several, "check proves that the level cannot be won without each.", {}, From::words},
        {"fewest", wholes, "The fewest moves that win it.", {0}},
        {"solution", script, "A script that ends on the goal."},
        {"trap", script, "A script of the obvious attempt, which does not win."},
        named("showcase", one, "How the camera shows a new sentence.", showcase_names)}},
      {"thing",
       {{"noun", one, "", {}, From::nouns},
        {"id", text, "Its name in links. A wheel, a clock or a device needs one to open a gate."},
        named("facing", one, "Water that has one is a current.", facing_names),
        named("size", one, "", size_names),
        named("age", one, "", age_names),
        named("statuses", several, "", status_names),
        {"lit", flag, "For a lamp.", {1}},
        {"shallows", flag, "Its top is marked as water.", {0}},
        {"height", wholes, "Of its underside, if it is not to lie on what is below.", {0}},
        {"range", wholes, "How many cells a bird strays.", {0}},
        {"rune", one, "A word that is cut into it.", {}, From::words},
        {"device", one, "Its kind of state machine.", {}, From::devices},
        {"linked", one, "The device that it waits for.", {}, From::ids},
        {"fire", fires, "Where its flames stand while it burns, in place of its model's own."}}},
      {"rune", {word, giver}},
      {"stone", {word, giver}},
      {"bell", {word}},
      {"glyph",
       {word,
        {"model", one, "What is strewn in its shape.", {}, From::models},
        {"radius", numbers, "", {1.2F}},
        {"opens", text, "An optional level's id."}}},
      {"doorway", {{"level", text, "The id of a level of the campaign."}}},
      {"altar",
       {{"slots", slots},
        {"mirror", flag, "It allows VERB IS VERB.", {0}},
        {"model", one, "In place of the usual slot.", {}, From::models}}},
      {"gate",
       {{"links", links},
        {"memories", wholes, "In a district: how many levels of the act must be won.", {0}}}},
      {"listener",
       {{"noun", one, "", {}, From::words}, {"verb", one, "Any, if none is given.", {}, From::verbs}}},
      {"shallows", {size}},
      {"scenery",
       {{"model", one, "", {}, From::models},
        {"turn", numbers, "Degrees.", {0}},
        {"scale", numbers, "", {1}}}},
      {"camera",
       {{"name", text},
        size,
        {"priority", wholes, "Where zones overlap, the highest wins.", {0}},
        {"focus", numbers, "East, up and south.", {0, 0, 0}},
        {"span", numbers, "The metres that the screen's height takes in.", {10}},
        {"heading", numbers, "Degrees clockwise from north.", {45}},
        {"pitch", numbers, "Degrees down from level.", {37}},
        {"track", numbers, "How far the view follows Sol, from 0 to 1.", {0}},
        {"clamp", numbers, "The most metres that it follows him.", {1000, 1000}},
        named("blend", one, "", CameraZone::blend_names),
        {"seconds", numbers, "Of a blend by time.", {1}},
        {"margin", numbers, "Metres, of a blend by position.", {2}}}},
  };
}

bool offers(From from, const Word& word) {
  switch (from) {
    case From::words: return true;
    case From::nouns: return word.body && !word.body->is_unique();
    case From::verbs: return word.word_class == WordClass::verb;
    case From::belled: return word.needs_bell;
    default: return false;
  }
}

}  // namespace

std::span<const Key> fields_of(std::string_view list) {
  static const std::map<std::string_view, std::vector<Key>> schema = make_schema();
  const auto found = schema.find(list);
  return found == schema.end() ? std::span<const Key>() : found->second;
}

std::vector<std::string> choices_for(const Key& field, const Content& content, const LevelFile& level) {
  std::vector<std::string> choices(field.names.begin(), field.names.end());
  const auto add_keys = [&choices](const auto& map) {
    for (const auto& entry : map) choices.push_back(entry.first);
  };
  for (const WordId id : content.words.lexicon.ids()) {
    if (offers(field.from, content.words.lexicon[id])) choices.push_back(content.words.lexicon[id].name);
  }
  if (field.from == From::models) add_keys(content.models);
  if (field.from == From::devices) add_keys(content.devices);
  if (field.from == From::places) add_keys(content.places);
  for (const Mechanism& device : level.level.devices) {
    if (field.from == From::ids) choices.push_back(level.thing_ids[index_of(device.thing)]);
  }
  return choices;
}

}  // namespace rephrased
