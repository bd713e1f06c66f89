#include "content/levels/furniture_kinds.hpp"

#include <algorithm>

#include "content/levels/level_builder.hpp"
#include "content/toml/grid_text.hpp"

namespace rephrased {
namespace {

using enum Key::Kind;
using From = Key::From;
using Stage = FurnitureKind::Stage;

Key pick(std::string_view name, From from, std::string_view help = "", Key::Kind kind = one) {
  return {.name = name, .kind = kind, .help = help, .from = from};
}

Key named(std::string_view name, Names names, std::string_view help = "", Key::Kind kind = one) {
  return {.name = name, .kind = kind, .help = help, .names = names};
}

constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();
constexpr std::array<std::string_view, 1> features{"drawing"};

List row_of(std::size_t count) {
  return List(count, "");  // NOLINT(modernize-return-braced-init-list): braces would list the two.
}

std::vector<FurnitureKind> make_furniture_kinds() {
  const Key at = Key{"at", cell}.required();
  const Key word = pick("word", From::words).required();
  const Key giver = pick("device", From::ids, "The device that gives or refines it.");
  const Key size{"size", wholes, "Columns and rows.", {1, 1}};
  const Key after{"after", text, "It is there only once the level with this id is passed."};
  const Key until{"until", text, "It is there only until the level with this id is passed."};
  const Key turn{"turn", numbers, "Degrees.", {0}, -360, 360};
  const Key scale{"scale", numbers, "", {1}, 0.1F, 10};
  const Key model = pick("model", From::models);
  const Key id = Key{"id", text, "What saves and translations know it by."}.required();
  const Key words = pick("words", From::words, "In order.", several);
  const Key about = Key{"about", text, "What anyone can see."}.required();
  const Key learnt{"text", text, "What is learnt."};
  return {
      {"shallows", Stage::ground, place_shallows, {at, size}, {{"shallows"}}},
      {"thing",
       Stage::things,
       place_thing,
       {pick("noun", From::nouns).required(),
        at,
        {"id", text, "Its name in links. A wheel, a clock or a device needs one to open a gate."},
        named("facing", enum_names<Facing>, "Water that has one is a current."),
        named("size", enum_names<Size>),
        named("age", enum_names<Age>),
        named("statuses", enum_names<Status>, "", several),
        {"lit", flag, "For a lamp.", {1}},
        {"shallows", flag, "Its top is marked as water.", {0}},
        {"height", wholes, "Of its underside, if it is not to lie on what is below.", {0}, 0, highest_stack},
        {"range", wholes, "How many cells a bird strays.", {0}, 1, largest_side},
        pick("rune", From::words, "A word that is cut into it."),
        pick("device", From::devices, "Its kind of state machine."),
        pick("linked", From::ids, "The device that it waits for."),
        {"fire", fires, "Where its flames stand while it burns, in place of its model's own."},
        {"models", models, "Its own model for some nouns."},
        after,
        until},
       {{"thing", {}, "noun"}},
       false,
       unlimited},
      {"rune", Stage::fixtures, place_rune, {word, at, giver}, {{"rune", {}, "word"}}},
      {"glyph",
       Stage::fixtures,
       place_hidden_glyph,
       {word,
        at,
        pick("model", From::models, "What is strewn in its shape."),
        {"radius", numbers, "", {1.2F}, 0.3F, 5},
        {"opens", text, "An optional level's id."}},
       {{"glyph", {}, "word"}}},
      {"stone", Stage::fixtures, place_stone, {word, at, giver}, {{"stone", {}, "word"}}},
      {"altar",
       Stage::fixtures,
       place_altar,
       {at,
        Key{"slots", slots}.required(),
        {"mirror", flag, "It allows VERB IS VERB.", {0}},
        pick("model", From::models, "In place of the usual slot.")},
       {{"altar of 2 slots", {{"slots", List(1, row_of(2))}}},
        {"altar of 3 slots", {{"slots", List(1, row_of(3))}}},
        {"altar grid", {{"slots", List(3, row_of(3))}}}}},
      {"unlock",
       Stage::fixtures,
       place_unlock,
       {named("feature", features).required(), at},
       {{"quill", {{"feature", "drawing"}}}}},
      {"plate", Stage::fixtures, place_sensor, {at}, {{"plate"}}, true},
      {"sun_lock", Stage::fixtures, place_sensor, {at}, {{"sun-lock"}}, true},
      {"listener",
       Stage::fixtures,
       place_listener,
       {pick("noun", From::words).required(), pick("verb", From::verbs, "Any, if none is given."), at},
       {{"listener", {{"noun", "ROCK"}}}},
       true},
      {"gate",
       Stage::gates,
       place_gate,
       {at,
        {"links", links},
        {"memories", wholes, "In a district: how many levels of the chapter must be passed.", {0}, 1, 24},
        {"ending", flag, "It waits for the story's end.", {0}}},
       {{"gate"}}},
      {"scenery",
       Stage::dressing,
       place_scenery,
       {model.required(),
        at,
        turn,
        scale,
        size,
        {"height", numbers, "Of its foot, if it is not to stand on the ground.", {0}, -3, 40},
        {"solid", wholes, "So many metres of it are a wall.", {0}, 0, 9},
        after,
        until},
       {{"scenery", {}, "model"}},
       false,
       unlimited},
      {"orb", Stage::dressing, place_orb, {at}, {{"memory orb"}}, false, unlimited},
      {"doorway",
       Stage::dressing,
       place_doorway,
       {Key{"level", text, "The id of a level of the campaign."}.required(),
        at,
        model,
        turn,
        pick("thing", From::ids, "It goes with this thing, and is there while that is a door."),
        {"solution", script, "A script that gets to it, if walking will not."}},
       {},
       false,
       unlimited},
      {"inscription",
       Stage::dressing,
       place_lore,
       {id, at, words.required(), about, learnt.required(), model, turn, scale},
       {}},
      {"person",
       Stage::dressing,
       place_lore,
       {id, at, Key{"tableau", text, "Their figures."}.required(), words, about, learnt, turn, scale},
       {}},
      {"secret",
       Stage::dressing,
       place_lore,
       {id,
        at,
        model.required(),
        words,
        about,
        learnt.required(),
        turn,
        scale,
        {"inscription", text, "The id of the one that tells how."},
        Key{"solution", script, "A script that finds it."}.required()},
       {}},
      {"aside",
       Stage::dressing,
       place_lore,
       {id, words.required(), learnt.required(), model, {"at", cell}, turn, scale},
       {}},
      {"bell",
       Stage::dressing,
       place_bell,
       {pick("word", From::belled).required(), at},
       {{"bell", {}, "word"}},
       false,
       unlimited},
      {"camera",
       Stage::dressing,
       place_camera_zone,
       {{"name", text},
        at,
        size.required(),
        {"heights", numbers, "The lowest and the highest that Sol may be in it.", {-100, 100}},
        {"priority", wholes, "Where zones overlap, the highest wins.", {0}, -1000, 1000},
        {"focus", numbers, "East, up and south.", {0, 0, 0}},
        {"span", numbers, "The metres that the screen's height takes in.", {10}, 3, 60},
        {"frames", cell, "Cells to keep in view."},
        {"heading", numbers, "Degrees clockwise from north.", {45}, -360, 360},
        {"pitch", numbers, "Degrees down from level.", {37}, 20, 89},
        {"track", numbers, "How far the view follows Sol, from 0 to 1.", {0}, 0, 1},
        {"clamp", numbers, "The most metres that it follows him.", {1000, 1000}},
        named("blend", enum_names<CameraZone::Blend>),
        {"seconds", numbers, "Of a blend by time.", {1}, 0.75F, 10},
        {"margin", numbers, "Metres, of a blend by position.", {2}, 0.5F, 64}},
       {{"camera zone", {{"size", Cell{3, 3}}}}}},
  };
}

}  // namespace

std::span<const FurnitureKind> furniture_kinds() {
  static const std::vector<FurnitureKind> kinds = make_furniture_kinds();
  return kinds;
}

const FurnitureKind* find_furniture_kind(std::string_view name) {
  const auto found = std::ranges::find(furniture_kinds(), name, &FurnitureKind::name);
  return found == furniture_kinds().end() ? nullptr : &*found;
}

// The editor's tools set the rest: the format, the maps, the start and the goal.
std::span<const Key> level_keys() {
  static const std::vector<Key> keys{
      Key{"name", text, "It should hint at the idea."}.required(),
      {"insight", text, "The idea of the puzzle, in a sentence. Players never see it."},
      {"nudge", text, "The first hint. It points at the insight, and gives no move."},
      named("role", enum_names<Role>, "Its part in its chapter."),
      named("rules", enum_names<Mechanic>, "Those that its solution uses. check says if they are wrong.",
            several),
      {"memory", lines, "Up to two lines, shown on winning."},
      pick("place", From::places, "Its look and sound."),
      {"region", flag, "It is a district that is walked into from its neighbours.", {0}},
      {"drawing", flag, "Sol starts with the quill.", {0}},
      pick("voice", From::belled,
           "The bells: the verbs that answer when drawn. With no list at all, every verb does.", several),
      pick("teach", From::words, "Laid on the floor to trace, until the player has drawn them.", several),
      pick("needs", From::words, "check proves that the level cannot be won without each.", several),
      {"fewest", wholes, "The fewest moves that win it.", {0}, 0, 1000},
      {"solution", script, "A script that ends on the goal."},
      {"trap", script, "A script of the obvious attempt, which does not win."},
      named("showcase", enum_names<ShowcaseMode>, "How the camera shows a new sentence.")};
  return keys;
}

}  // namespace rephrased
