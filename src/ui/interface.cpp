#include "ui/interface.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/drawing/lists.hpp"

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

// From a page's own units to the canvas's.
std::vector<Target> scaled(std::vector<Target> targets, const Page& page) {
  for (Target& target : targets) target.box = {target.box.low * page.scale, target.box.high * page.scale};
  return targets;
}

}  // namespace

void Interface::go_on() {
  captions_ = {};
}

void Interface::observe(const VisitView& visit, std::span<const Cue> cues, const Soundscape& scape) {
  captions_.observe(visit, scorecard_.is_showing() || memory_.is_showing());
  scorecard_.observe(visit);
  memory_.observe(visit);
  sounds_.hear(visit, cues, scape);
  prompts_.observe(visit);
  level_labels_.observe(visit);
  toolbar_.observe(visit);
  sight_card_.observe(visit);
  floor_notes_.observe(visit);
  stars_.observe(visit);
  tablet.observe(visit);
  curtain_raised_.follow(!visit.in<DepartureMode>(), leaving_ticks - 2);
}

void Interface::draw_level(const Page& page, const Page& large, const VisitView& visit, const Labels& labels,
                           const Frame& frame, float foot) {
  if (memory_.is_showing()) {
    memory_.draw(large, foot);
    return sounds_.draw(large);
  }
  level_labels_.draw(large, visit, labels, frame, foot);
  floor_notes_.draw(page, large, visit, frame, labels, foot);
  tablet.draw(page, visit, frame.seconds);
  const std::vector<Target> tools = toolbar_.draw(large, visit, labels, frame.view, foot);
  sight_card_.draw(large, visit, labels, frame.view);
  scorecard_.draw(large, visit);
  captions_.draw(large, visit, foot);
  sounds_.draw(large);

  std::string notes;
  for (const std::string& line : frame.camera_notes) notes += line + '\n';
  if (!notes.empty())
    page.card({visit.content().texts("menu.zone_view"), notes, paper, 18, 2000}, page.size, 1);

  if (visit.drawing() != nullptr && visit.drawing()->picker())
    targets_ = scaled(draw_picker(large, visit, *visit.drawing()->picker(), foot), large);
  std::ranges::copy(scaled(tools, large), std::back_inserter(targets_));
  for (int i = 0; i < std::ssize(frame.hotspots); ++i) {
    const Box box = draw_hotspot(large, frame.view, frame.hotspots[i]);
    targets_.push_back({{box.low * large.scale, box.high * large.scale}, i});
  }
}

void Interface::compose(const VisitView& visit, const Announcements& announcements, const Labels& labels,
                        Typesetter& typesetter, Pixels screen, Frame& frame) {
  const Settings& settings = visit.settings();
  Page page(visit.content(), typesetter, frame.canvas, canvas_size(screen), {1, settings.high_contrast});
  Page large(visit.content(), typesetter, frame.canvas, canvas_size(screen),
             {static_cast<float>(settings.text_size) / 100, settings.high_contrast});
  page.board = large.board = visit.level()->board;
  const Colour fog = faded(frame.palette[Hue::haze], frame.mist);
  if (frame.mist > 0) page.sketch.wash({}, page.size, fog, fog);
  const float foot = prompts_.top(large, labels);
  targets_.clear();
  if (visit.in<MenuMode>()) {
    if (visit.find<MenuMode>()->top().screen == Screen::replay)
      level_labels_.draw(large, visit, labels, frame, foot);
    targets_ = scaled(menu_.draw(large, visit, labels, foot, frame), large);
  } else {
    if (!visit.in<StarMode>()) draw_level(page, large, visit, labels, frame, foot);
    if (std::vector<Target> stars = stars_.draw(page, large, visit, foot); !stars.empty())
      targets_ = std::move(stars);
  }
  // Under a menu, a message takes the prompts' place.
  if (!announcements.message || !visit.in<MenuMode>())
    std::ranges::copy(scaled(prompts_.draw(large, labels, frame.seconds), large),
                      std::back_inserter(targets_));
  if (announcements.message) {
    const std::string news = visit.content().texts(fmt::format("news.{}", enum_name(*announcements.message)));
    large.card({.body = news, .body_size = 20, .widest = 700},
               {large.size.x / 2, visit.in<MenuMode>() ? 0 : large.size.y}, 1.06F);
  }

  if (!announcements.trouble.empty())
    page.card({visit.content().texts("news.broken_content"), std::string(announcements.trouble),
               rgb(0xffa39a), 18, 900},
              {page.size.x / 2, page.size.y}, 1.06F);
  const Colour cloth =
      visit.departure() == Departure::palace ? rgb(0x000000) : visit.place().palette[Hue::haze];
  const Colour curtain = faded(cloth, 1 - curtain_raised_.now());
  page.sketch.wash({}, page.size, curtain, curtain);
  frame.atlas = typesetter.atlas();
}

raw::Pointer Interface::pointer_at(const VisitView& visit, Vec2 point, Vec2 canvas) const {
  using Over = raw::Pointer::Over;
  if (visit.is_on_tablet() && !visit.shows_cursor()) return {};

  // An arrow wins over its row. Things in the level overlap on screen, so the nearest middle wins.
  const auto rank = [point](const Target& target) {
    return std::pair(target.side == 0 && target.action == Action::nothing,
                     length(target.box.at({0.5F, 0.5F}) - point));
  };
  const Target* best = nullptr;
  for (const Target& target : targets_) {
    if (target.box.holds(point) && (best == nullptr || rank(target) < rank(*best))) best = &target;
  }
  if (best != nullptr && best->action != Action::nothing)
    return {.over = Over::button, .item = static_cast<int>(best->action)};
  if (best != nullptr) return {Over::item, {static_cast<float>(best->side), 0}, best->item};
  if (!visit.is_on_tablet()) return {};
  return {Over::tablet, point - popup_corner(visit.content().tuning.tablet_geometry, canvas)};
}

std::optional<Vec2> Interface::find(const raw::Pointer& wanted) const {
  const auto found = std::ranges::find_if(targets_, [&wanted](const Target& target) {
    return wanted.over == raw::Pointer::Over::button
               ? static_cast<int>(target.action) == wanted.item
               : target.action == Action::nothing && target.item == wanted.item;
  });
  return found == targets_.end() ? std::nullopt : std::optional(found->box.at({0.5F, 0.5F}));
}

}  // namespace rephrased
