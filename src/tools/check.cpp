#include "tools/check.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "content/art/art_files.hpp"
#include "content/mods/misplaced.hpp"
#include "content/translation.hpp"
#include "jobs/executor.hpp"
#include "mesh/gltf/gltf.hpp"
#include "mesh/model_kit.hpp"
#include "solver/solver.hpp"
#include "tools/course.hpp"
#include "tools/playthrough.hpp"
#include "tools/proof.hpp"
#include "tools/region_check.hpp"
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
  if (played.world.won && level->mechanics && *level->mechanics != played.mechanics)
    faults.push_back(
        {level->file, level->solution.line,
         fmt::format(R"("rules" must be those that the solution uses: {})", names_of(played.mechanics))});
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
  const Path named = to_path(name);
  const Path path = list_files(named, ".toml").empty() ? unwrapped(named) : named;
  std::error_code error;
  if (is_archive(path))
    return faults.push_back({name, 1, "an archive is not read; unpack it, so that the mod is a folder"});
  if (!std::filesystem::is_directory(path, error)) return levels.push_back(find_level(content, name, faults));
  const std::vector<Path> files =
      is_mod(path) ? files_of_mod(path, "levels", ".toml") : list_files(path, ".toml");
  for (const Path& file : files) levels.push_back(read_level(file, content.for_file(file), faults));
  if (files.empty() && !is_mod(path)) faults.push_back({name, 1, "the folder holds no .toml levels"});
  if (!files.empty() && !is_mod(path)) return;
  for (const Path& inner : is_mod(path) ? list_folders(path) : std::vector<Path>{}) {
    if (is_mod(inner))
      faults.push_back(
          {to_text(inner), 1, "this is another mod, and has not been checked; name it too", true});
  }
  // What is not read has not been checked, which is no success.
  for (Fault& misplaced : find_misplaced_in_mod(path))
    faults.emplace_back(std::move(misplaced)).warning = !files.empty();
}

// What a region promises depends on its chapter, even if it was named by its file.
SharedLevel as_the_campaign_has_it(const SharedLevel& level) {
  const SharedLevel listed = level->is_region ? level->content->campaign.find(level->id) : nullptr;
  std::error_code error;
  return listed && std::filesystem::equivalent(to_path(listed->file), to_path(level->file), error) ? listed
                                                                                                   : level;
}

// The campaign, and any other level that lies with it.
std::vector<SharedLevel> all_levels(const Content& content, Faults& faults) {
  std::vector<SharedLevel> levels = content.campaign.all_and_retired();
  for (const Path& file : content.files("levels")) {
    if (!content.campaign.find(name_of_file(file)))
      levels.push_back(read_level(file, content.for_file(file), faults));
  }
  return levels;
}

void check_model(const std::string& name, Checked& checked, Faults& faults) {
  const Path path = to_path(name);
  const Path folder = std::filesystem::absolute(path).parent_path();
  if (const auto model =
          read_gltf(path, is_mod(folder.parent_path()) ? folder.parent_path() : folder, faults))
    checked.models.emplace_back(name, model->triangles);
}

bool is_recipe(const Path& path) {
  return extension_of(path) == ".toml" &&
         std::filesystem::absolute(path).parent_path().filename() == "models";
}

void check_recipe(const std::string& name, const Content& content, Checked& checked, Faults& faults) {
  Models models;
  if (!read_document(to_path(name), faults, [&](const Value& root) { models[name] = read_model(root); }))
    return;
  const ModelKit kit(models, content.palette);
  std::size_t corners = 0;
  for (const Piece& piece : kit[name]) corners += piece.mesh->size();
  checked.models.emplace_back(name, corners / 3);
}

struct Finding {
  Faults faults;
  std::optional<Measure> measure;
};

Finding examine(const Content& content, const SharedLevel& level, std::optional<Depth> depth) {
  Finding finding;
  if (level->is_region && content.campaign.is_district(*level)) {
    Measure measure = check_region(content, level, finding.faults);
    if (depth) finding.measure = std::move(measure);
    return finding;
  }
  check_solution(content, level, finding.faults);
  check_trap(content, level, finding.faults);
  if (count_errors(finding.faults) == 0) prove(content, level, finding.faults);
  if (count_errors(finding.faults) == 0 && depth)
    finding.measure = measure(content, level, *depth, finding.faults);
  return finding;
}

}  // namespace

Checked check(const Content& content, const CheckOrder& order, Faults& faults) {
  Checked checked;
  if (content.health == Health::broken) return checked;
  std::vector<SharedLevel> levels = order.is_of_everything() ? all_levels(content, faults) : order.levels;
  for (const std::string& name : order.names) {
    if (is_gltf(to_path(name))) {
      check_model(name, checked, faults);
    } else if (is_recipe(to_path(name))) {
      check_recipe(name, content, checked, faults);
    } else {
      gather_levels(content, name, levels, faults);
    }
  }
  for (const Path& file : content.files("text")) {
    if (name_of_file(file) != "en") check_translation(content, file, faults);
  }
  checked.levels = levels.size();
  std::erase(levels, nullptr);
  std::ranges::transform(levels, levels.begin(), as_the_campaign_has_it);
  if (content.health == Health::reads_levels) return checked;

  // A mod's new words need not be in the game's own campaign.
  const bool is_whole = order.is_of_everything() && content.health == Health::whole;
  const bool has_standard =
      is_whole && content.campaign.standard &&
      (content.mods.empty() || !lies_within(to_path(content.campaign.file), content.folder));
  const std::vector<SharedLevel> played = content.campaign.all();
  const auto is_played = [&played](const SharedLevel& level) {
    return std::ranges::count(played, level) > 0;
  };
  std::vector<Finding> findings(levels.size());
  for_each_in_parallel(levels.size(), [&](std::size_t i) {
    std::optional<Depth> depth;
    if (has_standard && is_played(levels[i])) depth = Depth::standard;
    if (order.measures) depth = Depth::full;
    findings[i] = examine(*levels[i]->content, levels[i], depth);
  });
  std::vector<Measure> of_campaign;
  for (const Finding& finding : findings) {
    faults.insert(faults.end(), finding.faults.begin(), finding.faults.end());
    if (!finding.measure) continue;
    if (order.measures) checked.measures.push_back(*finding.measure);
    if (is_played(finding.measure->level)) of_campaign.push_back(*finding.measure);
  }
  if (is_whole) check_course(content, of_campaign, faults);
  if (has_standard && of_campaign.size() == played.size()) check_standard(content, of_campaign, faults);
  return checked;
}

void note_stopped_scripts(const World& world, Faults& faults, bool as_warnings) {
  for (const ScriptFailure& failure : world.failures)
    faults.emplace_back(failure.fault).warning = as_warnings;
}

}  // namespace rephrased
