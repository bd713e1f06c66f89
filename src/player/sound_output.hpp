// Sound on its way to the speaker.
#pragma once

#include "audio/mixer.hpp"
#include "content/content.hpp"
#include "jobs/job_queue.hpp"
#include "platform/speaker.hpp"
#include "scene/sound/cues.hpp"

namespace rephrased {

// A sound is synthesised on first use, which no frame should wait for.
class MixerWorker {
public:
  using Request = Feedback;
  using Reply = std::monostate;

  explicit MixerWorker(Mixer& mixer) : mixer_(&mixer) {}
  Reply run(const Feedback& feedback, const Cancellation& cancelled);

private:
  Mixer* mixer_;
};

class SoundOutput {
public:
  // `content` must outlive this.
  explicit SoundOutput(const Content& content);

  const Content& content() const { return *content_; }
  Speaker& speaker() { return speaker_; }
  const Speaker& speaker() const { return speaker_; }
  void play(const Feedback& feedback);

private:
  const Content* content_;
  Mixer mixer_;
  Speaker speaker_;
  JobQueue<MixerWorker> to_mixer_{RunOn::thread, mixer_};
};

}  // namespace rephrased
