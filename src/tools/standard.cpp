#include "tools/standard.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace rephrased {

namespace {

constexpr std::size_t most_new_rules = 2;

class StandardChecker {
public:
  StandardChecker(const Content& content, std::span<const Measure> measures, Faults& faults)
      : content_(content), campaign_(content.campaign), all_(measures), faults_(faults) {
    for (const Measure& measure : measures) {
      const CampaignLevel* entry = campaign_.entry_of(*measure.level);
      if (entry == nullptr) {
        districts_.push_back(&measure);
      } else if (!entry->is_optional) {
        main_.push_back(&measure);
      }
    }
  }

  void examine(const Standard& standard) const {
    if (const auto count =
            std::ranges::count_if(main_, [](const Measure* each) { return each->level->trap.text.empty(); });
        count > standard.first_meetings)
      report(fmt::format("{} levels have no trap; at most {} may be plain first meetings", count,
                         standard.first_meetings));
    want(standard.needing_both, main_, "need both commands and laws",
         [](const Measure* each) { return each->needs_commands && each->needs_laws; });
    want(standard.needing_drawing, main_, "need drawing",
         [](const Measure* each) { return each->needs_drawing; });
    int overworld_moves = 0;
    for (const Measure* district : districts_) overworld_moves += district->moves;
    if (overworld_moves < standard.overworld_moves)
      report(fmt::format("the overworld takes {} moves; the standard is {}", overworld_moves,
                         standard.overworld_moves));
    for (int act = 1; act <= campaign_.chapters.back().act; ++act) examine_act(act);
    examine_levels();
    if (standard.has_lessons) {
      for (const CampaignLevel& entry : campaign_.levels) examine_role(entry);
    }
    examine_optional_levels(standard.hidden);
    examine_coverage();
    examine_lore(standard);
  }

private:
  using Measures = std::vector<const Measure*>;

  void report(const std::string& cause) const { faults_.push_back({campaign_.file, 1, cause}); }

  template <class Test>
  void want(int least, const Measures& among, const std::string& what, Test test) const {
    if (const auto count = std::ranges::count_if(among, test); count < least)
      report(fmt::format("{} levels {}; the standard is {}", count, what, least));
  }

  void examine_act(int number) const {
    Measures levels = main_;
    std::erase_if(levels, [&](const Measure* each) { return campaign_.act_of(*each->level) != number; });
    if (levels.empty()) return;
    const std::string of_act = fmt::format("of act {} ", number);
    want(1, levels, of_act + "are won by commands alone",
         [](const Measure* each) { return !each->needs_laws; });
    want(1, levels, of_act + "are won by laws alone",
         [](const Measure* each) { return !each->needs_commands; });
  }

  void examine_levels() const {
    std::map<std::string, std::string> insights;
    std::map<std::vector<std::string>, std::string> solutions;
    bool has_quill = false;
    for (const Measure& measure : all_) {
      const LevelFile& level = *measure.level;
      const auto fault = [&](const std::string& cause) { faults_.push_back({level.file, 1, cause}); };
      if (has_quill && !level.level.drawing && !(level.bells.empty() && level.level.runes.empty()))
        fault("Sol comes here with the quill, so the level must be proved with \"drawing = true\"");
      has_quill = has_quill || !level.level.unlocks.empty();
      if (measure.moves == 0 && campaign_.is_district(level)) continue;
      if (const auto [first, is_new] = insights.emplace(to_lower(trim(level.insight)), level.id); !is_new)
        fault(fmt::format("it has the insight of {}", quote(first->second)));
      if (const auto [first, is_new] = solutions.emplace(measure.shortest, level.id); !is_new)
        fault(fmt::format("it has the shortest solution of {}", quote(first->second)));
      if (!level.memory.empty() && !content_.tableaux.contains(level.key()))
        fault(fmt::format("its memory has no tableau: tableaux/{}.toml", level.id));
    }
  }

  void examine_role(const CampaignLevel& entry) const {
    const LevelFile& level = *entry.level;
    const auto fault = [&](const std::string& cause) { faults_.push_back({level.file, 1, cause}); };
    for (const auto& [key, is_given] : {std::pair("role", level.role.has_value()),
                                        {"nudge", !level.nudge.empty()},
                                        {"rules", level.mechanics.has_value()}}) {
      if (!is_given) fault(fmt::format("a level of this campaign must state its {}", quote(key)));
    }
    if (!level.role) return;
    if ((level.role == Role::extra) != entry.is_optional) fault("the extras, and no others, are optional");
    const bool is_a_test = level.role == Role::twist || level.role == Role::capstone;
    if (is_a_test && level.trap.text.empty())
      fault(fmt::format("a {} must have a trap", enum_name(*level.role)));
    if (const std::size_t most = is_a_test ? 0 : most_new_rules; entry.new_mechanics.size() > most)
      fault(fmt::format("its role allows {} new rules, but no level before it shows these: {}", most,
                        fmt::join(names_of(entry.new_mechanics), ", ")));
  }

  void examine_optional_levels(int least) const {
    const auto count = std::ranges::count(campaign_.levels, true, &CampaignLevel::is_hidden);
    for (const CampaignLevel& entry : campaign_.levels) {
      if (entry.is_optional && entry.level->trap.text.empty())
        report(fmt::format("the optional level {} has no trap", quote(entry.level->id)));
    }
    if (count < least) report(fmt::format("{} levels are hidden; the standard is {}", count, least));
  }

  void examine_lore(const Standard& standard) const {
    const auto want_lore = [this](int least, const char* what, auto is_it) {
      std::ptrdiff_t count = 0;
      for (const Measure& measure : all_) count += std::ranges::count_if(measure.level->lore, is_it);
      if (count < least) report(fmt::format("there are {} {}; the standard is {}", count, what, least));
    };
    want_lore(standard.inscriptions, "inscriptions",
              [](const Lore& lore) { return lore.kind == Lore::Kind::inscription; });
    want_lore(standard.instructions, "secrets that an inscription tells of",
              [](const Lore& lore) { return !lore.told_by.empty(); });
    want_lore(standard.asides, "asides", [](const Lore& lore) { return lore.kind == Lore::Kind::aside; });
  }

  void examine_coverage() const {
    std::set<WordId> words;

    for (const Measures* list : {&main_, &districts_}) {
      for (const Measure* each : *list) words.insert(each->level->needs.begin(), each->level->needs.end());
    }
    for (const WordId word : content_.words.lexicon.ids()) {
      if (!words.contains(word)) report(fmt::format("no level needs {}", content_.words.lexicon[word].name));
    }
  }

  const Content& content_;
  const Campaign& campaign_;
  std::span<const Measure> all_;
  Measures main_;
  Measures districts_;
  Faults& faults_;
};

}  // namespace

void check_standard(const Content& content, std::span<const Measure> measures, Faults& faults) {
  StandardChecker(content, measures, faults).examine(*content.campaign.standard);
}

}  // namespace rephrased
