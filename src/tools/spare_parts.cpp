#include "tools/spare_parts.hpp"

#include "base/text.hpp"
#include "content/levels/furniture_kinds.hpp"
#include "content/toml/toml_values.hpp"
#include "jobs/executor.hpp"
#include "solver/solver.hpp"
#include "tools/playthrough.hpp"

namespace rephrased {
namespace {

struct Reduction {
  std::string name;
  LevelPlan plan;
};

template <class Keys>
auto* find_key(Keys& keys, std::string_view name) {
  const auto found =
      std::ranges::find_if(keys, [name](const auto& entry) { return to_lower(entry.first) == name; });
  return found == keys.end() ? nullptr : &found->second;
}

std::vector<Reduction> reductions_of(const LevelPlan& plan) {
  std::vector<Reduction> all;
  for (std::ptrdiff_t i = 0; i < std::ssize(plan.furniture); ++i) {
    const Furniture& part = plan.furniture[i];
    if (find_furniture_kind(to_lower(part.kind))->stage == FurnitureKind::Stage::dressing) continue;
    LevelPlan& less =
        all
            .emplace_back(Reduction{
                fmt::format("the {} at {}", part.kind, toml_value(*find_key(part.keys, "at"))), plan})
            .plan;
    less.furniture.erase(less.furniture.begin() + i);
  }
  const Datum* voice = find_key(plan.keys, "voice");
  const List* bells = voice == nullptr ? nullptr : std::get_if<List>(&voice->value);
  for (std::ptrdiff_t i = 0; bells != nullptr && i < std::ssize(*bells); ++i) {
    LevelPlan& less =
        all.emplace_back(Reduction{"the bell " + std::get<std::string>((*bells)[i].value), plan}).plan;
    List& fewer = std::get<List>(find_key(less.keys, "voice")->value);
    fewer.erase(fewer.begin() + i);
    std::erase_if(less.furniture, [](const Furniture& part) { return to_lower(part.kind) == "bell"; });
  }
  return all;
}

bool plays_the_same(const Content& content, const SharedLevel& level, int fewest_moves) {
  const Playthrough won = play_through(content, level, level->solution);
  if (won.fault || !won.world.won || won.moves != fewest_moves) return false;
  const std::shared_ptr<const Rules> rules = rules_for(content, level->level);
  Solver solver(*rules, {.states = most_level_states});
  if (!level->trap.text.empty()) {
    const Playthrough trapped = play_through(content, level, level->trap);
    if (trapped.fault || !trapped.has_changed_something ||
        solver.plan(trapped.world, {0}).verdict == Verdict::solved)
      return false;
  }
  return fewest_moves == 0 || solver.plan(begin(*rules), {fewest_moves - 1}).verdict == Verdict::impossible;
}

}  // namespace

std::vector<std::string> spare_parts(const Content& content, const LevelFile& level, int fewest_moves) {
  Faults unused;
  const std::vector<Reduction> all =
      reductions_of(read_level_plan(level.text, level.file, unused).value_or(LevelPlan{}));
  std::vector<std::string> spare(all.size());
  for_each_in_parallel(all.size(), [&](std::size_t i) {
    Faults faults;
    const SharedLevel less = build_level(all[i].plan, level.file, content, faults);
    if (less && plays_the_same(content, less, fewest_moves)) spare[i] = all[i].name;
  });
  std::erase(spare, "");
  return spare;
}

}  // namespace rephrased
