#include "ui/captions.hpp"

#include "base/match.hpp"

namespace rephrased {
namespace {

constexpr int title_ticks = to_ticks(4);
constexpr int remark_ticks = to_ticks(4);
constexpr float remark_height = 84;

void draw_rule(const Page& page, Vec2 at, float reach, Colour colour) {
  for (const float side : {-1.0F, 1.0F})
    page.sketch.line(at + Vec2{side * 14, 0}, at + Vec2{side * reach, 0}, 1.6F, {colour});
  page.sketch.at(at, 1, 45).box({-3.5F, -3.5F}, {3.5F, 3.5F}, 1, {colour});
}

}  // namespace

void Captions::listen(const Game& game) {
  const Content& content = game.content();
  const auto remark = [&](std::string_view key, std::string_view insert = {}) {
    remark_ = content.texts(key, insert);
    remark_age_ = 0;
  };
  for (const Event& event : game.events()) {
    match(
        event, [&](const event::DrawingUnlocked&) { tutoring_ = true; },
        [&](const event::WordUnheard& e) { remark("remark.unheard", content.words.name_of(e.word)); },
        [&](const event::Ungrammatical& e) {
          const Lexicon& lexicon = content.words.lexicon;
          const bool are_verbs = lexicon.is_verb(e.first.word);
          if (are_verbs != lexicon.is_verb(e.second.word)) return remark("remark.needs_altar");
          remark(are_verbs ? "remark.two_verbs" : "remark.two_nouns");
        },
        [&](const event::WaveBegan& e) {
          remark_.clear();
          if (e.names_nothing) remark("remark.names_nothing");
        },
        [&](const event::HandRefused& e) {
          if (!e.fixture) return remark("remark.no_split");
          const Slot& slot = game.rules().level.slots[e.fixture->index];
          remark(slot.kind == Slot::Kind::lock ? "remark.locked" : "remark.carved",
                 content.words.name_of(slot.word));
        },
        [&](const event::ScriptStopped&) {
          remark("remark.script_stopped", describe(game.world().failures.back().fault));
        },
        [](const auto&) {});
  }
  if (has_notice(game.notices(), Notice::Kind::pattern_copied)) remark("remark.copied");
  if (has_notice(game.notices(), Notice::Kind::drawing_opened)) tutoring_ = false;
  if (++remark_age_ > remark_ticks) remark_.clear();
}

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

void Captions::observe(const Game& game) {
  ++age_;
  listen(game);
  follow_sentence(game.world());
  const bool is_in_level = game.mode() == Mode::walk || game.mode() == Mode::orbital;
  const bool remembers = game.world().won && !game.level()->memory.empty();
  since_won_ = remembers ? since_won_ + 1 : 0;
  if (remembers) tutoring_ = false;
  const bool is_at_goal = game.world().sol.at.cell() == game.rules().level.goal;

  if (game.hint()) std::tie(hint_, hint_step_) = std::tie(game.hint()->text, game.hint()->step);
  if (game.awaits_hint()) std::tie(hint_, hint_step_) = std::pair(game.content().texts("hint.thinking"), 0);
  hint_shown_.follow(is_in_level && (game.hint() || game.awaits_hint()), 12);
  sentence_shown_.follow(is_in_level && sentence_lingers_ > 0, 12);
  memory_shown_.follow(
      is_in_level && remembers && (is_at_goal || since_won_ < to_ticks(6)) && sentence_lingers_ == 0, 30);
  title_shown_.follow(
      is_in_level && age_ < title_ticks && sentence_lingers_ == 0 && !remembers && hint_shown_.now() == 0,
      24);
  tutorial_shown_.follow(is_in_level && tutoring_, 20);
}

void Captions::draw_title(const Page& page, const Game& game) const {
  const float shown = title_shown_.now();
  if (shown == 0) return;
  const Type type = carved(34, faded(dusk, shown));
  const float width = page.width(game.level()->name, type);
  const Vec2 at{44 + width / 2, page.size.y - 52};
  page.sketch.box(at - Vec2{width / 2 + 130, 110}, at + Vec2{width / 2 + 130, 100}, 110,
                  mist(paper, 0.75F * shown));
  page.write(game.level()->name, at, type);
  draw_rule(page, at - Vec2{0, 30}, 20 + (width / 2 - 20) * shown, type.colour);
}

void Captions::draw_sentence(const Page& page) const {
  constexpr float gap = 20;
  constexpr float blank = 84;
  constexpr float type_size = 27;
  const float shown = sentence_shown_.now();
  if (shown == 0) return;
  const Words& words = page.content.words;
  const auto width_of = [&](WordId word) {
    return word == WordId::none ? blank : page.width(words.name_of(word), carved(type_size));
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
      page.write(page.content.texts(concat("blank.", hue_names[index_of(wanted)])), at + Vec2{blank / 2, 2},
                 plain(17, colour));
      page.sketch.line(at - Vec2{0, 12}, at + Vec2{blank, -12}, 2, {colour});
    } else {
      page.write(words.name_of(word), at, carved(type_size, faded(colour_of(page.content, word), shown)), 0);
    }
    at.x += width_of(word) + gap;
  }
}

void Captions::draw_memory(const Page& page, const Game& game) const {
  const float shown = memory_shown_.now();
  if (shown == 0) return;
  constexpr float type_size = 24;
  constexpr float widest = 820;
  Vec2 half{120, 38};
  for (const std::string& verse : game.level()->memory) {
    for (const std::string& line : page.wrap(verse, plain(type_size), widest)) {
      half = {std::max(half.x, page.width(line, plain(type_size)) / 2), half.y + type_size * leading / 2};
    }
  }
  const Vec2 middle{page.size.x / 2, remark_height + half.y};
  const Colour amber = faded(page.content.palette[Hue::verb], shown);
  page.panel({middle - half - Vec2{36, 0}, middle + half + Vec2{36, 0}}, shown);
  Vec2 at = middle + Vec2{0, half.y - 24};
  page.write(page.content.texts("memory.title"), at, carved(17, amber));
  draw_rule(page, at - Vec2{0, 20}, 110, amber);
  at.y -= 48;
  float delay = 0.3F;
  for (const std::string& line : game.level()->memory) {
    const float opacity = shown * smooth(static_cast<float>(since_won_) * seconds_per_tick - delay);
    at.y = page.write_wrapped(line, at, plain(type_size, faded(paper, opacity)), widest);
    delay += 1.3F;
  }
}

// In a corner, so that it never covers what it points at.
void Captions::draw_hint(const Page& page) const {
  const Texts& texts = page.content.texts;
  const std::string title = hint_step_ == 0 || hint_step_ == last_hint_step
                                ? texts("hint.title")
                                : texts("hint.title_of_step", concat(hint_step_));
  page.card({title, hint_, page.content.palette[Hue::verb], 20, 330}, {0, page.size.y}, hint_shown_.now());
}

void Captions::draw(const Page& page, const Game& game) const {
  draw_title(page, game);
  draw_memory(page, game);
  draw_sentence(page);
  if (hint_shown_.now() > 0) draw_hint(page);
  const Texts& texts = page.content.texts;
  const Vec2 foot{page.size.x / 2, remark_height};
  if (!remark_.empty()) {
    page.card({.body = remark_, .body_size = 20, .widest = 760}, foot,
              swell(static_cast<float>(remark_age_), 0, 8, remark_ticks, 25));
  } else if (tutorial_shown_.now() > 0) {
    page.card({texts("tutorial.title"), texts("tutorial.drawing"), page.content.palette[Hue::verb], 20, 620},
              foot, tutorial_shown_.now());
  }
}

}  // namespace rephrased
