#include "player/replay.hpp"

#include "game/lore/finds.hpp"
#include "game/lore/names.hpp"
#include "game/menus/story_rows.hpp"
#include "tools/mechanics_used.hpp"

namespace rephrased {

namespace {

constexpr int lead_ticks = to_ticks(1.5);
constexpr int longest_lead_ticks = to_ticks(7);
constexpr int tail_ticks = to_ticks(3.5);

// The bot needs the usual buttons. Stored words keep it from stopping to draw.
Game lesson_game(const Content& content, Mechanic rule, const Settings& player) {
  Settings settings;
  settings.plain_names = settings.recall = true;
  settings.reduced_motion = player.reduced_motion;
  Progress progress;
  for (const std::string_view name : content.words.lexicon.names()) progress.known.emplace_back(name);
  return {content, lesson_for(content.campaign, rule), progress, settings};
}

}  // namespace

Replay::Replay(const Content& content, Mechanic rule, const Settings& settings)
    : rule_(rule),

      start_(lesson_game(content, rule, settings)),
      game_(start_),
      meshes_(std::make_shared<const LevelMeshes>(*game_.level())) {
  MechanicsUsed used(game_.rules(), game_.world());
  int last_wave = 0;
  std::optional<int> shown;
  int now = 0;
  const auto observe = [&] {
    used.observe(game_.world(), game_.events());
    ++now;
    if (!shown && has_event<event::WaveBegan>(game_.events())) last_wave = now;
    if (!shown && used.found().contains(rule)) shown = now;
  };
  const LevelFile& lesson = *game_.level();
  try {
    inputs_ = record_script(game_, {lesson.solution.text, lesson.file, lesson.solution.line}, observe);
  } catch (const std::runtime_error&) {
    last_wave = now = 0;  // A mod's lesson may have a faulty solution, and is then only shown at rest.
    shown.reset();
  }

  const int at = shown.value_or(now);
  inputs_.resize(at + tail_ticks);
  first_ = std::max({last_wave - lead_ticks, at - longest_lead_ticks, 0});
  for (std::size_t tick = 0; tick < first_; ++tick) play_tick(start_, inputs_[tick]);
  next_ = inputs_.size();
}

Feedback Replay::tick() {
  if (next_ == inputs_.size()) {
    next_ = first_;
    game_ = start_;
    scene_.emplace(game_.view(), meshes_);
    said_.clear();
  }
  play_tick(game_, inputs_[next_++]);
  for (const Sentence& sentence : being_said(game_.world()))
    said_ = spell_for(game_.view(), std::array{sentence.subject, sentence.verb, sentence.object});
  return scene_->observe(game_.view());
}

Frame Replay::compose(Pixels screen, float blend) const {
  Frame frame = scene_->compose(game_.view(), screen, blend);
  frame.labels.clear();
  if (!said_.empty()) frame.labels.push_back({{frame.hero_at + skyward * 0.8F, 0.7F}, said_});
  return frame;
}

}  // namespace rephrased
