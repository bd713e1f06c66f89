#include "ui/pointing/sight_card.hpp"

#include <algorithm>

#include "game/lore/names.hpp"
#include "world/sentences/stones.hpp"

namespace rephrased {
namespace {

struct ClickNote {
  Button cap = Button::none;
  std::string text;
  Colour colour = paper;
};

std::string text_of(const VisitView& visit, const Order& order) {
  const Content& content = visit.content();
  const World& world = visit.world();
  const auto about = [&](Use use, WordId word) {
    return content.texts(fmt::format("prompt.{}", enum_name(use)), name_for(visit, word));
  };
  switch (order.kind) {
    case Order::Kind::use: {
      const std::optional<Offer> offer = offer_of(visit.rules(), world, *order.fixture);
      return offer && !offer->is_refusal() ? about(offer->use, offer->word) : "";
    }
    case Order::Kind::split: {
      const int stone = stone_at(world, *order.fixture);
      return stone == no_stone ? "" : about(Use::split, world.stones[stone].word);
    }
    case Order::Kind::drop:
      return world.sol.stone == no_stone ? "" : about(Use::drop, world.stones[world.sol.stone].word);
    case Order::Kind::plunge: return content.texts("prompt.plunge");
    case Order::Kind::interact: break;
    default: return "";
  }
  if (order.place.cell == visit.rules().level.goal) return content.texts("prompt.leave");
  const bool is_orb = std::ranges::count(visit.level()->orbs, order.place.cell) > 0;
  if (visit.palace() != nullptr) {
    const auto desk = std::ranges::find(visit.palace()->desks, order.place.cell, &Palace::Desk::cell);
    if (desk != visit.palace()->desks.end())
      return content.texts(fmt::format("prompt.{}", enum_name(desk->screen)));
  }
  if (visit.palace() != nullptr) return content.texts(is_orb ? "prompt.return" : "prompt.remember");
  return content.texts(is_orb ? "prompt.palace" : "prompt.enter");
}

std::vector<ClickNote> notes_on(const VisitView& visit, const Prospect& prospect) {
  using Way = Prospect::Way;
  const Content& content = visit.content();
  std::vector<ClickNote> notes;
  if (prospect.way == Way::none && prospect.order.place.height < 0) return notes;
  if (prospect.way != Way::none) {
    notes.push_back({Button::mouse_left, text_of(visit, prospect.order)});
    if (prospect.other_order.kind == Order::Kind::split)
      notes.push_back({Button::mouse_right, text_of(visit, prospect.other_order)});
  }
  if (prospect.way != Way::open)
    notes.push_back({Button::none, content.texts(fmt::format("way.{}", enum_name(prospect.way))),
                     content.palette[Hue::verb]});
  // A verb is waiting, and the thing itself is the obvious one to click.
  const World& world = visit.world();
  if (prospect.order.kind == Order::Kind::approach && prospect.order.thing != ThingId::none &&
      world.waiting && content.words.lexicon.is_verb(world.waiting->word))
    notes.push_back({Button::none, content.texts(world.drawing_unlocked ? "way.undrawn" : "way.unnamed"),
                     content.palette[Hue::noun]});
  std::erase_if(notes, [](const ClickNote& note) { return note.text.empty(); });
  return notes;
}

void draw_notes(const Page& page, const Labels& labels, std::span<const ClickNote> notes, Vec2 top,
                float opacity) {
  for (const ClickNote& note : notes) {
    const float cap = note.cap == Button::none ? 0 : 27;
    const float half = (page.width(note.text, plain(18)) + cap) / 2;
    const Vec2 at{std::clamp(top.x, half + 16, std::max(page.size.x - half - 16, half + 16)), top.y - 17};
    page.panel({at - Vec2{half + 10, 17}, at + Vec2{half + 10, 17}}, opacity);
    if (cap > 0) draw_cap(page, labels, note.cap, at - Vec2{half - 10, 0}, faded(paper, opacity));
    page.write(note.text, at - Vec2{half - cap, 0}, plain(18, faded(note.colour, opacity)), 0);
    top.y -= 38;
  }
}

}  // namespace

void SightCard::observe(const VisitView& visit) {
  const std::optional<Sight> sight = visit.sight();
  const std::optional<Description> now = sight ? describe(visit, *sight) : std::nullopt;
  if (now) description_ = *now;
  shown_.follow(now.has_value(), 8);
  const std::uint64_t occasion = visit.prospect() == nullptr ? 0 : visit.prospect()->occasion;
  dwelt_ = std::exchange(occasion_, occasion) == occasion ? dwelt_ + 1 : 0;
}

void SightCard::draw_card(const Page& page, const VisitView& visit) const {
  constexpr float inset = 16;
  constexpr float heading = 52;
  const float shown = shown_.now();
  const float width = std::min(300.0F, page.size.x * 0.42F);
  const std::array colours{paper, page.content.palette[Hue::noun], page.content.palette[Hue::noun],
                           page.content.palette[Hue::verb]};
  std::vector<std::pair<std::string, Colour>> lines;
  for (const Description::Line& line : description_.lines) {
    for (std::string& part : page.wrap(line.text, plain(18), width - 2 * inset))
      lines.emplace_back(std::move(part), colours[index_of(line.kind)]);
  }
  const Vec2 corner = page.size - Vec2{width + 12, 12};
  const float height = heading + static_cast<float>(lines.size()) * 18 * leading + (lines.empty() ? 0.0F : 8);
  page.panel({corner - Vec2{0, height}, corner + Vec2{width, 0}}, shown);
  const bool has_glyph = description_.word != WordId::none;
  if (has_glyph)
    page.glyph(description_.word, visit.level()->board, corner + Vec2{width - 32, -heading / 2}, 17, shown);
  page.write(description_.title.empty() ? "?" : description_.title, corner + Vec2{inset, -heading / 2},
             carved(22, faded(paper, shown)), 0);
  Vec2 at = corner + Vec2{inset, -heading - 9};
  for (const auto& [text, colour] : lines) {
    page.write(text, at, plain(18, faded(colour, shown)), 0);
    at.y -= 18 * leading;
  }
}

void SightCard::draw(const Page& page, const VisitView& visit, const Labels& labels, const View& view) const {
  if (shown_.now() > 0) draw_card(page, visit);
  const Prospect* prospect = visit.prospect();
  // Not while the mouse is only passing, nor while Sol is on his way.
  const float opacity = smooth(static_cast<float>(dwelt_ - 6) / 6);
  if (prospect == nullptr || opacity == 0 || !visit.click_queue().left().empty()) return;
  const Footing place = prospect->order.place;
  const Vec2 below =
      view.project(middle_of(place.cell, static_cast<float>(place.height)) - view.up * 0.55F, page.size);
  draw_notes(page, labels, notes_on(visit, *prospect), below, opacity);
}

}  // namespace rephrased
