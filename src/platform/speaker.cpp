#include "platform/speaker.hpp"

#include <SDL3/SDL.h>

namespace rephrased {

Speaker::Speaker(int rate, int channels, Source source)
    : rate_(rate), channels_(channels), source_(std::move(source)) {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO)) open();
}

void Speaker::open() {
  if (is_heard()) return;
  const auto fill = [](void* self, SDL_AudioStream* stream, int bytes, int /*total*/) {
    Speaker& speaker = *static_cast<Speaker*>(self);
    speaker.samples_.resize(static_cast<std::size_t>(bytes) / sizeof(float));
    speaker.source_(speaker.samples_);
    SDL_PutAudioStreamData(stream, speaker.samples_.data(), bytes);
  };
  const SDL_AudioSpec format{SDL_AUDIO_F32, channels_, rate_};
  stream_ = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &format, fill, this);
  if (is_heard()) SDL_ResumeAudioStreamDevice(stream_);
}

void Speaker::hush(bool is_hushed) {
  if (is_heard() && is_hushed != SDL_AudioStreamDevicePaused(stream_))
    (is_hushed ? SDL_PauseAudioStreamDevice : SDL_ResumeAudioStreamDevice)(stream_);
}

Speaker::~Speaker() {
  SDL_DestroyAudioStream(stream_);
}

}  // namespace rephrased
