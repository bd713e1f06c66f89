#include "game/adviser.hpp"

#include <algorithm>
#include <utility>

#include "base/ticks.hpp"
#include "solver/scout.hpp"

namespace rephrased {

namespace {
// With room for the states that a player's own timing adds.
constexpr std::size_t most_hint_states = most_level_states + most_level_states / 4;

class DirectCounsel final : public Counsel {
public:
  explicit DirectCounsel(const Content& content) : content_(&content) {}

  void enter(SharedLevel level, const World& /*start*/) override {
    level_ = std::move(level);
    adviser_.reset();
  }

  void ask(Question question) override {
    if (!adviser_) adviser_.emplace(*content_, *level_, question.world);
    answer_ = adviser_->advise(question);
  }

  std::optional<Advice> answer() override { return std::exchange(answer_, std::nullopt); }

private:
  const Content* content_;
  SharedLevel level_;
  std::optional<Adviser> adviser_;
  std::optional<Advice> answer_;
};

bool is_timed_walk(const Plan& plan, const World& world) {
  const auto is_footwork = [](const Deed& deed) {
    return deed.kind == Deed::Kind::walk || deed.kind == Deed::Kind::wait;
  };
  return plan.verdict == Verdict::solved && is_timed(plan, world) &&
         std::ranges::all_of(plan.deeds, is_footwork);
}

// The solver lets Sol walk in no time. A player must first read the hint, and then walk.
bool can_walk_to_goal(const Rules& rules, World world) {
  for (int tick = 0; tick < to_ticks(1); ++tick) step(rules, world, {});
  return scout(rules, world, [](const World& there, Footing) { return there.won; }).has_value();
}

// A rune shows its glyph and its name to anyone who walks up to it.
std::vector<WordId> words_in_view(const Level& level, std::vector<WordId> known) {
  for (const PlacedWord& rune : level.runes) known.push_back(rune.word);
  for (const Mechanism& device : level.devices) {
    for (const DeviceState& state : device.states) known.push_back(state.gives);
  }
  return known;
}
}  // namespace

Adviser::Adviser(const Content& content, const LevelFile& level, const World& start,
                 const std::atomic<bool>* called_off)
    : rules_(rules_for(content, level.level)), limits_{.states = most_hint_states, .called_off = called_off} {
  solver_.emplace(*rules_, limits_).survey_from(start);
}

bool Adviser::study() {
  constexpr std::size_t batch = 32;
  return solver_->states() < most_level_states && solver_->survey(batch);
}

Plan Adviser::plan_for(const World& world, const Query& query) {
  const bool was_crowded = solver_->states() > most_hint_states / 2;
  Plan plan = solver_->plan(world, query);
  // The budget may have gone on states that are now behind him.
  if (plan.verdict != Verdict::unknown || !was_crowded) return plan;
  last_advised_ = {};
  return solver_.emplace(*rules_, limits_).plan(world, query);
}

Plan Adviser::playable_plan_for(const World& world, const Query& query) {
  constexpr std::size_t most_tries = 12;
  Plan plan = plan_for(world, query);
  if (!is_timed_walk(plan, world) || can_walk_to_goal(*rules_, world)) return plan;

  // These walks are out only for now: begun sooner, they might do.
  std::vector<Plan> walks;
  while (is_timed_walk(plan, world) && walks.size() < most_tries && solver_->rule_out(plan)) {
    walks.push_back(std::exchange(plan, solver_->plan(world, query)));
  }
  for (const Plan& walk : walks) solver_->rule_out(walk, false);
  if (plan.moves > 0) return plan;

  // The move that led here must not be advised again.
  solver_->rule_out(std::exchange(last_advised_, {}));
  has_ruled_out_ = true;
  return {Verdict::impossible};
}

int Adviser::steps_to_a_way_on(History history) {
  for (int steps = 1; !history.empty(); ++steps) {
    const Plan plan = playable_plan_for(history.pop());
    if (plan.verdict != Verdict::impossible && !plan.is_chancy) return steps;
  }
  return 0;
}

Advice Adviser::advise(const Question& question) {
  const std::vector<WordId> words = words_in_view(rules_->level, question.known);
  const auto has = [&words](WordId word) { return std::ranges::count(words, word) > 0; };

  // One noun that names nothing is as good as another for ending a command.
  const Vocabulary vocabulary(*rules_, limits_);
  const auto stand_in = std::ranges::find_if(vocabulary.idle_nouns, [&](WordId noun) {
    return has(noun) && vocabulary.is_drawable[index_of(noun)];
  });
  const auto has_stand_in = [&](WordId word) {
    return stand_in != vocabulary.idle_nouns.end() && std::ranges::count(vocabulary.idle_nouns, word) > 0;
  };
  const auto may_say = [&](WordId word) { return has(word) || has_stand_in(word); };

  Plan plan = playable_plan_for(question.world);
  if (plan.verdict == Verdict::unknown) return {Advice::Kind::too_deep};
  if (plan.verdict == Verdict::impossible || plan.is_chancy) {
    const int steps_back = steps_to_a_way_on(question.history);
    if (!plan.is_chancy || steps_back > 0)
      return {.kind = Advice::Kind::dead_end,
              .is_proved = !plan.is_chancy && !has_ruled_out_,
              .steps_back = steps_back};
  }

  if (const auto unmet = std::ranges::find_if_not(plan.drawn, may_say); unmet != plan.drawn.end()) {
    const WordId word = *unmet;
    plan = playable_plan_for(question.world, {.may_say = may_say});
    if (plan.verdict != Verdict::solved) return {.kind = Advice::Kind::unmet, .unmet = word};
  }
  for (Deed& deed : plan.deeds) {
    if (deed.kind == Deed::Kind::say && !has(deed.command.subject)) deed.command.subject = *stand_in;
  }
  if (plan.moves > 0) last_advised_ = plan;
  return {Advice::Kind::plan, std::move(plan)};
}

std::shared_ptr<Counsel> direct_counsel(const Content& content) {
  return std::make_shared<DirectCounsel>(content);
}

}  // namespace rephrased
