#include "ui/prompt_bar.hpp"

namespace rephrased {

void PromptBar::observe(const Game& game) {
  habits_.observe(game);
  const std::vector<Prompt> prompts = prompts_for(game, habits_);
  shown_.follow(!prompts.empty(), 10);
  if (prompts.empty()) return;
  const Content& content = game.content();
  entries_.clear();
  for (const Prompt& prompt : prompts) {
    const std::string word = prompt.word == WordId::none ? "" : content.words.name_of(prompt.word);
    Entry entry{caps_for(game, prompt.actions), content.texts(prompt.text, word), prompt.urged};
    if (!entry.caps.empty()) entries_.push_back(std::move(entry));
  }
}

void PromptBar::draw(const Page& page, const Labels& labels, float seconds) const {
  constexpr float cap_gap = 3;
  constexpr float text_gap = 5;
  constexpr float entry_gap = 20;
  constexpr float type_size = 18;
  const float shown = shown_.now();
  if (shown == 0) return;

  float width = -entry_gap;
  for (const Entry& entry : entries_) {
    for (const Button cap : entry.caps) width += cap_width(page, labels, cap) + cap_gap;
    width += text_gap + page.width(entry.text, plain(type_size)) + entry_gap;
  }
  Vec2 at{(page.size.x - width) / 2, 30 + 10 * shown};
  page.panel({at - Vec2{12, 22}, at + Vec2{width + 16, 22}}, shown);
  for (const Entry& entry : entries_) {
    const Colour urgent = blend(page.content.palette[Hue::verb], paper, 0.2F + 0.2F * std::sin(seconds * 5));
    const Colour colour = faded(entry.urged ? urgent : paper, shown);
    const float start = at.x;
    for (const Button cap : entry.caps) {
      const float cap_size = cap_width(page, labels, cap);
      draw_cap(page, labels, cap, at + Vec2{cap_size / 2, 0}, colour);
      at.x += cap_size + cap_gap;
    }
    page.write(entry.text, at + Vec2{text_gap, 0}, plain(type_size, colour), 0);
    at.x += text_gap + page.width(entry.text, plain(type_size));
    if (entry.urged) page.sketch.line({start + 3, at.y - 18}, {at.x, at.y - 18}, 2.5F, {colour});
    at.x += entry_gap;
  }
}

}  // namespace rephrased
