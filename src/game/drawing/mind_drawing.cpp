#include "game/drawing/mind_drawing.hpp"

#include <algorithm>

namespace rephrased {
namespace {

constexpr int picker_columns = 8;

}  // namespace

MindDrawing::MindDrawing(const Content& content, Board board, const std::string& authored)
    : content_(&content) {
  if (board == Board::floor && authored.empty()) {
    floor_.emplace(content.words.floor, content.tuning.floor.retreat_rate);
  } else {
    tablet_.emplace(content.words.tablet, content.tuning.tablet_geometry, authored);
  }
}

Layers MindDrawing::layers(const Settings& settings) const {
  Layers layers{Layer::base, Layer::drawing};
  if (tablet_) {
    layers.set(Layer::tablet);
  } else {
    layers.set(settings.keyboard_letters ? Layer::keyboard_letters : Layer::keyboard_steps);
    layers.set(settings.pad_trigger ? Layer::pad_trigger : Layer::pad_hops);
    layers.set(Layer::single_floor, settings.single_presses);
  }
  layers.set(Layer::single_lists, settings.single_presses && (tablet_ || picker_));
  layers.set(Layer::picker, picker_.has_value());
  return layers;
}

void MindDrawing::lay_ghost(WordId word) {
  ghost_ = word;
  if (floor_) floor_->lay_ghost(word);
}

void MindDrawing::open_picker(const Notebook& notebook, Notices& notices) {
  // The latest discoveries are the likeliest to be wanted.
  std::vector<WordId> words(notebook.known().rbegin(), notebook.known().rend());
  notices.push_back({words.empty() ? Notice::Kind::refused : Notice::Kind::chosen});
  if (words.empty()) return;
  const auto laid = static_cast<std::size_t>(std::ranges::find(words, ghost_) - words.begin());
  const auto index = static_cast<int>(laid % words.size());
  picker_.emplace(std::move(words), picker_columns, index);
}

std::optional<WordId> MindDrawing::pick(WordId word, const Notebook& notebook, Notices& notices) {
  notices.push_back({Notice::Kind::chosen});
  if (!notebook.is_fluent(word) || (tablet_ && tablet_->authoring())) {
    lay_ghost(word == ghost_ ? WordId::none : word);
  } else if (floor_) {
    floor_->ink_by_itself(word);
  } else {
    notices.push_back(
        {.kind = Notice::Kind::recognised, .word = word, .drawing = content_->words.tablet.of(word)});
    return word;
  }
  return std::nullopt;
}

std::optional<WordId> MindDrawing::tick_tablet(const Controls& controls, std::optional<Action> action,
                                               Notices& notices) {
  for (const std::optional<Action> move : {navigation_.update(controls), action}) {
    if (const auto side = move ? place_in_run(*move, Action::up, 4) : std::nullopt)
      tablet_->move(static_cast<Facing>(*side));
  }
  if (action == Action::toggle_stroke) tablet_->toggle();
  if (action == Action::submit) tablet_->confirm();
  if (action == Action::copy_pattern) tablet_->copy();
  if (action == Action::click && controls.pointer().over == raw::Pointer::Over::tablet)
    tablet_->press(controls.pointer().at);

  std::optional<WordId> recognised;
  for (TabletEvent& event : tablet_->take_events()) {
    Notice notice{.word = event.word, .stroke = event.stroke, .payload = std::move(event.payload)};
    switch (event.kind) {
      case TabletEvent::Kind::highlighted: notice.kind = Notice::Kind::cursor_moved; break;
      case TabletEvent::Kind::invalid_confirm: notice.kind = Notice::Kind::rejected; break;
      case TabletEvent::Kind::copied: notice.kind = Notice::Kind::pattern_copied; break;
      case TabletEvent::Kind::changed:
        notice.kind =
            tablet_->active()[event.stroke] ? Notice::Kind::stroke_inked : Notice::Kind::stroke_undone;
        break;
      case TabletEvent::Kind::matched:
        notices.back().kind =
            Notice::Kind::stroke_inked;  // The board is clear by now, but that stroke went on.
        notice.kind = Notice::Kind::recognised;
        notice.drawing = content_->words.tablet.of(event.word);
        recognised = event.word;
        break;
    }
    notices.push_back(std::move(notice));
  }
  return recognised;
}

std::optional<WordId> MindDrawing::tick(const Controls& controls, std::optional<Action> action,
                                        const Notebook& notebook, Notices& notices) {
  // On the tablet the mouse is hidden, so it must do nothing.
  if (tablet_ && !tablet_->authoring() && is_of_mouse(controls.last_pressed().value_or(Button::none)))
    action.reset();
  if (picker_) {
    const bool accepted = picker_->tick(controls, action, notices);
    const WordId word = picker_->word();
    if (accepted || action == Action::back) picker_.reset();
    if (const auto fluent = accepted ? pick(word, notebook, notices) : std::nullopt) return fluent;
    action.reset();
  } else if (action == Action::trace) {
    open_picker(notebook, notices);
  }
  if (floor_) return floor_->tick(controls, action, notebook.known(), notices);
  return picker_ ? std::nullopt : tick_tablet(controls, action, notices);
}

}  // namespace rephrased
