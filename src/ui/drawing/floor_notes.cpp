#include "ui/drawing/floor_notes.hpp"

#include "game/drawing/floor_prompts.hpp"
#include "game/lore/names.hpp"

namespace rephrased {
namespace {

constexpr int recognised_ticks = to_ticks(1.6);

// The key of the game's text that says what to do next with the pen.
std::string advice_for(const VisitView& visit, const FloorSession& floor, bool was_rejected) {
  const Pen& pen = floor.pen();
  if (floor.hinted() != no_stroke)
    return pen.ink()[floor.hinted()] ? "floor.one_too_many" : "floor.one_missing";
  if (was_rejected) return "floor.no_word";
  const NextWithPen next = next_with_pen(visit, floor);
  if (next != NextWithPen::anything) return fmt::format("floor.{}", enum_name(next));
  const bool is_taught =
      visit.notebook().stored().size() > 1 && !visit.level()->teach.empty() && !visit.can_rewind();
  return is_taught && !visit.settings().speak_pairs ? "floor.speak" : "";
}

}  // namespace

std::vector<SocketLetter> socket_letters(const VisitView& visit) {
  const Controls& controls = visit.controls();
  if (!visit.is_on_floor() || !controls.is_down(Action::show_letters)) return {};
  const Tuning::Floor& tuning = visit.content().tuning.floor;
  const Socket here = visit.drawing()->floor()->pen().socket();
  std::vector<SocketLetter> letters;
  const auto add = [&](Action action, Socket socket, Vec2 aside) {
    const Binding* binding = controls.keymap().find(action, Device::keyboard);
    if (binding == nullptr) return;
    letters.push_back({binding->chord.button,
                       position_of(socket) + aside * (tuning.letter_offset / tuning.radius), socket == here});
  };
  for (int i = 0; i < std::ssize(socket_names); ++i) {
    const auto socket = static_cast<Socket>(i);
    add(Action::socket_c + i, socket, socket == Socket::centre ? Vec2{0, -1} : position_of(socket));
  }
  for (int side = 0; side < 4 && !visit.settings().keyboard_letters; ++side) {
    add(Action::socket_up + side, socket_after(here, grid_of(rim_socket(2 * side))),
        position_of(rim_socket(2 * side)));
  }
  return letters;
}

void FloorNotes::observe(const VisitView& visit) {
  ++since_recognised_;
  for (const Notice& notice : visit.notices()) {
    using enum Notice::Kind;
    if (notice.kind == rejected) was_rejected_ = true;
    if (notice.kind == stroke_inked || notice.kind == stroke_undone || notice.kind == drawing_opened)
      was_rejected_ = false;
    if (notice.kind == stroke_begun || notice.kind == drawing_opened) recognised_ = WordId::none;
    if (notice.kind != recognised) continue;
    recognised_ = notice.word;
    since_recognised_ = 0;
    was_rejected_ = false;
  }
  if (since_recognised_ > recognised_ticks) recognised_ = WordId::none;
}

void FloorNotes::draw_word_card(const Page& page, const VisitView& visit, float presence, float foot) const {
  constexpr float half_width = 160;
  const Content& content = page.content;
  const bool is_won = recognised_ != WordId::none;
  const WordId word = is_won ? recognised_ : visit.drawing()->ghost();
  const std::string advice =
      is_won ? "floor.recognised" : advice_for(visit, *visit.drawing()->floor(), was_rejected_);
  const float x = page.size.x - half_width - 36;

  // Large type leaves room beside the floor only for the words.
  if (word == WordId::none || page.scale > 1.3F) {
    const std::string name = name_for(visit, word);
    if (!advice.empty())
      page.card({name, content.texts(advice), paper, 18, page.size.x * 0.27F},
                {page.size.x, page.size.y * 0.45F}, presence);
    return;
  }
  const Colour colour = colour_of(content, word);
  const auto at = [&](float height) { return Vec2{x, foot + height}; };
  const float flare = is_won ? 1 - ease_out(static_cast<float>(since_recognised_) / 40) : 0;
  page.panel({at(14) - Vec2{half_width, 0}, at(330) + Vec2{half_width, 0}}, presence);
  page.sketch.dot(at(252), 130, light(colour, 0.8F * flare));
  page.glyph(word, Board::floor, at(252), 50 + 8 * flare, presence);
  page.write(is_named(visit, word) ? name_for(visit, word) : "?", at(172),
             carved(28, faded(colour, presence)));
  page.write_wrapped(definition_for(visit, word), at(140), plain(18, faded(pewter, presence)),
                     2 * half_width - 32);
  page.write_wrapped(content.texts(advice), at(66), plain(18, faded(paper, presence)), 2 * half_width - 32);
}

void FloorNotes::draw(const Page& page, const Page& large, const VisitView& visit, const Frame& frame,
                      const Labels& labels, float foot) const {
  if (!visit.is_on_floor() || visit.drawing()->picker()) return;
  const FloorSession& floor = *visit.drawing()->floor();
  const Tuning::Floor& tuning = page.content.tuning.floor;
  const float presence = smooth(frame.floor.presence * 3 - 2);
  const auto badge = [&](Vec2 on_floor, float height, const std::string& text, float size, Colour colour,
                         float opacity) {
    const Vec2 at = frame.view.project(frame.floor.place(on_floor) + glm::vec3(0, height, 0), page.size);
    page.sketch.dot(at, size * 0.68F, {faded(dusk, presence)});
    page.sketch.dot(at, size * 0.6F, {faded(colour, opacity * presence)});
    page.write(text, at, plain(size * 0.75F, faded(dusk, presence)));
  };

  int number = 0;
  bool is_next = true;
  for (const Ride ride : floor.ghost()) {
    ++number;
    if (floor.pen().ink()[ride.stroke]) continue;
    const float size = std::exchange(is_next, false) ? 30 : 25;
    badge(clearest_point(ride.stroke, floor.pen().turn()), 0, fmt::to_string(number), size,
          page.content.palette[Hue::noun], 1);
  }
  for (const SocketLetter& letter : socket_letters(visit)) {
    badge(letter.at, tuning.letter_height, labels.of(letter.key), tuning.letter_size, paper,
          letter.dimmed ? 0.3F : 1);
  }
  draw_word_card(large, visit, presence, foot);
}

}  // namespace rephrased
