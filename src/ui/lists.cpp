#include "ui/lists.hpp"

namespace rephrased {
namespace {

void dim_screen(const Page& page, float opacity) {
  page.sketch.wash({}, page.size, faded(dusk, opacity), faded(dusk, opacity));
}

void highlight(const Page& page, const Box& box) {
  constexpr Vec2 line{2, 2};
  page.sketch.box(box.low, box.high, 10, {page.content.palette[Hue::verb]});
  page.sketch.box(box.low + line, box.high - line, 8, {blend(dusk, pewter, 0.14F)});
}

}  // namespace

std::vector<Box> draw_picker(const Page& page, const Game& game, const Chooser& picker) {
  constexpr Vec2 tile{118, 104};
  constexpr int most_rows = 5;
  constexpr float heading = 64;
  constexpr float footing = 52;
  const Content& content = page.content;
  const auto count = static_cast<int>(picker.words().size());
  const int all_rows = ceil_div(count, picker.columns());
  const int rows = std::min(all_rows, most_rows);
  const int first_row = std::clamp(picker.index() / picker.columns() - rows / 2, 0, all_rows - rows);
  const Vec2 grid{tile.x * static_cast<float>(std::min(count, picker.columns())),
                  tile.y * static_cast<float>(rows)};
  const Vec2 middle = page.size * 0.5F + Vec2{0, 24};
  const Vec2 half{std::max(grid.x / 2 + 20, 260.0F), grid.y / 2};

  dim_screen(page, 0.6F);
  page.panel({middle - half - Vec2{0, footing}, middle + half + Vec2{0, heading}}, 1.13F);
  page.write(content.texts("picker.title"), middle + Vec2{0, half.y + heading / 2}, carved(24));
  page.write(content.words.art_of(picker.word()).definition, middle - Vec2{0, half.y + footing / 2},
             plain(18, pewter));

  std::vector<Box> boxes(picker.words().size(), Box{{-1, -1}, {-1, -1}});
  for (int i = first_row * picker.columns(); i < std::min(count, (first_row + rows) * picker.columns());
       ++i) {
    const WordId word = picker.words()[i];
    const int row = i / picker.columns() - first_row;
    const Vec2 low = middle + Vec2{tile.x * static_cast<float>(i % picker.columns()) - grid.x / 2,
                                   half.y - tile.y * static_cast<float>(row + 1)};
    const Box& box = boxes[i] = {low, low + tile};
    if (i == picker.index()) highlight(page, box);
    page.glyph(word, game.drawing()->floor() ? Board::floor : Board::tablet, box.at({0.5F, 0.6F}), 29);
    page.write(content.words.name_of(word), box.at({0.5F, 0.16F}), plain(15));
    if (game.notebook().is_fluent(word))
      page.sketch.at(box.at({0.88F, 0.86F}), 1, 45).box({-4, -4}, {4, 4}, 1, {paper});
  }
  return boxes;
}

std::vector<Box> draw_pause_menu(const Page& page, const Game& game) {
  constexpr std::array<std::string_view, 3> panel_titles{"", "menu.settings", "menu.debug"};
  constexpr Vec2 half_row{270, 19};
  const Texts& texts = page.content.texts;
  const Colour amber = page.content.palette[Hue::verb];
  dim_screen(page, 0.7F);
  Vec2 at = page.size * 0.5F + Vec2{0, 300};
  page.panel({at - Vec2{half_row.x + 24, 612}, at + Vec2{half_row.x + 24, 48}}, 1.1F);
  page.write(game.level()->name, at, carved(32));
  at.y -= 18;

  std::vector<Box> boxes;
  auto panel = MenuRow::Panel::main;
  for (const MenuRow& row : pause_rows()) {
    if (std::exchange(panel, row.panel) != row.panel) {
      at.y -= 46;
      page.write(texts(panel_titles[index_of(panel)]), at, carved(16, amber));
      at.y += 6;
    }
    at.y -= 2 * half_row.y + 2;
    const Box box{at - half_row, at + half_row};
    if (game.attention().focus == std::ssize(boxes)) {
      highlight(page, box);
      if (row.option != nullptr)
        page.write(texts(concat("about.", row.name)), page.size * 0.5F - Vec2{0, 284}, plain(16, pewter));
    }
    boxes.push_back(box);
    const std::string name = texts(concat("menu.", row.name));
    if (row.option == nullptr) {
      page.write(name, at, plain(21));
      continue;
    }
    const bool is_on = game.settings().*row.option;
    const std::string value =
        concat("value.", panel == MenuRow::Panel::debug ? row.name : "switch", is_on ? "_1" : "_0");
    page.write(name, box.at({0.03F, 0.5F}), plain(20), 0);
    page.write(texts(value), box.at({0.97F, 0.5F}), plain(20, is_on ? amber : pewter), 1);
  }
  return boxes;
}

}  // namespace rephrased
