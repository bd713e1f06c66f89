#include "game/hints/hint_requests.hpp"

#include <fmt/ranges.h>

#include "game/campaign/exits.hpp"
#include "game/hints/region_hint.hpp"

namespace rephrased {

void ask_for_hint(ModeContext& context) {
  Visit& visit = context.visit;
  const VisitView view = context.view();
  if (visit.level->is_region || lacks_memories(view)) {
    visit.hint = region_hint(view, visit.hint);
    return context.notice(Notice::Kind::hinted);
  }
  if (visit.awaits_hint || !visit.hint_service) return;
  if (!visit.level->nudge.empty() && !view.world().won && !std::exchange(visit.is_nudged, true)) {
    visit.hint = Hint{{Advice::Kind::plan}, 0, visit.level->nudge};
    return context.notice(Notice::Kind::hinted);
  }
  const std::span<const WordId> known = context.notebook.known();
  visit.hint_service->ask({view.world(), visit.puzzle.history(), {known.begin(), known.end()}});
  visit.awaits_hint = true;
}

std::optional<Hint> lesson_of(const LevelFile& skipped) {
  const CampaignLevel* entry = skipped.content->campaign.entry_of(skipped);
  if (entry == nullptr || entry->new_mechanics.empty()) return std::nullopt;
  std::vector<std::string> rules;
  for (const std::string_view name : names_of(entry->new_mechanics))
    rules.push_back(skipped.content->texts(fmt::format("rule.{}", name)));
  return Hint{.advice = {Advice::Kind::plan},
              .step = last_hint_step,
              .text = fmt::to_string(fmt::join(rules, " ")),
              .is_lesson = true};
}

void listen_for_hint(ModeContext& context) {
  Visit& visit = context.visit;
  std::optional<Advice> advice = visit.hint_service ? visit.hint_service->poll() : std::nullopt;
  if (!advice || !std::exchange(visit.awaits_hint, false)) return;
  visit.hint = hint_from(std::move(*advice), visit.hint, visit.puzzle.rules(), visit.puzzle.world(),
                         visit.level->content->texts);
  context.notice(Notice::Kind::hinted);
}

}  // namespace rephrased
