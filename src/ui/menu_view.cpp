#include "ui/menu_view.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "frame/easing.hpp"
#include "ui/key_caps.hpp"
#include "ui/story/map_view.hpp"

namespace rephrased {

namespace {

constexpr float row_height = 40;
constexpr float padding = 20;
constexpr Colour alarm = rgb(0xffa39a);

void draw_chords(const Page& page, const Labels& labels, const MenuRow& row, Vec2 right) {
  for (const Chord& chord : row.chords) {
    std::vector<Button> caps{chord.button};
    for (const Button modifier : chord.modifiers) caps.insert(caps.end(), {Button::none, modifier});
    for (const Button cap : caps) {
      const float width = cap_width(page, labels, cap);
      draw_cap(page, labels, cap, right - Vec2{width / 2, 0}, row.is_warning ? alarm : paper);
      right.x -= width + 3;
    }
  }
  if (row.is_warning) page.write("!", right - Vec2{12, 0}, plain(24, alarm));
}

// An option's value stands between two arrows, which the mouse can click.
void draw_value(const Page& page, const VisitView& visit, const MenuRow& row, const Target& whole,
                std::vector<Target>& targets) {
  const Vec2 right = whole.box.at({1, 0.5F}) - Vec2{14, 0};
  const Colour amber = page.content.palette[Hue::verb];
  if (row.option == nullptr) return page.write(row.value, right, plain(20, pewter), 1);
  constexpr float between = 150;
  const int value = row.option->of(visit.settings());
  page.write(row.value, right - Vec2{8 + between / 2, 0}, plain(20, value != 0 ? amber : pewter));
  for (const int side : {-1, 1}) {
    const Vec2 at = right - Vec2{side < 0 ? 8 + between : 8, 0};
    const bool is_at_end = row.option->values.size() > 2 &&
                           value == (side < 0 ? row.option->values.front() : row.option->values.back());
    page.arrow(at, 90 * static_cast<float>(side), faded(pewter, is_at_end ? 0.2F : 1));
    targets.push_back({{at - Vec2{20, row_height / 2}, at + Vec2{20, row_height / 2}}, whole.item, side});
  }
}

void draw_row(const Page& page, const VisitView& visit, const Labels& labels, const MenuRow& row,
              const Target& whole, std::vector<Target>& targets) {
  const Box& box = whole.box;
  const bool has_focus = whole.item == visit.find<MenuMode>()->top().focus;
  if (has_focus) page.highlight(box);
  const Type type = plain(21, row.is_warning ? alarm : paper);
  targets.push_back(whole);
  if (row.value.empty() && row.chords.empty()) return page.write(row.label, box.at({0.5F, 0.5F}), type);
  page.write(row.label, box.at({0, 0.5F}) + Vec2{22, 0}, type, 0);
  if (has_focus && visit.find<MenuMode>()->is_listening()) {
    page.write(page.content.texts("value.listening"), box.at({1, 0.5F}) - Vec2{14, 0},
               plain(20, page.content.palette[Hue::verb]), 1);
  } else if (!row.chords.empty()) {
    draw_chords(page, labels, row, box.at({1, 0.5F}) - Vec2{14, 0});
  } else {
    draw_value(page, visit, row, whole, targets);
  }
}

// A page of it stands under its tableau, a line at a time, and a click anywhere turns it.
std::vector<Target> draw_epilogue(const Page& page, std::string_view text, float foot, int age) {
  const Type type = plain(page.size.y > 520 ? 26 : 19);
  const float widest = std::min(820.0F, page.size.x - 60);
  Vec2 at{page.size.x / 2, foot + (page.size.y > 520 ? 70.0F : 0)};
  for (const std::string_view line : split(text, '\n'))
    at.y += static_cast<float>(page.wrap(line, type, widest).size()) * type.size * leading;
  float seconds = static_cast<float>(age) * seconds_per_tick - 1;
  for (const std::string_view line : split(text, '\n')) {
    at.y = page.write_wrapped(line, at, plain(type.size, faded(paper, smooth(seconds))), widest);
    seconds -= 1.5F;
  }
  return {{{{}, page.size}}};
}

// They roll up through the box, and begin again. A line that starts with # is a heading.
void draw_credits(const Page& page, const Box& box, int age) {
  std::vector<std::pair<std::string, bool>> lines;
  const std::string text = page.content.texts("credits.roll");
  for (const std::string_view paragraph : split(text, '\n')) {
    const bool is_heading = paragraph.starts_with('#');
    if (paragraph.empty()) lines.emplace_back();
    for (const std::string& line :
         page.wrap(paragraph.substr(is_heading ? 1 : 0), plain(20), box.size().x - 40))
      lines.emplace_back(line, is_heading);
  }
  constexpr float line_height = 30;
  const float whole = static_cast<float>(lines.size()) * line_height + box.size().y;
  float y = box.low.y + std::fmod(box.size().y * 0.75F + static_cast<float>(age) * 0.5F, whole);
  for (const auto& [line, is_heading] : lines) {
    const float opacity = swell(y, box.low.y + 10, 20, box.high.y - 10, 20);
    if (opacity > 0)
      page.write(line, {box.at({0.5F, 0}).x, y},
                 is_heading ? carved(21, faded(page.content.palette[Hue::verb], opacity))
                            : plain(20, faded(paper, opacity)));
    y -= line_height;
  }
}

// Under its replay. A click anywhere goes back.
std::vector<Target> draw_rule(const Page& page, Mechanic rule, float foot) {
  const Texts& texts = page.content.texts;
  page.card({texts(fmt::format("rule_name.{}", enum_name(rule))),
             texts(fmt::format("rule.{}", enum_name(rule))), page.content.palette[Hue::verb], 20, 760},
            {page.size.x / 2, foot + 6}, 1);
  return {{{{}, page.size}}};
}

// An inscription has more to say than any other row.
float width_of(Screen screen) {
  return screen == Screen::inscriptions ? 820 : 600;
}

float footer_of(const Page& page, Screen screen, const MenuRow& row, float width) {
  if (screen == Screen::title) return 46;
  const std::size_t lines =
      screen == Screen::inscriptions
          ? std::max<std::size_t>(page.wrap(row.about, plain(18), width - 100).size(), 4)
          : 2;
  return 19 + static_cast<float>(lines) * 24.5F;
}

void draw_heading(const Page& page, const MenuPage& menu, Vec2 top, Vec2 size, bool is_title) {
  const auto [width, header] = size;
  const bool is_roomy = page.size.y > 520;
  const Colour amber = page.content.palette[Hue::verb];
  page.write(menu.title, top - Vec2{0, header * (is_title ? 0.36F : 0.44F)}, carved(is_title ? 50 : 30));
  if (is_title)
    page.write(page.content.texts("screen.motto"), top - Vec2{0, header * (is_roomy ? 0.64F : 0.76F)},
               plain(19, amber));
  if (is_roomy) page.rule(top - Vec2{0, header - 18}, width * 0.3F, amber);
}

}  // namespace

// A row at the edge draws the next into view, slowly enough for a mouse that rests there.
void MenuView::scroll(int focus, int count, int fitting, float seconds) {
  const int before = first_ = std::clamp(first_, focus - fitting + 1, focus);
  if (std::abs(seconds - scrolled_at_) > 0.2F && fitting > 2)
    first_ = std::clamp(first_, focus - fitting + 2, focus - 1);
  first_ = std::clamp(first_, 0, count - fitting);
  if (first_ != before) scrolled_at_ = seconds;
}

std::vector<Target> MenuView::draw(const Page& page, const VisitView& visit, const Labels& labels, float foot,
                                   const Frame& frame) {
  const MenuScreen& open = visit.find<MenuMode>()->top();
  const MenuPage& menu = visit.find<MenuMode>()->page();
  const auto count = static_cast<int>(menu.rows.size());
  const int focus = std::min(open.focus, count - 1);
  if (open.screen == Screen::ending) return draw_epilogue(page, menu.rows.front().about, foot, open.age);
  if (open.screen == Screen::replay) return draw_rule(page, static_cast<Mechanic>(open.slot), foot);
  const bool is_title = open.screen == Screen::title;
  const bool has_map = open.screen == Screen::map && page.size.x > 800;
  const bool is_roomy = page.size.y > 520;
  const float width =
      std::min(is_title || has_map ? title_menu_width : width_of(open.screen), page.size.x - 20);
  const bool explains = std::ranges::any_of(menu.rows, [](const MenuRow& row) { return !row.about.empty(); });
  const float header = is_title ? (is_roomy ? 150.0F : 92.0F) : is_roomy ? 84.0F : 56.0F;
  const float footer = explains ? footer_of(page, open.screen, menu.rows[focus], width) : padding;
  const float room = page.size.y - foot - (is_roomy ? 50.0F : 10.0F) - header - footer;
  const int fitting = std::clamp(static_cast<int>(room / row_height), 1, count);
  const float roll = open.screen == Screen::credits ? std::min(room - row_height, 420.0F) : 0;
  const float height = header + roll + static_cast<float>(fitting) * row_height + footer;
  const float middle = has_map ? width / 2 + 20 : page.size.x / 2;
  const Vec2 top{is_title ? std::min(title_menu_middle(page.size.x), middle) : middle,
                 (page.size.y + foot + height) / 2};
  scroll(focus, count, fitting, frame.seconds);

  if (!is_title) page.dim(0.55F);
  // The last row leads back, and leaves the region before it in view.
  if (has_map && count > 1)
    draw_map(page, visit, menu.rows[std::min(focus, count - 2)].slot,
             {{width + 40, foot + 24}, page.size - Vec2{20, 24}}, frame.seconds);
  if (!is_title || !frame.has_title_stone)
    page.panel({top - Vec2{width / 2, height}, top + Vec2{width / 2, 0}}, 1.06F);
  const Colour amber = page.content.palette[Hue::verb];
  draw_heading(page, menu, top, {width, header}, is_title);
  if (roll > 0)
    draw_credits(page, {top - Vec2{width / 2, header + roll}, top + Vec2{width / 2, -header}}, open.age);

  std::vector<Target> targets;
  float y = top.y - header - roll;
  const auto add_arrow = [&](float at, Action way) {
    const Vec2 point{top.x + width / 2 - 36, at};
    page.arrow(point, way == Action::up ? 0 : 180, is_over_button(visit, way) ? amber : pewter);
    targets.push_back({.box = {point - Vec2{24, 12}, point + Vec2{24, 12}}, .action = way});
  };
  if (first_ > 0) add_arrow(y + 10, Action::up);
  for (int i = first_; i < first_ + fitting; ++i, y -= row_height)
    draw_row(page, visit, labels, menu.rows[i],
             {{{top.x - width / 2 + padding, y - row_height}, {top.x + width / 2 - padding, y}}, i}, targets);
  if (first_ + fitting < count) add_arrow(y - 9, Action::down);
  const MenuRow& row = menu.rows[focus];
  page.write_wrapped(
      visit.find<MenuMode>()->is_listening() ? page.content.texts("about.listening") : row.about,
      {top.x, y - 22}, plain(18, row.is_warning ? alarm : pewter), width - 100);
  return targets;
}

}  // namespace rephrased
