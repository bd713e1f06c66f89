#include "ui/captions.hpp"

#include "base/text.hpp"
#include "game/lore/names.hpp"

namespace rephrased {
namespace {

constexpr int title_ticks = to_ticks(4);

}  // namespace

void Captions::follow_sentence(const World& world) {
  const auto show = [this](std::vector<WordId> words, double seconds) {
    sentence_ = std::move(words);
    sentence_lingers_ = to_ticks(seconds);
  };
  if (world.waiting) show({world.waiting->word, WordId::none}, 0.1);
  if (world.wave && world.wave->command) show({world.wave->words[0].word, world.wave->words[1].word}, 1);
  for (const Sentence& law : world.laws) {
    if (!world.wave || std::ranges::count(laws_, law) > 0) continue;
    show({law.subject, law.verb, law.object}, 2.5);
    std::erase(sentence_, WordId::none);
  }
  laws_ = world.laws;
  sentence_lingers_ = std::max(sentence_lingers_ - 1, 0);
}

void Captions::observe(const VisitView& visit, bool has_scorecard) {
  if (!visit.is_at_title()) ++age_;
  if (visit.is_opening()) age_ = title_ticks;
  remarks_.observe(visit);
  const auto unlocks = [](const Event& event) {
    return std::holds_alternative<event::DrawingUnlocked>(event);
  };
  tutoring_ = (tutoring_ || std::ranges::any_of(visit.events(), unlocks)) && !has_scorecard &&
              !has_notice(visit.notices(), Notice::Kind::drawing_opened);
  follow_sentence(visit.world());
  const WordId drawn = visit.in<DrawingMode>() ? visit.find<DrawingMode>()->first_word() : WordId::none;
  if (drawn != WordId::none)
    std::tie(sentence_, sentence_lingers_) = std::pair(std::vector{drawn, WordId::none}, 1);
  const bool is_in_level = visit.in<WalkMode>() || visit.in<OrbitalMode>();

  const Texts& texts = visit.content().texts;
  if (const std::optional<Hint>& hint = visit.hint()) {
    hint_ = as_he_reads(visit, hint->text);
    hint_title_ = hint->is_lesson                ? texts("hint.lesson")
                  : hint->step == 0              ? texts("hint.nudge")
                  : hint->step == last_hint_step ? texts("hint.title")
                                                 : texts("hint.title_of_step", fmt::to_string(hint->step));
  }
  if (visit.awaits_hint())
    std::tie(hint_title_, hint_) = std::pair(texts("hint.title"), texts("hint.thinking"));
  hint_shown_.follow(is_in_level && (visit.hint() || visit.awaits_hint()), 12);
  sentence_shown_.follow((is_in_level || drawn != WordId::none) && sentence_lingers_ > 0, 12);

  title_shown_.follow(
      is_in_level && age_ < title_ticks && sentence_lingers_ == 0 && !has_scorecard && hint_shown_.now() == 0,
      24);
  tutorial_shown_.follow(is_in_level && tutoring_, 20);
}

void Captions::draw_title(const Page& page, const VisitView& visit) const {
  const float shown = title_shown_.now();
  if (shown == 0) return;
  const Type type = carved(30, faded(paper, shown));
  const float width = page.width(visit.level()->name, type);
  const Vec2 at{40 + width / 2, page.size.y - 44};
  page.panel({at - Vec2{width / 2 + 24, 42}, at + Vec2{width / 2 + 24, 28}}, shown);
  page.write(visit.level()->name, at, type);
  page.rule(at - Vec2{0, 26}, 20 + (width / 2 - 20) * shown, faded(page.content.palette[Hue::verb], shown));
}

void Captions::draw_sentence(const Page& page, const VisitView& visit) const {
  constexpr float gap = 20;
  constexpr float blank = 84;
  constexpr float type_size = 27;
  const float shown = sentence_shown_.now();
  if (shown == 0) return;
  const Words& words = page.content.words;
  const auto width_of = [&](WordId word) {
    return word == WordId::none ? blank : page.width(name_for(visit, word), carved(type_size));
  };
  float width = -gap;
  for (const WordId word : sentence_) width += width_of(word) + gap;

  Vec2 at{(page.size.x - width) / 2, page.size.y - 36 - 8 * shown};
  page.panel({at - Vec2{22, 25}, at + Vec2{width + 22, 25}}, shown);
  for (const WordId word : sentence_) {
    if (word == WordId::none) {
      // The blank has the colour of the kind of word that would fill it.
      const Hue wanted = words.lexicon.is_verb(sentence_.front()) ? Hue::noun : Hue::verb;
      const Colour colour = faded(page.content.palette[wanted], 0.8F * shown);
      page.write(page.content.texts(fmt::format("blank.{}", enum_name(wanted))), at + Vec2{blank / 2, 2},
                 plain(17, colour));
      page.sketch.line(at - Vec2{0, 12}, at + Vec2{blank, -12}, 2, {colour});
    } else {
      page.write(name_for(visit, word), at, carved(type_size, faded(colour_of(page.content, word), shown)),
                 0);
    }
    at.x += width_of(word) + gap;
  }
}

// In a corner, so that it never covers what it points at.
void Captions::draw_hint(const Page& page) const {
  page.card({hint_title_, hint_, page.content.palette[Hue::verb], 20, 330}, {0, page.size.y},
            hint_shown_.now());
}

void Captions::draw(const Page& page, const VisitView& visit, float foot) const {
  draw_title(page, visit);
  draw_sentence(page, visit);
  if (hint_shown_.now() > 0) draw_hint(page);
  const Texts& texts = page.content.texts;
  const Vec2 above{page.size.x / 2, foot + 6};
  if (!remark().empty()) {
    page.card({.body = remark(), .body_size = 20, .widest = 760}, above,
              swell(static_cast<float>(remarks_.age()), 0, 8, static_cast<float>(remarks_.lifetime()), 25));
  } else if (tutorial_shown_.now() > 0) {
    page.card({texts("tutorial.title"), texts("tutorial.drawing"), page.content.palette[Hue::verb], 20, 620},
              above, tutorial_shown_.now());
  }
}

}  // namespace rephrased
