#include "ui/star_view.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/integers.hpp"
#include "base/text.hpp"
#include "game/drawing/tune.hpp"
#include "game/lore/names.hpp"
#include "glyph/stroke_order.hpp"

namespace rephrased {

namespace {

constexpr Colour starlight = rgb(0xfff6dc);

// `drawn` is how many of its strokes show. `sky` has a unit of one glyph radius.
void draw_constellation(const Sketch& sky, const Content& content, WordId word, float drawn, float line,
                        float strength) {
  const Colour colour = colour_of(content, word);
  for (const Ride ride : order_strokes(content.words.floor.of(word), Socket::centre)) {
    const std::vector<Vec2> whole = stroke_path(ride.stroke, ride.from, 1);
    sky.path(whole, line * 0.6F, {faded(colour, 0.22F * strength)});
    if (drawn > 0) {
      const std::vector<Vec2> path = stroke_path(ride.stroke, ride.from, clamp01(drawn));
      sky.path(path, line, {faded(colour, strength)});
      sky.dot(path.back(), line * 6, light(colour, strength * 0.7F));
    }
    for (const Vec2 end : {whole.front(), whole.back()})
      sky.dot(end, line * 1.5F, {faded(starlight, strength)});
    drawn -= 1;
  }
}

std::string effects_seen(const VisitView& visit, WordId word) {
  const Words& words = visit.content().words;
  const bool is_verb = words.lexicon.is_verb(word);
  std::string list;
  for (const WordId other : words.lexicon.ids()) {
    if (is_verb ? visit.notebook().has_seen(other, word) : visit.notebook().has_seen(word, other))
      list += fmt::format("{}{}", list.empty() ? "" : ", ", name_for(visit, other));
  }
  return visit.content().texts(list.empty() ? "palace.unseen"
                               : is_verb    ? "palace.verb_seen"
                                            : "palace.noun_seen",
                               list);
}

}  // namespace

void StarView::observe(const VisitView& visit) {
  shown_.follow(visit.stars() != nullptr, 20);
  age_ = has_notice(visit.notices(), Notice::Kind::star_shown) ? 0 : age_ + 1;
}

float StarView::strokes_drawn() const {
  return static_cast<float>(age_) * seconds_per_tick / seconds_per_star_stroke;
}

void StarView::draw_card(const Page& page, const VisitView& visit, const Box& box) const {
  const WordId word = visit.stars()->word();
  const Words& words = page.content.words;
  const Colour colour = colour_of(page.content, word);
  const float widest = box.size().x - 28;
  const float radius = std::clamp((box.size().y - 250) / 2.8F, 0.0F, 92.0F);
  page.panel(box, shown_.now());
  Vec2 at = box.at({0.5F, 1}) - Vec2{0, 28};
  page.write(is_named(visit, word) ? name_for(visit, word) : "?", at, carved(28, colour));
  if (radius > 20) {
    draw_constellation(page.sketch.at(at - Vec2{0, 36 + radius}, radius), page.content, word, strokes_drawn(),
                       3 / radius, 1);
    at.y -= 2 * radius + 44;
  }

  // Its tune, as beads at the heights of their notes.
  const std::vector<float> tune = tune_of(words, word);
  const float apart = std::min(26.0F, widest / static_cast<float>(tune.size() + 1));
  const float half = apart * static_cast<float>(tune.size()) / 2;
  at.y -= 42;
  for (const float line : {-12.0F, 0.0F, 12.0F})
    page.sketch.line(at + Vec2{-half - 8, line}, at + Vec2{half + 8, line}, 1.2F, {faded(pewter, 0.35F)});
  for (std::size_t i = 0; i < tune.size(); ++i) {
    const auto turn = static_cast<float>(i);
    page.sketch.dot(at + Vec2{apart * (turn + 0.5F) - half, std::clamp(tune[i] - 2, -16.0F, 18.0F)},
                    turn < strokes_drawn() ? 5.5F : 3, {turn < strokes_drawn() ? colour : pewter});
  }
  at.y = page.write_wrapped(definition_for(visit, word), at - Vec2{0, 40}, plain(20), widest) - 6;
  std::vector<std::string> lines = page.wrap(effects_seen(visit, word), plain(18), widest);
  const auto fitting = static_cast<std::size_t>(std::max((at.y - box.low.y + 10) / (18 * leading), 1.0F));
  if (lines.size() > fitting) lines[fitting - 1] = "…";
  for (std::size_t i = 0; i < std::min(lines.size(), fitting); ++i, at.y -= 18 * leading)
    page.write(lines[i], at, plain(18, pewter));
}

std::vector<Target> StarView::draw(const Page& page, const Page& large, const VisitView& visit,
                                   float foot) const {
  const float shown = shown_.now();
  if (shown == 0) return {};
  page.sketch.wash({}, page.size, faded(rgb(0x2b2866), shown), faded(rgb(0x0b0c24), shown));
  for (int i = 0; i < 220; ++i) {
    Random random(i, 4);
    page.sketch.dot({random.unit() * page.size.x, random.unit() * page.size.y}, random.between(0.7F, 1.7F),
                    {faded(starlight, shown * random.between(0.2F, 0.7F))});
  }
  if (visit.stars() == nullptr) return {};

  const Chooser& stars = *visit.stars();
  const float card_width = std::min(370.0F, large.size.x * 0.52F);
  const Box card{{large.size.x - card_width - 16, std::max(foot + 6, large.size.y / 2 - 220)},
                 {large.size.x - 16, std::min(large.size.y - 12, large.size.y / 2 + 290)}};
  const Box sky{{20, foot * large.scale}, {card.low.x * large.scale - 20, page.size.y - 20}};
  const auto count = static_cast<int>(stars.words().size());
  const Vec2 grid{static_cast<float>(std::min(count, stars.columns())),
                  static_cast<float>(ceil_div(count, stars.columns()))};
  const float apart = std::min({sky.size().x / grid.x, sky.size().y / grid.y, 190.0F});
  std::vector<Target> targets;
  for (int i = 0; i < count; ++i) {
    Random random(i, 9);
    const int row = i / stars.columns();
    const Vec2 place{static_cast<float>(i % stars.columns()) - (grid.x - 1) / 2,
                     (grid.y - 1) / 2 - static_cast<float>(row)};
    const Vec2 at = sky.at({0.5F, 0.5F}) + (place + Vec2{random.around(0.07F), random.around(0.14F)}) * apart;
    const bool is_chosen = i == stars.index();
    if (is_chosen) page.sketch.ring(at, apart * 0.44F, 2.5F, {faded(starlight, shown)});
    draw_constellation(page.sketch.at(at, apart * 0.3F), page.content, stars.words()[i],
                       is_chosen ? strokes_drawn() : 99, 2 / (apart * 0.3F), shown * (is_chosen ? 1 : 0.7F));
    targets.push_back({{at - Vec2{apart, apart} * 0.45F, at + Vec2{apart, apart} * 0.45F}, i});
  }
  draw_card(large, visit, card);
  return targets;
}

}  // namespace rephrased
