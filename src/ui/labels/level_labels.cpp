#include "ui/labels/level_labels.hpp"

#include "game/lore/names.hpp"
#include "mesh/terrain.hpp"

namespace rephrased {
namespace {

Disc disc_of(const Page& page, const View& view, const Sphere& sphere) {
  const Vec2 centre = view.project(sphere.centre, page.size);
  return {centre, length(view.project(sphere.centre + view.right * sphere.radius, page.size) - centre)};
}

// A thread says whose it is.
void draw_thread(const Page& page, const Box& box, Disc subject, float opacity) {
  const Vec2 start{std::clamp(subject.centre.x, box.low.x + 8, box.high.x - 8),
                   std::clamp(subject.centre.y, box.low.y + 8, box.high.y - 8)};
  const float span = length(subject.centre - start);
  if (span <= subject.radius) return;
  const Vec2 end = mix(subject.centre, start, 0.85F * subject.radius / span);
  for (const auto& [width, colour] : {std::pair(4.0F, faded(dusk, 0.6F)), {1.6F, paper}}) {
    page.sketch.line(start, end, width, {faded(colour, opacity)});
    page.sketch.dot(end, width / 2 + 2, {faded(colour, opacity)});
  }
}

}  // namespace

void LevelLabels::observe(const VisitView& visit) {
  const Content& content = visit.content();
  std::vector<NearPrompt> now;
  for (const Prompt& prompt : visit.prompts()) {
    // The mouse has notes of its own, by the pointer.
    if (!prompt.about || visit.controls().is_pointing()) continue;
    const std::string word = name_for(visit, prompt.word);
    now.push_back({caps_for(visit, prompt.actions), content.texts(prompt.text, word), prompt.urged,
                   middle_of(prompt.about->cell, static_cast<float>(prompt.about->height) + 0.45F)});
    if (now.back().caps.empty()) now.pop_back();
  }
  prompts_shown_.follow(!now.empty(), 10);
  if (!now.empty()) prompts_ = std::move(now);
}

void LevelLabels::draw_label(const Page& page, const VisitView& visit, const View& view, const Label& label,
                             const std::string& key) {
  const Card card{label.title, label.note, label.colour, 18, 250, {12, 5}};
  const Vec2 glyph_room{label.glyph == WordId::none ? 0.0F : 40, 0};
  Vec2 size = page.size_of(card) + glyph_room;
  size.y = std::max(size.y, glyph_room.x + 8);
  const Disc subject = disc_of(page, view, label.about);
  const Box box = layout_.place(key, subject, size, 0);
  draw_thread(page, box, subject, label.opacity);
  page.panel(box, label.opacity);
  page.write_card(card, box.at({0.5F, 0.5F}) + glyph_room * 0.5F, label.opacity);
  if (label.glyph != WordId::none)
    page.glyph(label.glyph, visit.level()->board, box.at({0, 0.5F}) + Vec2{26, 0}, 17, label.opacity);
}

void LevelLabels::draw_law(const Page& page, const View& view, const LawTag& law,
                           std::map<std::string, int>& seen) {
  constexpr float gap = 8;
  const Words& words = page.content.words;
  std::string key;
  float width = gap;
  for (const WordId word : law.words) {
    key += words.name_of(word) + " ";
    width += page.width(words.name_of(word), carved(18)) + gap;
  }
  const Disc subject = disc_of(page, view, law.about);
  const Box box = layout_.place(fmt::format("{} {}", key, seen[key]++), subject, {width, 26}, 180);
  draw_thread(page, box, subject, law.opacity);
  page.sketch.box(box.low, box.high, 7, {faded(dusk, 0.88F * law.opacity)});
  Vec2 at = box.at({0, 0.5F}) + Vec2{gap, 0};
  for (const WordId word : law.words) {
    page.write(words.name_of(word), at,
               carved(18, faded(law.is_struck ? pewter : colour_of(page.content, word), law.opacity)), 0);
    at.x += page.width(words.name_of(word), carved(18)) + gap;
  }
  if (law.is_struck)
    page.sketch.line(box.at({0, 0.5F}) + Vec2{4, 0}, box.at({1, 0.5F}) - Vec2{4, 0}, 2.2F,
                     {faded(rgb(0xff8a7a), law.opacity)});
}

void LevelLabels::draw_prompt(const Page& page, const Labels& labels, const View& view,
                              const NearPrompt& prompt) {
  const float shown = prompts_shown_.now();
  float width = 20 + page.width(prompt.text, plain(18));
  for (const Button cap : prompt.caps) width += cap_width(page, labels, cap) + 3;
  const Disc subject = disc_of(page, view, {prompt.about, 0.5F});
  const Box box = layout_.place(prompt.text, subject, {width, 36}, 180);
  draw_thread(page, box, subject, shown);
  page.panel(box, shown);
  const Colour colour = faded(prompt.urged ? page.content.palette[Hue::verb] : paper, shown);
  Vec2 at = box.at({0, 0.5F}) + Vec2{5, 0};
  for (const Button cap : prompt.caps) {
    draw_cap(page, labels, cap, at + Vec2{cap_width(page, labels, cap) / 2, 0}, colour);
    at.x += cap_width(page, labels, cap) + 3;
  }
  page.write(prompt.text, at + Vec2{4, 0}, plain(18, faded(paper, shown)), 0);
}

void LevelLabels::draw(const Page& page, const VisitView& visit, const Labels& labels, const Frame& frame,
                       float foot) {
  std::vector<Disc> obstacles;
  // While he draws or chooses a word, the level is only a backdrop.
  if (visit.orbital() == nullptr && visit.drawing() == nullptr &&
      (!frame.labels.empty() || !frame.laws.empty() || prompts_shown_.now() > 0)) {
    for (const Sphere& body : frame.bodies) obstacles.push_back(disc_of(page, frame.view, body));
    for (const Pickable& each : frame.pickables) obstacles.push_back(disc_of(page, frame.view, each.sphere));
  }
  constexpr float edge = 12;
  layout_.begin(std::move(obstacles), {{edge, foot}, page.size - Vec2{edge, edge}}, frame.seconds);
  std::map<std::string, int> seen;
  // These are always there, so they choose first and keep their places.
  for (const LawTag& law : frame.laws) draw_law(page, frame.view, law, seen);
  for (const Label& label : frame.labels) {
    const std::string text = label.title + label.note;
    draw_label(page, visit, frame.view, label, fmt::format("{} {}", text, seen[text]++));
  }
  for (const NearPrompt& prompt : prompts_) {
    if (prompts_shown_.now() > 0) draw_prompt(page, labels, frame.view, prompt);
  }
}

}  // namespace rephrased
