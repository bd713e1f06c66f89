#include "game/lore/finds.hpp"

#include <algorithm>

#include "game/lore/names.hpp"
#include "game/visit/puzzle_actions.hpp"

namespace rephrased {

namespace {

constexpr int reading_metres = 2;
constexpr int speaking_metres = 5;

bool is_found_now(const VisitView& visit, const Lore& lore, std::span<const Sentence> said) {
  const Sol& sol = visit.world().sol;
  if (lore.kind == Lore::Kind::inscription) return is_near(visit, lore, reading_metres);
  if (lore.sentence)
    return std::ranges::count(said, *lore.sentence) > 0 &&
           (lore.kind == Lore::Kind::aside || is_near(visit, lore, speaking_metres));
  return lore.kind == Lore::Kind::secret && sol.grounded && sol.at.cell() == lore.cell &&
         sol.passing.height <= std::max(visit.rules().level.ground.height(lore.cell), 0) + 1;
}

}  // namespace

bool is_near(const VisitView& visit, const Lore& lore, int metres) {
  const Sol& sol = visit.world().sol;
  const Point middle = centre_of({lore.cell});
  const int ground = std::max(visit.level()->terrain[lore.cell].height, 0);
  return length_of(middle.x - sol.at.x, middle.y - sol.at.y) <= metres * metre &&
         std::abs(ground - sol.passing.height) <= metres;
}

bool can_read(const VisitView& visit, const Lore& inscription) {
  return std::ranges::all_of(inscription.words, [&visit](WordId word) { return is_named(visit, word); });
}

std::vector<Sentence> being_said(const World& world) {
  if (!world.wave) return {};
  return world.wave->command ? std::vector{*world.wave->command} : world.wave->cause.made;
}

bool scenery_answers(const VisitView& visit, WordId noun) {
  const Content& content = visit.content();
  const Lexicon& lexicon = content.words.lexicon;
  const Place& place = visit.place();
  const auto answers = [&](const std::string& model) {
    return lexicon.find(noun_of(content.models.at(model))) == noun;
  };
  const bool is_the_sea = place.surround == Surround::Kind::sea && lexicon[noun].body &&
                          lexicon[noun].body->traits.has(Trait::liquid);
  return is_the_sea || std::ranges::any_of(visit.level()->terrain.scenery, answers, &Scenery::model) ||
         std::ranges::any_of(place.lamps, answers) || std::ranges::any_of(place.islets, answers);
}

void look_for_lore(ModeContext& context, const Events& events) {
  const LevelFile& level = *context.visit.level;
  const VisitView visit = context.view();
  const std::vector<Sentence> said =
      has_event<event::WaveBegan>(events) ? being_said(visit.world()) : std::vector<Sentence>{};
  for (int i = 0; i < std::ssize(level.lore); ++i) {
    const Lore& lore = level.lore[i];
    if (!is_found_now(visit, lore, said)) continue;
    // A joke may be told twice.
    if (!context.notebook.note_lore(level, lore) && lore.kind != Lore::Kind::aside) continue;
    context.notices.push_back({.kind = Notice::Kind::lore_found, .lore = i});
    for (const WordId word : lore.words) meet(context.notebook, word, context.notices);
  }
}

}  // namespace rephrased
