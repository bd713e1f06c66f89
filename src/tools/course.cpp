#include "tools/course.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "solver/solver.hpp"
#include "solver/walking/reach.hpp"
#include "world/sol/hand.hpp"
#include "world/sol/space.hpp"

namespace rephrased {

namespace {

using WordSet = std::set<WordId>;

// What anyone who has won or skipped it has met.
void learn(WordSet& words, const LevelFile& level) {
  words.insert(level.needs.begin(), level.needs.end());
  for (const Bell& bell : level.bells) words.insert(bell.word);
}

void learn_from_lessons(WordSet& words, const Campaign& campaign, const LevelFile& level) {
  std::set<const LevelFile*> seen;
  for (std::vector open{&level}; !open.empty();) {
    const CampaignLevel* entry = campaign.entry_of(*open.back());
    open.pop_back();
    for (const SharedLevel& lesson : entry == nullptr ? std::vector<SharedLevel>{} : entry->awaited) {
      learn(words, *lesson);
      if (seen.insert(lesson.get()).second) open.push_back(lesson.get());
    }
  }
}

bool is_gentle(const LevelFile& level) {
  return level.trap.text.empty() || level.role == Role::teach || level.role == Role::develop;
}

class Orders {
public:
  Orders(const Campaign& campaign, Faults& faults) : campaign_(campaign), faults_(faults) {}

  std::map<const LevelFile*, std::optional<WordSet>> met;  // On entering each level, whatever the order.

  // Returns what is sure to be known on leaving the chapter.
  WordSet follow(int chapter, const WordSet& known) {
    const SharedLevel district = campaign_.chapters[chapter - 1].district;
    const auto enough =
        district ? memories_wanted(district->level) : std::ssize(campaign_.course_of(chapter));
    std::optional<WordSet> leaving;
    std::set<Passed> seen{Passed{}};
    for (std::vector<Passed> open(1); !open.empty();) {
      const Passed passed = std::move(open.back());
      open.pop_back();
      WordSet words = known;
      for (const LevelFile* level : passed) learn(words, *level);
      if (std::ssize(passed) >= enough) narrow(leaving, words);
      const std::vector<SharedLevel> next = next_after(chapter, passed);
      if (district && std::ssize(passed) < enough) mind_choice(next);
      for (const SharedLevel& level : next) {
        narrow(met[level.get()], words);
        Passed more = passed;
        more.insert(level.get());
        if (seen.insert(more).second) open.push_back(std::move(more));
      }
    }
    WordSet after = leaving.value_or(known);
    met[district.get()] = after;
    if (district) learn(after, *district);
    return after;
  }

private:
  using Passed = std::set<const LevelFile*>;

  // An optional level may be entered as soon as the overworld is.
  std::vector<SharedLevel> next_after(int chapter, const Passed& passed) const {
    std::vector<SharedLevel> next = campaign_.open_levels(chapter, [&](const LevelFile& level) {
      return passed.contains(&level) || campaign_.chapter_of(level) < chapter;
    });
    if (!campaign_.chapters[chapter - 1].district) next.resize(std::min<std::size_t>(next.size(), 1));
    if (chapter == 1 && passed.size() < campaign_.opening) return next;
    for (const CampaignLevel& entry : campaign_.levels) {
      if (entry.chapter == chapter && entry.is_optional && !passed.contains(entry.level.get()))
        next.push_back(entry.level);
    }
    return next;
  }

  static void narrow(std::optional<WordSet>& common, const WordSet& words) {
    if (!common) common = words;
    std::erase_if(*common, [&words](WordId word) { return !words.contains(word); });
  }

  void mind_choice(std::vector<SharedLevel> open) {
    std::erase_if(open, [this](const SharedLevel& level) { return campaign_.entry_of(*level)->is_optional; });
    if (open.size() > 1 || (open.size() == 1 && is_gentle(*open.front()))) return;
    const std::string cause = open.empty() ? "a district wants more memories than its chapter has"
                                           : fmt::format("{} may be the only level open, and is no lesson",
                                                         quote(open.front()->id));
    if (std::ranges::count(faults_, cause, &Fault::cause) == 0) faults_.push_back({campaign_.file, 1, cause});
  }

  const Campaign& campaign_;
  Faults& faults_;
};

void check_district(const Content& content, const LevelFile& district, Faults& faults) {
  const auto report = [&](const std::string& cause) { faults.push_back({district.file, 1, cause}); };
  Level level = district.level;
  level.memories = 0;
  const std::shared_ptr<const Rules> bare = rules_for(content, level);
  const World world = begin(*bare);
  const std::set<Footing> footings = round_trips(*bare, world);
  for (const Doorway& doorway : district.doorways) {
    if (!footings.contains(lowest_footing(*bare, world, doorway.cell)))
      report(fmt::format("Sol cannot walk to the doorway to {} and back", quote(doorway.level)));
  }
  for (const HiddenGlyph& glyph : district.hidden_glyphs) {
    if (std::ranges::none_of(footings, [&](Footing from) {
          return is_in_reach(*bare, world, from, {Fixture::Kind::rune, glyph.rune});
        }))
      report("Sol cannot walk to a hidden glyph and back");
  }
  level.memories = memories_wanted(level) - 1;
  const std::shared_ptr<const Rules> early = rules_for(content, level);
  if (Solver(*early, {.states = most_level_states}).plan(begin(*early)).verdict != Verdict::impossible &&
      level.memories >= 0)
    report("the district can be left before its gates have their memories");
}

}  // namespace

WordsMet words_met_in(const Campaign& campaign, int chapter) {
  Faults told_by_check_course;
  Orders orders(campaign, told_by_check_course);
  WordSet known;
  for (int before = 1; before < chapter; ++before) known = orders.follow(before, known);
  orders.follow(chapter, known);
  for (const CampaignLevel& entry : std::span(campaign.levels).first(campaign.opening))
    learn(known, *entry.level);
  return {known, orders.met[campaign.chapters[chapter - 1].district.get()].value_or(known)};
}

void check_course(const Content& content, std::span<const Measure> measures, Faults& faults) {
  const Campaign& campaign = content.campaign;
  Orders orders(campaign, faults);
  WordSet known;
  for (int chapter = 1; chapter <= std::ssize(campaign.chapters); ++chapter) {
    known = orders.follow(chapter, known);
    if (chapter == campaign.chapter_of(*campaign.finale())) orders.met[campaign.finale().get()] = known;
    if (const SharedLevel& district = campaign.chapters[chapter - 1].district;
        district && !district->is_region)
      check_district(content, *district, faults);
  }

  for (const Measure& measure : measures) {
    WordSet met = orders.met[measure.level.get()].value_or(WordSet{});
    if (measure.level != campaign.finale()) learn_from_lessons(met, campaign, *measure.level);
    for (const WordId word : measure.drawn_unseen) {
      if (!met.contains(word))
        faults.push_back({measure.level->file, measure.level->solution.line,
                          fmt::format("the solution draws {}, which the player may not have met",
                                      content.words.lexicon[word].name)});
    }
  }
}

}  // namespace rephrased
