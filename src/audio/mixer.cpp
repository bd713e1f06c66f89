#include "audio/mixer.hpp"

#include <miniaudio.h>

#include <cmath>
#include <list>
#include <mutex>
#include <new>

#include "audio/synth.hpp"

namespace rephrased {
namespace {

constexpr std::size_t most_playing = 48;
constexpr ma_uint64 loop_fade_milliseconds = 1500;

// With settings as fixed as ours, miniaudio fails only for want of memory.
void require(ma_result result) {
  if (result != MA_SUCCESS) throw std::bad_alloc();
}

// miniaudio points into this, so it never moves.
class Playing {
public:
  Playing(ma_engine& engine, const std::vector<float>& samples) {
    require(ma_audio_buffer_ref_init(ma_format_f32, 1, samples.data(), samples.size(), &source_));
    source_.sampleRate = sample_rate;
    require(
        ma_sound_init_from_data_source(&engine, &source_, MA_SOUND_FLAG_NO_SPATIALIZATION, nullptr, &sound));
  }
  Playing(const Playing&) = delete;
  Playing& operator=(const Playing&) = delete;
  ~Playing() { ma_sound_uninit(&sound); }

  ma_sound sound{};

private:
  ma_audio_buffer_ref source_{};
};

}  // namespace

struct Mixer::Engine {
  std::map<std::string, std::vector<float>, std::less<>> bank;
  std::mutex mutex;
  ma_engine engine{};
  std::list<Playing> playing;
};

Mixer::Mixer(const SoundRecipes& recipes) : engine_(std::make_unique<Engine>()) {
  ma_engine_config config = ma_engine_config_init();
  config.noDevice = MA_TRUE;
  config.channels = channel_count;
  config.sampleRate = sample_rate;
  require(ma_engine_init(&config, &engine_->engine));
  for (const auto& [name, recipe] : recipes) {
    const std::vector<float>& samples = engine_->bank[name] = synthesize(recipe);
    if (recipe.loop == 0) continue;
    ma_sound& sound = engine_->playing.emplace_back(engine_->engine, samples).sound;
    ma_sound_set_looping(&sound, MA_TRUE);
    ma_sound_set_fade_in_milliseconds(&sound, 0, 1, loop_fade_milliseconds);
    ma_sound_start(&sound);
  }
}

Mixer::~Mixer() {
  engine_->playing.clear();
  ma_engine_uninit(&engine_->engine);
}

void Mixer::play(const Cue& cue) {
  const std::scoped_lock lock(engine_->mutex);
  engine_->playing.remove_if([](const Playing& playing) { return ma_sound_at_end(&playing.sound) != 0; });
  const auto samples = engine_->bank.find(cue.sound);
  if (samples == engine_->bank.end() || engine_->playing.size() >= most_playing) return;

  ma_sound& sound = engine_->playing.emplace_back(engine_->engine, samples->second).sound;
  ma_sound_set_pitch(&sound, std::exp2(cue.semitones / 12));
  ma_sound_set_volume(&sound, cue.gain);
  ma_sound_set_pan(&sound, cue.pan);
  const auto delay = static_cast<ma_uint64>(cue.delay * sample_rate);
  ma_sound_set_start_time_in_pcm_frames(&sound, ma_engine_get_time_in_pcm_frames(&engine_->engine) + delay);
  ma_sound_start(&sound);
}

void Mixer::mix(std::span<float> samples) {
  const std::scoped_lock lock(engine_->mutex);
  ma_engine_read_pcm_frames(&engine_->engine, samples.data(), samples.size() / channel_count, nullptr);
  for (float& sample : samples) sample = std::tanh(sample);  // Many cues at once bend, and never clip.
}

std::string to_wav(std::span<const float> samples) {
  struct Tape {
    std::string bytes;
    std::size_t place = 0;
  } tape;
  const auto write = [](ma_encoder* encoder, const void* bytes, std::size_t count, std::size_t* written) {
    Tape& out = *static_cast<Tape*>(encoder->pUserData);
    out.bytes.replace(out.place, count, static_cast<const char*>(bytes), count);
    out.place += * written = count;
    return MA_SUCCESS;
  };
  const auto seek = [](ma_encoder* encoder, ma_int64 offset, ma_seek_origin origin) {
    Tape& out = *static_cast<Tape*>(encoder->pUserData);
    out.place = (origin == ma_seek_origin_start ? 0 : out.place) + static_cast<std::size_t>(offset);
    return MA_SUCCESS;
  };
  std::vector<ma_int16> whole(samples.size());
  ma_pcm_f32_to_s16(whole.data(), samples.data(), samples.size(), ma_dither_mode_none);

  const ma_encoder_config config =
      ma_encoder_config_init(ma_encoding_format_wav, ma_format_s16, channel_count, sample_rate);
  ma_encoder encoder;
  require(ma_encoder_init(write, seek, &tape, &config, &encoder));
  ma_encoder_write_pcm_frames(&encoder, whole.data(), whole.size() / channel_count, nullptr);
  ma_encoder_uninit(&encoder);
  return tape.bytes;
}

}  // namespace rephrased
