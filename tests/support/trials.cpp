#include "support/trials.hpp"

#include <array>
#include <cstdlib>
#include <set>

#include "base/text.hpp"
#include "world/sentences/speech.hpp"

namespace rephrased {

namespace {
// Three rows of ground, with what stands on them.
struct Obstacle {
  std::string_view rows;
  std::vector<Furniture> furniture;
  std::string_view verbs;  // One of each group, with bars between its words, is of use.
};

// For an obstacle that begins at that column.
std::vector<Obstacle> obstacles_at(int left) {
  const auto at = [left](const char* kind, int x, int y, Table keys = {}) {
    keys.emplace_back("at", Cell{left + x, y});
    return Furniture{kind, keys};
  };
  const auto thing = [&at](const char* noun, int x, int y, Table keys = {}) {
    keys.insert(keys.begin(), {"noun", noun});
    return at("thing", x, y, keys);
  };
  const auto with = [](const List& statuses) { return std::pair<std::string, Datum>("statuses", statuses); };
  const std::pair<std::string, Datum> east{"facing", "east"};
  const std::pair<std::string, Datum> large{"size", "large"};
  constexpr std::string_view doorway = "1141 1111 1141";
  constexpr std::string_view gateway = "11141 11111 11141";
  const Furniture gate = at("gate", 3, 1, {{"links", List{Cell{left + 2, 0}}}});
  const Furniture plate = at("plate", 2, 0);
  const Furniture lock = at("sun_lock", 2, 0);
  const List rename_tree{List(1, "carved TREE"), List(1, "IS"), List(1, "")};
  return {
      {doorway, {thing("DOOR", 2, 1)}, "OPEN|BURN|SHRINK|PASSING|FLOAT"},
      {doorway, {thing("DOOR", 2, 1, {with({"broken"})})}, "REPAIR OPEN"},
      {doorway, {thing("DOOR", 2, 1), thing("SEED", 0, 0, {{"size", "small"}})}, "PENETRATE SOL"},
      {doorway, {thing("ROCK", 2, 1, {large})}, "MATURE OPEN"},
      {doorway, {thing("ROCK", 2, 1, {large, {"age", "old"}}), thing("METAL", 3, 1)}, "DANGEROUS"},
      {"1141 1141 1141", {thing("ROCK", 1, 1)}, "FLOAT|ENLARGE"},
      {"1141 1141 1141", {}, "FLOAT SOL"},
      {"1131 1131 1131", {thing("TREE", 1, 1)}, "REGRESS"},
      {"1131 1131 1131", {thing("TREE", 1, 2), at("altar", 0, 0, {{"slots", rename_tree}})}, ""},
      {"1~~~1 1~~~1 1~~~1", {}, "FREEZE|STOP"},
      {"1>>>1 1...1 1...1", {thing("TREE", 1, 0)}, "REGRESS STOP|REVERSE"},
      {"1...1 1...1 1...1", {thing("BRIDGE", 2, 1, {with({"frozen", "burning"})})}, "WET"},
      {"1...1 1...1 1...1", {thing("BRIDGE", 2, 1, {with({"broken"})})}, "REPAIR"},
      {"1....1 1....1 1....1", {thing("BIRD", 2, 1, {{"height", 0}, east})}, "ENLARGE"},
      {"1....1 1....1 1....1", {thing("BRIDGE", 1, 1, {east})}, "SEEK"},
      {gateway, {thing("ROCK", 0, 0, {east}), gate, plate}, "SEEK"},
      {gateway, {thing("ROCK", 2, 2, {{"facing", "west"}}), gate, plate}, "ROTATE SEEK"},
      {gateway, {thing("ROCK", 2, 2), gate, plate}, "REVERSE SEEK"},
      {"1.141 11111 11141", {thing("ROCK", 0, 0, {east}), gate, plate}, "ACCELERATE SEEK"},
      {gateway, {thing("LIGHT", 0, 0, {east, {"lit", false}}), gate, lock}, "SHINE"},
      {gateway, {thing("LIGHT", 0, 0, {east, with({"dirty"})}), gate, lock}, "CLEAN"},
      {gateway, {thing("LIGHT", 0, 0, {east}), thing("ROCK", 1, 0), gate, lock}, "HIDE"},
      {gateway,
       {thing("STAR", 0, 0, {{"height", 5}}), gate,
        at("listener", 2, 0, {{"noun", "STAR"}, {"verb", "DIRTY"}})},
       "DIRTY"},
      {"114...1 111...1 114...1",
       {thing("DOOR", 2, 1), thing("BRIDGE", 3, 1, {{"height", 1}}), thing("BRIDGE", 4, 1, {{"height", 1}})},
       "SLOW BURN"},
  };
}

class RandomPuzzle {
public:
  explicit RandomPuzzle(Random& random) : random_(random) {}

  LevelPlan plan() {
    for (int count = random_.chance(0.3F) ? 2 : 1; count > 0; --count) {
      const std::vector<Obstacle> obstacles = obstacles_at(static_cast<int>(rows_[0].size()));
      add(one_of(random_, obstacles));
    }
    for (std::string& row : rows_) row += '1';
    if (random_.chance(0.5F)) verbs_.insert(shipped().words.name_of(one_of(random_, spoken_verbs())));
    if (random_.chance(0.4F)) {
      const Cell cell = any_cell();
      furniture_.push_back(random_thing(random_, random_kind(random_), cell));
    }
    if (const Cell cell = any_cell(); random_.chance(0.4F))
      rows_[cell.y][cell.x] = one_of(random_, std::string_view("23.~"));

    const bool can_draw = random_.chance(0.75F);
    LevelPlan plan = bare_plan(rows_, can_draw);
    plan.keys.emplace_back("voice", give_words(can_draw));
    plan.furniture = furniture_;
    return plan;
  }

private:
  static constexpr int porch = 4;

  Cell any_cell() {
    return {porch + random_.below(static_cast<int>(rows_[0].size()) - porch - 1), random_.below(3)};
  }

  void put(const char* kind, const std::string& word, Cell cell) {
    furniture_.push_back({kind, {{"word", word}, {"at", cell}}});
  }

  void add(const Obstacle& obstacle) {
    for (std::size_t y = 0; y < rows_.size(); ++y) rows_[y] += split_words(obstacle.rows)[y];
    furniture_.insert(furniture_.end(), obstacle.furniture.begin(), obstacle.furniture.end());
    if (std::ranges::count(obstacle.furniture, "altar", &Furniture::kind) > 0)
      put("stone", one_of(random_, std::array{"ROCK", "STAR", "DOOR"}), {0, 2});

    noun_ = obstacle.furniture.empty() ? "WATER"
                                       : std::get<std::string>(obstacle.furniture[0].keys[0].second.value);
    for (const std::string_view group : split_words(obstacle.verbs)) {
      if (random_.chance(0.8F)) verbs_.emplace(one_of(random_, split(group, '|')));
    }
  }

  // As runes, as stones for an altar, or as bells, which it returns.
  List give_words(bool can_draw) {
    List voice;
    int runes = 0;
    int stones = 0;
    for (const std::string& verb : verbs_) {
      if (verb != "SOL" && stones < 2 && random_.chance(0.3F)) {
        put("stone", verb, {++stones, 2});
      } else if (can_draw) {
        voice.emplace_back(verb);
      } else {
        put("rune", verb, {runes++, 0});
      }
    }
    if (!can_draw) put("rune", noun_, {runes, 0});
    const List slots{List(1, "carved " + noun_), List(1, "")};
    if (stones > 0) furniture_.push_back({"altar", {{"at", Cell{3, can_draw ? 0 : 1}}, {"slots", slots}}});
    return voice;
  }

  Random& random_;
  std::vector<std::string> rows_{"1111", "1111", "1111"};
  std::vector<Furniture> furniture_;
  std::set<std::string> verbs_;
  std::string noun_;
};
}  // namespace

LevelPlan random_puzzle(Random& random) {
  return RandomPuzzle(random).plan();
}

SharedLevel random_puzzle_level(int seed) {
  for (Random random(seed, 5);;) {
    Faults faults;
    if (SharedLevel level = build_level(random_puzzle(random), "random.toml", shipped(), faults))
      return level;
  }
}

RandomIntents::RandomIntents(const Rules& rules, Random random)
    : random_(random), nouns_{word("ROCK"), word("TREE"), word("SEED"), word("STAR")} {
  std::set<WordId> present;
  for (const Birth& birth : rules.level.things) present.insert(birth.thing.noun);
  for (int weight = 0; weight < 3; ++weight) nouns_.insert(nouns_.end(), present.begin(), present.end());
  std::ranges::copy_if(spoken_verbs(), std::back_inserter(verbs_),
                       [&](WordId verb) { return is_heard(rules, World{}, verb); });
}

Intent RandomIntents::next(const World& world) {
  // He leans toward the goal.
  if (random_.chance(0.05F))
    move_ =
        random_.chance(0.15F) ? Heading{} : Heading{random_.below(2201) - 1000, random_.below(2001) - 1000};
  Intent intent{.move = move_,
                .jump = random_.chance(0.04F),
                .interact = random_.chance(0.03F),
                .split = random_.chance(0.002F),
                .hurry = random_.chance(0.01F)};
  if (world.drawing_unlocked && !verbs_.empty() && random_.chance(world.waiting ? 0.3F : 0.004F))
    intent.drawn = one_of(
        random_, world.waiting && shipped().words.lexicon.is_verb(world.waiting->word) ? nouns_ : verbs_);
  return intent;
}

int sample_size() {
  const char* size = std::getenv("REPHRASED_LEVELS");
  return size == nullptr ? 60 : std::stoi(size);
}

}  // namespace rephrased
