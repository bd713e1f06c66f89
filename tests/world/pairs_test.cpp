// Tries every noun with every verb in a range of scenes, and keeps docs/pairs.md equal to what it finds.
#include <cstdlib>
#include <map>

#include "base/text.hpp"
#include "support/chance.hpp"
#include "support/scratch.hpp"
#include "support/test_world.hpp"
#include "world/sol/space.hpp"

namespace rephrased {
namespace {

struct Surroundings {
  std::string_view middle_row;
  std::string_view things;
  std::string_view law;  // The subject's noun goes after it.
};

constexpr std::array<Surroundings, 8> surroundings{{
    {"1111111", "", ""},
    {"1111111", "{noun = 'LIGHT', at = [1, 2], facing = 'east'},", ""},
    {"1111111", "{noun = 'TREE', at = [3, 1], statuses = ['burning']}, {noun = 'DOOR', at = [3, 3]},", ""},
    {"1111111",
     "{noun = 'WIND', at = [0, 2], facing = 'east'}, {noun = 'ROCK', at = [4, 2], size = 'small'},", ""},
    {"1111111", "{noun = 'METAL', at = [3, 1], age = 'old'}, {noun = 'BIRD', at = [6, 2], facing = 'west'},",
     ""},
    {"1111111", "{noun = 'METAL', at = [0, 2]},", "METAL SEEK"},
    {"1>>>>>1", "{noun = 'SEED', at = [1, 2]},", ""},
    {"111.111", "", ""},
}};

constexpr std::array<std::string_view, 12> conditions{"",
                                                      ", size = 'small'",
                                                      ", size = 'large'",
                                                      ", age = 'old'",
                                                      ", age = 'young'",
                                                      ", statuses = ['broken']",
                                                      ", statuses = ['frozen']",
                                                      ", statuses = ['wet']",
                                                      ", statuses = ['dirty']",
                                                      ", statuses = ['burning']",
                                                      ", statuses = ['open']",
                                                      ", lit = false"};

// The subject faces east from the middle, with a gate for each thing that it might work.
std::vector<TestWorld> scenes_for(WordId noun) {
  const Body& body = *shipped().words.lexicon[noun].body;
  const std::string name = shipped().words.name_of(noun);
  const bool drives = body.traits.meets({Trait::turns, Trait::counts});
  std::vector<TestWorld> scenes;
  for (const std::string_view condition : conditions) {
    for (const auto& [row, things, law] : surroundings) {
      const std::string subject =
          fmt::format("{{id = 'it', noun = '{}', at = [3, 2], facing = 'east'{}}},", name, condition);
      const std::string keys = fmt::format(
          "start = {}\nthing = [{}{}]\n{}gate = [{}{}]", body.traits.has(Trait::player) ? "[3, 2]" : "[0, 4]",
          body.is_unique() ? "" : subject, things,
          row[3] == '1' ? "plate = [{at = [3, 2]}]\nsun_lock = [{at = [5, 2]}]\n" : "",
          row[3] == '1' ? "{at = [0, 0], links = [[3, 2]]}, {at = [2, 0], links = [[5, 2]]}," : "",
          drives ? "{at = [4, 0], links = ['it']}" : "");
      Faults faults;
      const SharedLevel level =
          read_level(level_text(fmt::format("1111111 1111111 {} 1111111 1111111", row), keys), "scene.toml",
                     shipped(), faults);
      if (level)
        scenes.emplace_back(level).enact(law.empty() ? "" : fmt::format("{} {}", law, name)).events.clear();
    }
    if (body.is_unique()) break;
  }
  return scenes;
}

// Only what a puzzle could use. No status, size, age or facing is in it.
struct Aftermath {
  std::uint64_t places = 0;
  std::uint64_t floors = 0;
  std::uint64_t gates = 0;
  friend bool operator==(const Aftermath&, const Aftermath&) = default;
};

Aftermath aftermath_of(TestWorld table) {
  Hash places;
  Hash floors;
  Hash gates;
  const World& world = table.world;
  for (int beat = 0; beat < 12; ++beat) {
    table.beats(1);
    for (int i = 0; i < static_cast<int>(world.things.size()); ++i)
      places.add(table[i].gone, table[i].cell.x, table[i].cell.y, table[i].height);
    for (const bool is_open : world.open_gates) gates.add(is_open);
    for (int x = 0; x < 7 && beat % 3 == 2; ++x) {
      const Footing footing = lowest_footing(table.rules(), world, {x, 2});
      floors.add(footing.height, can_stand(table.rules(), world, footing));
    }
  }
  for (int tick = 0; tick < 8; ++tick) step(table.rules(), table.world, {.move = {0, -metre}});
  return {places.add(world.sol.at.y, world.sol.at.z).value(), floors.value(), gates.value()};
}

TestWorld under_law(TestWorld table, const Sentence& law) {
  std::vector<Sentence> laws = table.world.laws;
  laws.push_back(law);
  table.enact(laws);
  return table;
}

bool is_affected(const TestWorld& table) {
  return std::ranges::any_of(
      table.events, [](const Event& event) { return std::holds_alternative<event::Affected>(event); });
}

bool changes_another_sentence(const TestWorld& scene, const TestWorld& changed, const Sentence& said) {
  return std::ranges::any_of(spoken_verbs(), [&](WordId next) {
    // Merely cancelling its opposite does not count.
    if (next == said.verb || next == shipped().words.lexicon[said.verb].opposite) return false;
    return aftermath_of(TestWorld(scene).say(Sentence{said.subject, next})) !=
           aftermath_of(TestWorld(changed).say(Sentence{said.subject, next}));
  });
}

// The letter for the table.
char use_of(const Sentence& said, const std::vector<TestWorld>& scenes,
            const std::vector<Aftermath>& untouched) {
  std::vector<std::pair<std::size_t, TestWorld>> changed;
  for (std::size_t i = 0; i < scenes.size(); ++i) {
    TestWorld table = under_law(scenes[i], said);
    if (!is_affected(table)) continue;
    const Aftermath aftermath = aftermath_of(table);
    if (aftermath.places != untouched[i].places) return 'M';
    if (aftermath.floors != untouched[i].floors) return 'W';
    if (aftermath.gates != untouched[i].gates) return 'G';
    changed.emplace_back(i, std::move(table));
  }
  for (const auto& [i, table] : changed) {
    if (changes_another_sentence(scenes[i], table, said)) return 'S';
  }
  return changed.empty() ? '-' : 'o';
}

TEST(Pairs, EachChangesItsSubjectOrShrugs) {
  ASSERT_EQ(all_nouns().size() * spoken_verbs().size(), 16 * 23);
  for (const WordId noun : all_nouns()) {
    for (const TestWorld& scene : scenes_for(noun)) {
      if (scene.world.things.named(noun).empty()) continue;
      const auto subject = static_cast<int>(*scene.world.things.named(noun));
      for (const WordId verb : spoken_verbs()) {
        TestWorld table = scene;
        const bool has_changed =
            table.say(Sentence{noun, verb})[subject] != scene[subject] && is_affected(table);
        ASSERT_TRUE(has_changed || !table.shrugs().empty()) << spell(scene.rules().lexicon, {noun, verb});
      }
    }
  }
}

TEST(Pairs, MostAreOfUseAndTheManualListsThem) {
  std::string table = "| |";
  std::string rule = "|---|";
  std::map<WordId, std::string> rows;
  int useful = 0;
  for (const WordId noun : all_nouns()) {
    table += fmt::format(" {} |", shipped().words.name_of(noun));
    rule += ":-:|";
    const std::vector<TestWorld> scenes = scenes_for(noun);
    std::vector<Aftermath> untouched;
    std::ranges::transform(scenes, std::back_inserter(untouched),
                           [](TestWorld scene) { return aftermath_of(scene.enact(scene.world.laws)); });
    for (const WordId verb : spoken_verbs()) {
      const char use = use_of({noun, verb}, scenes, untouched);
      useful += use == '-' || use == 'o' ? 0 : 1;
      rows[verb] += fmt::format(" {} |", use);
    }
  }
  table += fmt::format("\n{}\n", rule);
  for (const auto& [verb, row] : rows) table += fmt::format("| {} |{}\n", shipped().words.name_of(verb), row);
  table += fmt::format("\n{} of the 368 pairs are of use to a puzzle.\n", useful);
  EXPECT_GE(useful, 250);

  const Path file = project_folder() / "docs" / "pairs.md";
  const std::string old = text_of(file);
  const std::string page = old.substr(0, old.find("| |")) + table;
  if (std::getenv("REPHRASED_REPIN") != nullptr) write_file(file, page);
  EXPECT_EQ(text_of(file), page) << "scripts/repin rewrites the table";
}

}  // namespace
}  // namespace rephrased
