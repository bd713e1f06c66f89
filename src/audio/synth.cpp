#include "audio/synth.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "base/enums.hpp"
#include "base/hash.hpp"
#include "base/plane.hpp"

namespace rephrased {
namespace {

constexpr float echo_seconds = 1.8F;

struct Partial {
  float ratio = 1;
  float gain = 0;
  float fading = 1;  // How many times as fast as the voice it dies away.
};

// In the order of Voice::Wave. Noise has none.
constexpr std::array<std::array<Partial, 4>, 3> timbres{{
    {{{1, 1}}},
    {{{1, 0.75F}, {2, 0.3F, 1.3F}, {3, 0.14F, 1.8F}, {4, 0.05F, 2.5F}}},
    {{{1, 0.75F}, {2.0F, 0.22F, 1.8F}, {3.01F, 0.12F, 3}, {5.4F, 0.06F, 6}}},
}};

std::size_t to_samples(float seconds) {
  return static_cast<std::size_t>(seconds * sample_rate);
}

// Calls `sample(level, turns per sample)` for each sample of a voice, and adds what it returns.
template <class Source>
void add_enveloped(std::span<float> out, const Voice& voice, float fading, Source sample) {
  const std::size_t rise = std::max<std::size_t>(to_samples(voice.attack), 1);
  const std::size_t fall = std::max<std::size_t>(to_samples(voice.decay / fading), 1);
  const double slide =
      std::pow(static_cast<double>(voice.glide), 1 / ((voice.attack + voice.decay) * sample_rate));
  double step = voice.hertz / sample_rate;
  for (std::size_t i = 0; i < rise + fall; ++i, step *= slide) {
    const bool rising = i < rise;
    const float t = rising ? static_cast<float>(i) / static_cast<float>(rise)
                           : 1 - static_cast<float>(i - rise) / static_cast<float>(fall);
    const float level = rising ? t * t * (3 - 2 * t) : t * t * t;
    out[to_samples(voice.start) + i] += voice.gain * level * sample(static_cast<float>(step));
  }
}

void add_tone(std::span<float> out, const Voice& voice) {
  for (const Partial& partial : timbres[index_of(voice.wave)]) {
    if (partial.gain == 0 || voice.hertz * partial.ratio > sample_rate * 0.3F) continue;
    float phase = 0;
    add_enveloped(out, voice, partial.fading, [&](float step) {
      phase += step * partial.ratio;
      phase -= std::floor(phase);
      return partial.gain * std::sin(2 * pi * phase);
    });
  }
}

// White noise through a band-pass filter, as loud at any pitch.
void add_noise(std::span<float> out, const Voice& voice) {
  Random random(to_samples(voice.start), static_cast<int>(voice.hertz));
  float low = 0;
  float band = 0;
  float softened = 0;
  add_enveloped(out, voice, 1, [&](float step) {
    const float cutoff = std::min(2 * pi * step, 0.9F);
    low += cutoff * band;
    band += cutoff * (random.around(1) - low - band);
    softened += cutoff * (band - softened);
    return softened * 1.6F / std::sqrt(cutoff);
  });
}

// Four dulled echoes of unrelated lengths, which blur into a room.
void add_echo(std::vector<float>& samples, float amount) {
  const std::vector<float> dry = samples;
  for (const float delay_seconds : {0.0617F, 0.0893F, 0.1279F, 0.1733F}) {
    std::vector<float> line(to_samples(delay_seconds));
    const float feedback = std::pow(0.002F, delay_seconds / echo_seconds);
    float dulled = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
      float& stored = line[i % line.size()];
      dulled += 0.35F * (stored - dulled);
      stored = dry[i] + dulled * feedback;
      samples[i] += dulled * amount * 0.3F;
    }
  }
}

}  // namespace

std::vector<float> synthesize(const SoundRecipe& recipe) {
  float seconds = recipe.loop;
  for (const Voice& voice : recipe.voices)
    seconds = std::max(seconds, voice.start + voice.attack + voice.decay);
  std::vector<float> samples(to_samples(seconds + (recipe.echo > 0 ? echo_seconds : 0) + 0.01F));
  for (const Voice& voice : recipe.voices)
    (voice.wave == Voice::Wave::noise ? add_noise : add_tone)(samples, voice);
  if (recipe.echo > 0) add_echo(samples, recipe.echo);

  if (const std::size_t loop = to_samples(recipe.loop); loop > 0) {
    for (std::size_t i = loop; i < samples.size(); ++i) samples[i % loop] += samples[i];
    samples.resize(loop);
  }
  return samples;
}

}  // namespace rephrased
