#include "support/trials.hpp"

#include <array>
#include <cstdlib>
#include <map>
#include <set>

#include "base/text.hpp"
#include "world/speech.hpp"

namespace rephrased {

namespace {
// Three rows of ground, and lists of tables in which %2 stands for its third column.
struct Obstacle {
  std::string_view rows;
  std::string_view things;
  std::string_view verbs;  // One of each group, with bars between its words, is of use.
  std::string_view gate{};
  std::string_view other_list{};
  std::string_view other{};
};

constexpr std::string_view doorway = "1141 1111 1141";
constexpr std::string_view gateway = "11141 11111 11141";
constexpr std::string_view gate_by_middle = "{at = [%3, 1], links = [[%2, 0]]},";
constexpr std::string_view middle = "{at = [%2, 0]},";

constexpr std::array obstacles{
    Obstacle{doorway, "{noun = 'DOOR', at = [%2, 1]},", "OPEN|BURN|SHRINK|PASSING|FLOAT"},
    Obstacle{doorway, "{noun = 'DOOR', at = [%2, 1], statuses = ['broken']},", "REPAIR OPEN"},
    Obstacle{doorway, "{noun = 'DOOR', at = [%2, 1]}, {noun = 'SEED', at = [%0, 0], size = 'small'},",
             "PENETRATE SOL"},
    Obstacle{doorway, "{noun = 'ROCK', at = [%2, 1], size = 'large'},", "MATURE OPEN"},
    Obstacle{doorway,
             "{noun = 'ROCK', at = [%2, 1], size = 'large', age = 'old'}, {noun = 'METAL', at = [%3, 1]},",
             "DANGEROUS"},
    Obstacle{"1141 1141 1141", "{noun = 'ROCK', at = [%1, 1]},", "FLOAT|ENLARGE"},
    Obstacle{"1141 1141 1141", "", "FLOAT SOL"},
    Obstacle{"1131 1131 1131", "{noun = 'TREE', at = [%1, 1]},", "REGRESS"},
    Obstacle{"1131 1131 1131", "{noun = 'TREE', at = [%1, 2]},", "", "", "altar",
             "{at = [%0, 0], slots = [['carved TREE'], ['IS'], ['']]},"},
    Obstacle{"1~~~1 1~~~1 1~~~1", "", "FREEZE|STOP"},
    Obstacle{"1>>>1 1...1 1...1", "{noun = 'TREE', at = [%1, 0]},", "REGRESS STOP|REVERSE"},
    Obstacle{"1...1 1...1 1...1", "{noun = 'BRIDGE', at = [%2, 1], statuses = ['frozen', 'burning']},",
             "WET"},
    Obstacle{"1...1 1...1 1...1", "{noun = 'BRIDGE', at = [%2, 1], statuses = ['broken']},", "REPAIR"},
    Obstacle{"1....1 1....1 1....1", "{noun = 'BIRD', at = [%2, 1], height = 0, facing = 'east'},",
             "ENLARGE"},
    Obstacle{"1....1 1....1 1....1", "{noun = 'BRIDGE', at = [%1, 1], facing = 'east'},", "SEEK"},
    Obstacle{gateway, "{noun = 'ROCK', at = [%0, 0], facing = 'east'},", "SEEK", gate_by_middle, "plate",
             middle},
    Obstacle{gateway, "{noun = 'ROCK', at = [%2, 2], facing = 'west'},", "ROTATE SEEK", gate_by_middle,
             "plate", middle},
    Obstacle{gateway, "{noun = 'ROCK', at = [%2, 2]},", "REVERSE SEEK", gate_by_middle, "plate", middle},
    Obstacle{"1.141 11111 11141", "{noun = 'ROCK', at = [%0, 0], facing = 'east'},", "ACCELERATE SEEK",
             gate_by_middle, "plate", middle},
    Obstacle{gateway, "{noun = 'LIGHT', at = [%0, 0], facing = 'east', lit = false},", "SHINE",
             gate_by_middle, "sun_lock", middle},
    Obstacle{gateway, "{noun = 'LIGHT', at = [%0, 0], facing = 'east', statuses = ['dirty']},", "CLEAN",
             gate_by_middle, "sun_lock", middle},
    Obstacle{gateway, "{noun = 'LIGHT', at = [%0, 0], facing = 'east'}, {noun = 'ROCK', at = [%1, 0]},",
             "HIDE", gate_by_middle, "sun_lock", middle},
    Obstacle{gateway, "{noun = 'STAR', at = [%0, 0], height = 5},", "DIRTY", gate_by_middle, "listener",
             "{at = [%2, 0], noun = 'STAR', verb = 'DIRTY'},"},
    Obstacle{"114...1 111...1 114...1",
             "{noun = 'DOOR', at = [%2, 1]}, {noun = 'BRIDGE', at = [%3, 1], height = 1}, {noun = 'BRIDGE', "
             "at = [%4, 1], height = 1},",
             "SLOW BURN"},
};

class Puzzler {
public:
  explicit Puzzler(Dice& dice) : dice_(dice) {}

  std::string text() {
    for (int count = dice_.chance(0.3F) ? 2 : 1; count > 0; --count) add(one_of(dice_, obstacles));
    for (std::string& row : rows_) row += '1';
    if (dice_.chance(0.5F)) verbs_.insert(shipped().words.name_of(one_of(dice_, spoken_verbs())));
    if (dice_.chance(0.4F)) lists_["thing"] += random_thing(dice_, random_kind(dice_), any_cell());
    if (const Cell cell = any_cell(); dice_.chance(0.4F))
      rows_[cell.y][cell.x] = one_of(dice_, std::string_view("23.~"));

    std::string keys = give_words();
    for (const auto& [name, tables] : lists_) keys += concat(name, " = [", tables, "]\n");
    return level_text(concat(rows_[0], " ", rows_[1], " ", rows_[2]), keys);
  }

private:
  static constexpr int porch = 4;

  Cell any_cell() {
    return {porch + dice_.below(static_cast<int>(rows_[0].size()) - porch - 1), dice_.below(3)};
  }

  void add(const Obstacle& obstacle) {
    const auto placed = [left = rows_[0].size()](std::string_view tables) {
      std::string text(tables);
      for (auto at = text.find('%'); at != std::string::npos; at = text.find('%'))
        text.replace(at, 2, concat(left + (text[at + 1] - '0')));
      return text;
    };
    for (std::size_t y = 0; y < rows_.size(); ++y) rows_[y] += split_words(obstacle.rows)[y];
    lists_["thing"] += placed(obstacle.things);
    lists_["gate"] += placed(obstacle.gate);
    if (!obstacle.other.empty()) lists_[std::string(obstacle.other_list)] += placed(obstacle.other);
    if (obstacle.other_list == "altar")
      lists_["stone"] +=
          concat("{word = '", one_of(dice_, std::array{"ROCK", "STAR", "DOOR"}), "', at = [0, 2]},");

    const auto noun = obstacle.things.find('\'') + 1;
    noun_ = obstacle.things.empty() ? "WATER"
                                    : obstacle.things.substr(noun, obstacle.things.find('\'', noun) - noun);
    for (const std::string_view group : split_words(obstacle.verbs)) {
      if (dice_.chance(0.8F)) verbs_.emplace(one_of(dice_, split(group, '|')));
    }
  }

  // As bells, as runes, or as stones for an altar.
  std::string give_words() {
    const bool can_draw = dice_.chance(0.75F);
    std::string voice;
    int runes = 0;
    int stones = 0;
    for (const std::string& verb : verbs_) {
      if (verb != "SOL" && stones < 2 && dice_.chance(0.3F)) {
        lists_["stone"] += concat("{word = '", verb, "', at = [", ++stones, ", 2]},");
      } else if (can_draw) {
        voice += concat("'", verb, "',");
      } else {
        lists_["rune"] += concat("{word = '", verb, "', at = [", runes++, ", 0]},");
      }
    }
    if (!can_draw) lists_["rune"] += concat("{word = '", noun_, "', at = [", runes, ", 0]},");
    if (stones > 0)
      lists_["altar"] +=
          concat("{at = [3, ", can_draw ? 0 : 1, "], slots = [['carved ", noun_, "'], ['']]},");
    return concat("drawing = ", can_draw ? "true" : "false", "\nvoice = [", voice, "]\n");
  }

  Dice& dice_;
  std::array<std::string, 3> rows_{"1111", "1111", "1111"};
  std::map<std::string, std::string> lists_;
  std::set<std::string> verbs_;
  std::string_view noun_;
};
}  // namespace

std::string random_puzzle(Dice& dice) {
  return Puzzler(dice).text();
}

SharedLevel random_puzzle_level(int seed) {
  for (Dice dice(seed, 5);;) {
    Faults faults;
    if (SharedLevel level = read_level(random_puzzle(dice), "random.toml", shipped(), faults)) return level;
  }
}

Fumbler::Fumbler(const Rules& rules, Dice dice)
    : dice_(dice), nouns_{word("ROCK"), word("TREE"), word("SEED"), word("STAR")} {
  std::set<WordId> present;
  for (const Birth& birth : rules.level.things) present.insert(birth.thing.noun);
  for (int weight = 0; weight < 3; ++weight) nouns_.insert(nouns_.end(), present.begin(), present.end());
  std::ranges::copy_if(spoken_verbs(), std::back_inserter(verbs_),
                       [&](WordId verb) { return is_heard(rules, World{}, verb); });
}

Intent Fumbler::next(const World& world) {
  // He leans toward the goal.
  if (dice_.chance(0.05F))
    move_ = dice_.chance(0.15F) ? Heading{} : Heading{dice_.below(2201) - 1000, dice_.below(2001) - 1000};
  Intent intent{.move = move_,
                .jump = dice_.chance(0.04F),
                .interact = dice_.chance(0.03F),
                .split = dice_.chance(0.002F),
                .hurry = dice_.chance(0.01F)};
  if (world.drawing_unlocked && !verbs_.empty() && dice_.chance(world.waiting ? 0.3F : 0.004F))
    intent.drawn = one_of(
        dice_, world.waiting && shipped().words.lexicon.is_verb(world.waiting->word) ? nouns_ : verbs_);
  return intent;
}

int sample_size() {
  const char* size = std::getenv("REPHRASED_LEVELS");
  return size == nullptr ? 60 : std::stoi(size);
}

}  // namespace rephrased
