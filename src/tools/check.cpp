#include "tools/check.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "solver/solver.hpp"
#include "tools/course.hpp"
#include "tools/playthrough.hpp"
#include "tools/proof.hpp"
#include "tools/standard.hpp"

namespace rephrased {

namespace {

void check_solution(const Content& content, const SharedLevel& level, Faults& faults) {
  if (level->solution.text.empty()) return;
  const Playthrough played = play_through(content, level, level->solution);
  if (played.fault || !played.world.won)
    faults.push_back(played.fault.value_or(
        Fault{level->file, level->solution.line, "the solution does not end on the goal"}));
  note_stopped_scripts(played.world, faults, false);
}

void check_trap(const Content& content, const SharedLevel& level, Faults& faults) {
  if (level->trap.text.empty()) return;
  const Playthrough played = play_through(content, level, level->trap);
  const std::shared_ptr<const Rules> rules = rules_for(content, level->level);
  if (played.fault) {
    faults.push_back(*played.fault);
  } else if (!played.has_changed_something) {
    faults.push_back({level->file, level->trap.line, "the trap changes nothing"});
  } else if (Solver(*rules, {.states = most_level_states}).plan(played.world, {.most_moves = 0}).verdict ==
             Verdict::solved) {
    faults.push_back({level->file, level->trap.line, "the trap wins, or leaves only a walk to the goal"});
  }
}

void gather_levels(const Content& content, const std::string& name, std::vector<SharedLevel>& levels,
                   Faults& faults) {
  const Path path = to_path(name);
  std::error_code error;
  if (!std::filesystem::is_directory(path, error)) return levels.push_back(find_level(content, name, faults));
  const std::vector<Path> files = list_files(is_mod(path) ? path / "levels" : path, ".toml");
  for (const Path& file : files) gather_levels(content, to_text(file), levels, faults);
  if (files.empty() && !is_mod(path)) faults.push_back({name, 1, "the folder holds no .toml levels"});
}

// The campaign, and any other level that lies with it.
std::vector<SharedLevel> all_levels(const Content& content, Faults& faults) {
  std::vector<SharedLevel> levels = content.campaign.all();
  for (const Path& file : list_files(content.folder / "levels", ".toml")) {
    if (!content.campaign.find(to_text(file.stem()))) levels.push_back(read_level(file, content, faults));
  }
  return levels;
}

struct Finding {
  Faults faults;
  std::optional<Measure> measure;
};

Finding examine(const Content& content, const SharedLevel& level, bool measures) {
  Finding finding;
  check_solution(content, level, finding.faults);
  check_trap(content, level, finding.faults);
  if (count_errors(finding.faults) == 0) prove(content, level, finding.faults);
  if (count_errors(finding.faults) == 0 && measures)
    finding.measure = measure(content, level, finding.faults);
  return finding;
}

}  // namespace

Checked check(const Content& content, const CheckOrder& order, Faults& faults) {
  std::vector<SharedLevel> levels =
      order.names.empty() ? all_levels(content, faults) : std::vector<SharedLevel>{};
  for (const std::string& name : order.names) gather_levels(content, name, levels, faults);
  Checked checked{levels.size()};
  std::erase(levels, nullptr);

  const bool has_standard = order.names.empty() && content.campaign.standard;
  std::vector<Finding> findings(levels.size());
  order.for_each(levels.size(), [&](std::size_t i) {
    findings[i] = examine(content, levels[i],
                          order.measures || (has_standard && content.campaign.act_of(*levels[i]) != 0));
  });
  std::vector<Measure> of_campaign;
  for (const Finding& finding : findings) {
    faults.insert(faults.end(), finding.faults.begin(), finding.faults.end());
    if (!finding.measure) continue;
    checked.measures.push_back(*finding.measure);
    if (content.campaign.act_of(*finding.measure->level) != 0) of_campaign.push_back(*finding.measure);
  }
  if (order.names.empty()) check_course(content, of_campaign, faults);
  if (has_standard && of_campaign.size() == content.campaign.all().size())
    check_standard(content, of_campaign, faults);
  return checked;
}

void note_stopped_scripts(const World& world, Faults& faults, bool as_warnings) {
  for (const ScriptFailure& failure : world.failures)
    faults.emplace_back(failure.fault).warning = as_warnings;
}

bool is_mod(const Path& folder) {
  constexpr std::array parts{"levels",    "words",  "verbs", "devices", "models",
                             "particles", "sounds", "text",  "tableaux"};
  std::error_code error;
  return std::ranges::any_of(
      parts, [&](const char* part) { return std::filesystem::is_directory(folder / part, error); });
}

}  // namespace rephrased
