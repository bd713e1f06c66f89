#include "ui/interface.hpp"

#include "ui/lists.hpp"

namespace rephrased {

namespace {

Box draw_hotspot(const Page& page, const View& view, const Hotspot& hotspot) {
  const Vec2 at = view.project(hotspot.at, page.size);
  const float reach = length(view.project(hotspot.at + view.right * 0.5F, page.size) - at);
  if (!hotspot.note.empty()) {
    const Type type = plain(18, dusk);
    const Vec2 middle = at + Vec2{reach, -reach} * 0.7F;
    const Vec2 half{page.width(hotspot.note, type) / 2 + 8, 13};
    page.sketch.box(middle - half, middle + half, 13, {paper});
    page.write(hotspot.note, middle, type);
  }
  return {at - Vec2{reach, reach}, at + Vec2{reach, reach}};
}

}  // namespace

void Interface::observe(const Game& game) {
  captions_.observe(game);
  prompts_.observe(game);
  floor_notes_.observe(game);
  tablet.observe(game);
  curtain_raised_.follow(game.ticks_left_in_level() == 0, leaving_ticks - 2);
}

void Interface::compose(const Game& game, const Labels& labels, Typesetter& typesetter, Pixels screen,
                        Frame& frame) {
  const Page page(game.content(), typesetter, frame.canvas, canvas_size(screen));
  for (const Label& label : frame.labels) {
    page.card({label.title, label.note, label.colour, 17, 270}, frame.view.project(label.at, page.size),
              label.opacity);
  }
  floor_notes_.draw(page, game, frame, labels);
  tablet.draw(page, game, frame.seconds);
  captions_.draw(page, game);

  std::string notes;
  for (const std::string& line : frame.camera_notes) notes += line + '\n';
  if (!notes.empty())
    page.card({game.content().texts("menu.zone_view"), notes, paper, 17, 2000}, page.size, 1);

  items_.clear();
  if (game.mode() == Mode::menu) {
    items_ = draw_pause_menu(page, game);
  } else if (game.drawing() && game.drawing()->picker()) {
    items_ = draw_picker(page, game, *game.drawing()->picker());
  } else {
    for (const Hotspot& hotspot : frame.hotspots) items_.push_back(draw_hotspot(page, frame.view, hotspot));
  }
  prompts_.draw(page, labels, frame.seconds);

  const Colour curtain = faded(game.place().palette[Hue::haze], 1 - curtain_raised_.now());
  page.sketch.wash({}, page.size, curtain, curtain);
  frame.atlas = typesetter.atlas();
}

raw::Pointer Interface::pointer_at(const Game& game, Vec2 point, Vec2 canvas) const {
  using Over = raw::Pointer::Over;
  // Things in the level overlap on screen, so the nearest middle wins.
  std::optional<std::pair<float, int>> nearest;
  for (int i = 0; i < std::ssize(items_); ++i) {
    const std::pair found(length(items_[i].at({0.5F, 0.5F}) - point), i);
    if (items_[i].holds(point) && (!nearest || found < *nearest)) nearest = found;
  }
  if (nearest) return {.over = Over::item, .item = nearest->second};
  if (game.mode() != Mode::tablet) return {};
  return {Over::tablet, point - popup_corner(game.content().tuning.tablet_geometry, canvas)};
}

}  // namespace rephrased
