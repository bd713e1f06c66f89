#include "cli/recorder.hpp"

#include "audio/synth.hpp"
#include "audio/wav.hpp"
#include "player/display.hpp"

namespace rephrased {
namespace {

constexpr std::size_t samples_per_tick = sample_rate / ticks_per_second * channel_count;
constexpr std::size_t longest_sound_minutes = 10;
constexpr std::size_t most_samples = longest_sound_minutes * 60 * ticks_per_second * samples_per_tick;

}  // namespace

Recorder::Recorder(const Game& game, Typesetter& typesetter, const Request& request)
    : game_(&game),
      request_(&request),
      quality_(quality_for(request.quality, game.settings())),
      screen_(game, typesetter, request.size) {}

void Recorder::observe() {
  const Feedback feedback = screen_.observe();
  if (request_->wav.empty() || samples_.size() > most_samples) return;
  if (std::exchange(heard_, &game_->content()) != heard_) mixer_.emplace(heard_->sounds, heard_->banks);
  mixer_->sustain(feedback.soundscape);
  for (const Cue& cue : feedback.cues) mixer_->play(cue);
  samples_.resize(samples_.size() + samples_per_tick);
  mixer_->mix(std::span(samples_).last(samples_per_tick));
}

std::optional<std::string> Recorder::take_shot(const std::string& file) {
  try {
    if (!renderer_) renderer_.emplace(quality_);
    const Frame frame = screen_.compose();
    std::string png = renderer_->render(frame, request_->size);
    if (request_->take_picture) return request_->take_picture(std::move(png));
    const std::optional<Fault> fault = write_file(to_path(file), png);
    return fault ? std::optional(fmt::format("{}: {}", file, fault->cause)) : std::nullopt;
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

std::optional<Fault> Recorder::save_sound() const {
  if (request_->wav.empty()) return std::nullopt;
  if (samples_.size() > most_samples)
    return Fault{request_->wav, 1,
                 fmt::format("the sound is over the limit of {} minutes", longest_sound_minutes)};
  return write_file(to_path(request_->wav), to_wav(samples_));
}

}  // namespace rephrased
