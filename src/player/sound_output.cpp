#include "player/sound_output.hpp"

#include "audio/synth.hpp"

namespace rephrased {

MixerWorker::Reply MixerWorker::run(const Feedback& feedback, const Cancellation& /*cancelled*/) {
  for (const Cue& cue : feedback.cues) mixer_->play(cue);
  mixer_->sustain(feedback.soundscape);
  return {};
}

SoundOutput::SoundOutput(const Content& content)
    : content_(&content),
      mixer_(content.sounds, content.banks),
      speaker_(sample_rate, channel_count, [this](std::span<float> samples) { mixer_.mix(samples); }) {}

// Only the latest soundscape matters, but every cue does.
void SoundOutput::play(const Feedback& feedback) {
  if (speaker_.is_heard()) to_mixer_.send(feedback, feedback.cues.empty() ? "soundscape" : "");
  to_mixer_.take_replies();
}

}  // namespace rephrased
