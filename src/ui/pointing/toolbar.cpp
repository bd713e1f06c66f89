#include "ui/pointing/toolbar.hpp"

#include "game/lore/names.hpp"
#include "world/sentences/speech.hpp"

namespace rephrased {
namespace {

constexpr float button_height = 34;
constexpr float word_height = 44;
constexpr float button_gap = 5;
constexpr float side_margin = 12;

// Stacks buttons upward.
class ButtonColumn {
public:
  ButtonColumn(const Page& page, const VisitView& visit, Vec2 low, float width, std::vector<Target>& targets)
      : page_(page), visit_(visit), low_(low), width_(width), targets_(targets) {}

  // One that is not there keeps its place, so that none moves from under the mouse.
  Box add(std::initializer_list<Action> actions, float opacity, float height = button_height) {
    const Box box{low_, low_ + Vec2{width_, height}};
    low_.y += height + button_gap;
    if (opacity == 0) return box;
    const auto is_over = [this](Action action) { return is_over_button(visit_, action); };
    page_.button(box, std::ranges::any_of(actions, is_over), opacity);
    float left = 0;
    for (const Action action : actions) {
      const float right = left + 1 / static_cast<float>(actions.size());
      if (opacity > 0.5F)
        targets_.push_back(
            {.box = {box.at({left, 0}), box.at({right, 1}) + Vec2{0, button_gap}}, .action = action});
      left = right;
    }
    return box;
  }

  Box add(std::initializer_list<Action> actions, const std::string& text, float opacity) {
    const Box box = add(actions, opacity);
    if (opacity > 0) page_.write(text, box.at({0.5F, 0.5F}), plain(18, faded(paper, opacity)));
    return box;
  }

private:
  const Page& page_;
  const VisitView& visit_;
  Vec2 low_;
  float width_;
  std::vector<Target>& targets_;
};

void draw_tools(const Page& page, const VisitView& visit, float foot, float shown,
                std::vector<Target>& targets) {
  using enum Action;
  const Texts& texts = page.content.texts;
  float width = page.width(texts("prompt.view"), plain(18)) + 60;
  for (const char* key : {"prompt.menu", "prompt.overhead", "prompt.hint", "prompt.rewind", "prompt.redo"})
    width = std::max(width, page.width(texts(key), plain(18)) + 24);
  ButtonColumn column(page, visit, {page.size.x - side_margin - width, foot}, width, targets);
  column.add({pause}, texts("prompt.menu"), shown);
  const Box turn = column.add({view_left, view_right}, texts("prompt.view"), shown);
  page.arrow(turn.at({0, 0.5F}) + Vec2{15, 0}, -90, faded(paper, shown));
  page.arrow(turn.at({1, 0.5F}) - Vec2{15, 0}, 90, faded(paper, shown));
  column.add({overhead}, texts("prompt.overhead"), shown);
  if (visit.palace() != nullptr) return;
  column.add({hint}, texts("prompt.hint"), visit.world().won ? 0 : shown);
  column.add({rewind}, texts("prompt.rewind"), visit.can_rewind() ? shown : 0);
  column.add({redo}, texts("prompt.redo"), visit.can_redo() ? shown : 0);
}

void draw_word(const Page& page, const VisitView& visit, const Labels& labels, Action action, const Box& box,
               float shown) {
  const WordId word = visit.word_for(action);
  const World& world = visit.world();
  const float opacity = shown * (is_heard(visit.rules(), world, word) ? 1 : 0.35F);
  if (world.waiting && world.waiting->word == word && shown > 0.5F) page.highlight(box);
  page.glyph(word, visit.level()->board, box.at({0, 0.5F}) + Vec2{27, 0}, 15, opacity);
  page.write(name_if_any(visit, word), box.at({0, 0.5F}) + Vec2{52, 0},
             carved(18, faded(colour_of(page.content, word), opacity)), 0);
  for (const Button cap : caps_for(visit, std::array{action}))
    draw_cap(page, labels, cap, box.at({1, 0.5F}) - Vec2{22, 0}, faded(pewter, opacity));
}

bool hides_a_bell(const Page& page, const VisitView& visit, const View& view, float foot, Vec2 size) {
  constexpr Vec2 bell_reach{10, 35};
  const Box box{Vec2{0, foot} - bell_reach, Vec2{0, foot} + size + bell_reach};
  return std::ranges::any_of(visit.level()->bells, [&](const Bell& bell) {
    return box.holds(view.project(middle_of(bell.cell, 1), page.size));
  });
}

}  // namespace

void Toolbar::observe(const VisitView& visit) {
  const bool is_pointing = visit.controls().is_pointing();
  const bool by_keys = visit.controls().device() == Device::keyboard;
  tools_shown_.follow(is_pointing && !visit.memory_showing() && visit.in<WalkMode>(), 10);
  const bool is_wanted = visit.in<WalkMode>() && !visit.memory_showing() &&
                         (is_pointing || visit.habits().ticks_still > to_ticks(0.3) ||
                          visit.shows_orbital() || visit.world().waiting);
  const bool can_finish = visit.is_on_floor() && !visit.drawing()->picker() &&
                          visit.find<DrawingMode>()->first_word() != WordId::none;
  words_shown_.follow(by_keys && (is_wanted || can_finish), 10);
}

std::vector<Target> Toolbar::draw(const Page& page, const VisitView& visit, const Labels& labels,
                                  const View& view, float foot) {
  std::vector<Target> targets;
  const Texts& texts = page.content.texts;
  const float tools = tools_shown_.now();
  if (tools > 0) draw_tools(page, visit, foot, tools, targets);

  const std::span<const WordId> stored = visit.notebook().stored();
  float width = page.width(texts("prompt.words"), plain(18)) + 60;
  for (const WordId word : stored)
    width = std::max(width, page.width(name_if_any(visit, word), carved(18)) + 100);
  // It goes to the top if it would hide a bell, but only while all is still, so that it never moves from
  // under the mouse.
  const Vec2 size{side_margin + width, (word_height + button_gap) * static_cast<float>(orbital_capacity + 1)};
  const float raised = std::max(page.size.y - size.y - 90, foot);
  if (visit.habits().is_still() && visit.in<WalkMode>() && !visit.world().watching && !visit.can_rewind() &&
      visit.controls().pointer().over != raw::Pointer::Over::button)
    is_raised_ =
        hides_a_bell(page, visit, view, foot, size) && !hides_a_bell(page, visit, view, raised, size);
  ButtonColumn column(page, visit, {side_margin, is_raised_ ? raised : foot}, width, targets);
  const bool can_close = visit.is_on_floor() && visit.controls().is_pointing() && !visit.drawing()->picker();
  const float can_draw = visit.world().drawing_unlocked ? tools : 0;
  column.add({Action::toggle_drawing}, texts(can_close ? "prompt.close" : "prompt.draw"),
             can_close ? 1 : can_draw);
  if (visit.settings().recall) column.add({Action::toggle_orbital}, texts("prompt.words"), can_draw);
  const float words = words_shown_.now();
  for (int i = static_cast<int>(stored.size()) - 1; i >= 0 && words > 0; --i)
    draw_word(page, visit, labels, Action::say_1 + i, column.add({Action::say_1 + i}, words, word_height),
              words);
  return targets;
}

}  // namespace rephrased
