#include "game/hints/hint_finder.hpp"

#include <algorithm>
#include <utility>

#include "base/ticks.hpp"
#include "solver/walking/timed_route.hpp"

namespace rephrased {

namespace {
// With room for the states that a player's own timing adds.
constexpr std::size_t most_hint_states = most_level_states + most_level_states / 4;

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
  const TimedRouteSearch search = search_timed_route(
      rules, world, [](const World& there, Footing) { return there.won; }, work_per_second / 4);
  return search.route || search.is_cut_short;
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

HintFinder::HintFinder(std::shared_ptr<const Rules> rules, const World& start,
                       const std::atomic<bool>* cancelled)
    : rules_(std::move(rules)), limits_{.states = most_hint_states, .cancelled = cancelled} {
  solver_.emplace(*rules_, limits_).pause_after(work_per_second / 20);
  solver_->survey_from(start);
}

bool HintFinder::search_ahead() {
  if (open_question_) {
    solver_->pause_after(work_per_second / 4);  // Each slice first goes over what the last ones found.
    if (solver_->plan(*open_question_).verdict != Verdict::unknown || solver_->is_exhausted())
      open_question_.reset();
    return true;
  }
  if (solver_->states() >= most_level_states) return false;
  solver_->pause_after(work_per_second / 20);
  solver_->survey(most_level_states - solver_->states());
  return !solver_->is_surveyed() && !solver_->is_exhausted();
}

Plan HintFinder::plan_for(const World& world, const Query& query) {
  if (is_paused()) return {Verdict::unknown};
  solver_->pause_after(pause_at_ - work());
  return solver_->plan(world, query);
}

Plan HintFinder::playable_plan_for(const World& world, const Query& query) {
  constexpr std::size_t most_tries = 12;
  Plan plan = plan_for(world, query);
  if (!is_timed_walk(plan, world) || can_walk_to_goal(*rules_, world)) return plan;

  // These walks are out only for now: begun sooner, they might do.
  std::vector<Plan> walks;
  while (is_timed_walk(plan, world) && walks.size() < most_tries && solver_->rule_out(plan)) {
    walks.push_back(std::exchange(plan, plan_for(world, query)));
  }
  for (const Plan& walk : walks) solver_->rule_out(walk, false);
  if (plan.moves > 0 || plan.verdict == Verdict::unknown) return plan;

  // The move that led here must not be advised again.
  solver_->rule_out(std::exchange(last_advised_, {}));
  has_ruled_out_ = true;
  return {Verdict::impossible};
}

std::optional<int> HintFinder::steps_to_a_way_on(History history) {
  for (int steps = 1; !history.empty(); ++steps) {
    const World world = history.pop();
    if (dead_ends_.contains(hash_of(world))) continue;
    const Plan plan = playable_plan_for(world);
    if (plan.verdict == Verdict::unknown && !solver_->is_exhausted()) {
      open_question_ = world;
      return std::nullopt;
    }
    if (plan.verdict != Verdict::impossible && !plan.is_chancy) return steps;
    dead_ends_.insert(hash_of(world));
  }
  return 0;
}

Advice HintFinder::advise(const Question& question) {
  pause_at_ = work() + work_for_a_hint;
  open_question_.reset();
  const bool was_crowded = solver_->states() > most_hint_states / 2 || solver_->is_exhausted();
  Advice advice = find_advice(question);
  // The budget may have gone on states that are now behind him.
  if (advice.kind == Advice::Kind::too_deep && was_crowded &&
      std::exchange(began_afresh_at_, question.history.size()) != question.history.size()) {
    earlier_work_ = work();
    solver_.emplace(*rules_, limits_);
    last_advised_ = {};
    advice = find_advice(question);
  }
  if (advice.kind == Advice::Kind::thinking && !open_question_) open_question_ = question.world;
  return advice;
}

Advice HintFinder::find_advice(const Question& question) {
  const auto undecided = [this] {
    return Advice{solver_->is_exhausted() ? Advice::Kind::too_deep : Advice::Kind::thinking};
  };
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
  if (plan.verdict == Verdict::unknown) return undecided();
  if (plan.verdict == Verdict::impossible || plan.is_chancy) {
    const std::optional<int> steps_back = steps_to_a_way_on(question.history);
    if (!steps_back) return undecided();
    if (!plan.is_chancy || steps_back > 0)
      return {.kind = Advice::Kind::dead_end,
              .is_proved = !plan.is_chancy && !has_ruled_out_,
              .steps_back = *steps_back};
  }

  if (const auto unmet = std::ranges::find_if_not(plan.drawn, may_say); unmet != plan.drawn.end()) {
    const WordId word = *unmet;
    plan = playable_plan_for(question.world, {.may_say = may_say});
    if (plan.verdict == Verdict::unknown && !solver_->is_exhausted()) return undecided();
    if (plan.verdict != Verdict::solved) return {.kind = Advice::Kind::unmet, .unmet = word};
  }
  for (Deed& deed : plan.deeds) {
    if (deed.kind == Deed::Kind::say && !has(deed.command.subject)) deed.command.subject = *stand_in;
  }
  if (plan.moves > 0) last_advised_ = plan;
  return {Advice::Kind::plan, std::move(plan)};
}

}  // namespace rephrased
