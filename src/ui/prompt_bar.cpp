#include "ui/prompt_bar.hpp"

#include <algorithm>

#include "game/lore/names.hpp"
#include "ui/key_caps.hpp"

namespace rephrased {

namespace {

constexpr float cap_gap = 3;
constexpr float text_gap = 5;
constexpr float entry_gap = 20;
constexpr float prompt_size = 18;
constexpr float bar_height = 40;

}  // namespace

void PromptBar::observe(const VisitView& visit) {
  Prompts prompts = visit.prompts();
  std::erase_if(prompts, [](const Prompt& prompt) { return prompt.about.has_value(); });
  shown_.follow(!prompts.empty(), 10);
  if (!prompts.empty()) is_in_corner_ = visit.in<WalkMode>();
  has_buttons_ = !prompts.empty() && visit.controls().is_pointing();
  if (prompts.empty()) return;
  const Content& content = visit.content();
  entries_.clear();
  for (const Prompt& prompt : prompts) {
    const std::string word = name_for(visit, prompt.word);
    Entry entry{caps_for(visit, prompt.actions), content.texts(prompt.text, word), prompt.urged};
    if (prompt.actions.size() <= 2 && prompt.actions.front() != Action::click) entry.buttons = prompt.actions;
    entry.is_pointed_at =
        std::ranges::any_of(entry.buttons, [&visit](Action each) { return is_over_button(visit, each); });
    if (!entry.caps.empty()) entries_.push_back(std::move(entry));
  }
}

float PromptBar::width_of(const Entry& entry, const Page& page, const Labels& labels) {
  float width = text_gap + page.width(entry.text, plain(prompt_size));
  for (const Button cap : entry.caps) width += cap_width(page, labels, cap) + cap_gap;
  return width;
}

std::vector<PromptBar::Row> PromptBar::lay_out(const Page& page, const Labels& labels) const {
  std::vector<Row> rows(1);
  for (const Entry& entry : entries_) {
    const float width = width_of(entry, page, labels) + entry_gap;
    if (rows.back().width + width > page.size.x - 24 && !rows.back().entries.empty()) rows.emplace_back();
    rows.back().entries.push_back(&entry);
    rows.back().width += width;
  }
  return rows;
}

float PromptBar::top(const Page& page, const Labels& labels) const {
  return 30 / page.scale + 8 + bar_height * static_cast<float>(lay_out(page, labels).size());
}

std::vector<Target> PromptBar::draw(const Page& page, const Labels& labels, float seconds) const {
  const float shown = shown_.now();
  if (shown == 0) return {};
  std::vector<Target> targets;
  const std::vector<Row> rows = lay_out(page, labels);
  const float half = (std::ranges::max(rows, {}, &Row::width).width - entry_gap) / 2;
  // A level reaches lowest in the middle of the screen, and leaves the corners empty.
  const float middle = is_in_corner_ ? std::max(page.size.x - half - 28, page.size.x / 2) : page.size.x / 2;
  const float low = (10 + 8 * shown) / page.scale;
  float y = low + 2 + bar_height * (static_cast<float>(rows.size()) - 0.5F);
  page.panel({{middle - half - 12, low}, {middle + half + 16, y + bar_height / 2 + 2}}, shown);
  const Colour urgent = blend(page.content.palette[Hue::verb], paper, 0.2F + 0.2F * std::sin(seconds * 5));
  for (const Row& row : rows) {
    Vec2 at{middle - (row.width - entry_gap) / 2, std::exchange(y, y - bar_height)};
    for (const Entry* entry : row.entries) {
      const Colour colour = faded(entry->urged ? urgent : paper, shown);
      const float start = at.x;
      if (has_buttons_ && !entry->buttons.empty()) {
        const Box box{at - Vec2{6, 18}, at + Vec2{width_of(*entry, page, labels) + 7, 18}};
        page.button(box, entry->is_pointed_at, shown);
        const auto part = 1 / static_cast<float>(entry->buttons.size());
        for (std::size_t i = 0; i < entry->buttons.size(); ++i) {
          const float left = part * static_cast<float>(i);
          targets.push_back(
              {.box = {box.at({left, -0.15F}), box.at({left + part, 1.15F})}, .action = entry->buttons[i]});
        }
      }
      for (const Button cap : entry->caps) {
        const float cap_size = cap_width(page, labels, cap);
        draw_cap(page, labels, cap, at + Vec2{cap_size / 2, 0}, colour);
        at.x += cap_size + cap_gap;
      }
      page.write(entry->text, at + Vec2{text_gap, 0}, plain(prompt_size, colour), 0);
      at.x += text_gap + page.width(entry->text, plain(prompt_size));
      if (entry->urged) page.sketch.line({start + 3, at.y - 18}, {at.x, at.y - 18}, 2.5F, {colour});
      at.x += entry_gap;
    }
  }
  return targets;
}

}  // namespace rephrased
