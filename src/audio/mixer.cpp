#include "audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <list>
#include <mutex>
#include <utility>

#include "audio/source.hpp"
#include "base/enums.hpp"

namespace rephrased {

namespace {

constexpr std::size_t most_playing = 48;
constexpr float ceiling = 0.79F;
constexpr float full_loudness_within = 6;  // Metres.

// The balance of the mix, by bus: what puts a minute of play near -18 LUFS.
constexpr std::array<float, 3> bus_trims{1.65F, 1, 1.2F};

constexpr ma_uint64 fade_frames(Bus bus) {
  return bus == Bus::music ? 3 * sample_rate : sample_rate * 3 / 4;
}

void locate(ma_sound& sound, glm::vec3 at, float reach) {
  ma_sound_set_spatialization_enabled(&sound, MA_TRUE);
  ma_sound_set_attenuation_model(&sound, ma_attenuation_model_linear);
  ma_sound_set_min_distance(&sound, full_loudness_within);
  ma_sound_set_max_distance(&sound, reach);
  ma_sound_set_doppler_factor(&sound, 0);
  ma_sound_set_position(&sound, at.x, at.y, at.z);
}

}  // namespace

struct Mixer::Engine {
  struct Held {
    std::unique_ptr<std::vector<float>>
        samples;  // Loops are long and many, so each is kept only while it plays.
    std::unique_ptr<Source> source;
    Bus bus = Bus::music;
    float reach = 0;
    float gain = 0;
    ma_uint64 named_at = 0;
  };

  const SoundRecipes& recipes;
  const Banks& banks;
  std::map<std::string, std::vector<float>, std::less<>> synthesised;

  std::mutex mutex;  // Guards all below.
  ma_engine engine{};
  std::array<ma_sound_group, enum_names<Bus>.size()> buses{};
  std::list<Source> playing;
  std::map<std::string, Held, std::less<>> held;
  bool is_mono = false;

  ma_uint64 now() const { return ma_engine_get_time_in_pcm_frames(&engine); }

  // On first use, which takes a moment, so never with the lock held.
  const std::vector<float>* samples_of(const std::string& name) {
    const auto recipe = recipes.find(name);
    if (recipe == recipes.end()) return nullptr;
    const auto [samples, is_new] = synthesised.try_emplace(name);
    if (is_new) samples->second = synthesize(recipe->second);
    return &samples->second;
  }

  Held open(const std::string& name) {
    if (const auto recipe = recipes.find(name); recipe != recipes.end()) {
      auto samples = std::make_unique<std::vector<float>>(synthesize(recipe->second));
      auto source = std::make_unique<Source>(engine, buses[index_of(recipe->second.bus)], *samples);
      return {std::move(samples), std::move(source), recipe->second.bus, recipe->second.reach};
    }
    Faults plays_as_silence;
    const auto bank = banks.find(name);
    std::optional<std::string> ogg =
        bank == banks.end() ? std::nullopt : read_file(bank->second, plays_as_silence);
    return {nullptr,
            std::make_unique<Source>(engine, buses[index_of(Bus::music)], std::move(ogg).value_or(""))};
  }

  static void fade(Held& drone, float gain) {
    if (std::exchange(drone.gain, gain) != gain)
      ma_sound_set_fade_in_pcm_frames(&drone.source->sound, -1, gain, fade_frames(drone.bus));
  }

  void keep(const Drone& drone) {
    Held& kept = held.at(drone.sound);
    ma_sound& sound = kept.source->sound;
    if (ma_sound_is_looping(&sound) == 0) {
      ma_sound_set_looping(&sound, MA_TRUE);
      ma_sound_set_fade_in_pcm_frames(&sound, 0, 0, 1);
      ma_sound_start(&sound);
    }
    kept.named_at = now();
    if (drone.at) locate(sound, *drone.at, kept.reach);
    fade(kept, drone.gain);
  }
};

Mixer::Mixer(const SoundRecipes& recipes, const Banks& banks) : engine_(new Engine{recipes, banks}) {
  ma_engine_config config = ma_engine_config_init();
  config.noDevice = MA_TRUE;
  config.channels = channel_count;
  config.sampleRate = sample_rate;
  require(ma_engine_init(&config, &engine_->engine));
  for (ma_sound_group& bus : engine_->buses)
    require(ma_sound_group_init(&engine_->engine, MA_SOUND_FLAG_NO_SPATIALIZATION | MA_SOUND_FLAG_NO_PITCH,
                                nullptr, &bus));
}

Mixer::~Mixer() {
  engine_->playing.clear();
  engine_->held.clear();
  for (ma_sound_group& bus : engine_->buses) ma_sound_group_uninit(&bus);
  ma_engine_uninit(&engine_->engine);
}

void Mixer::play(const Cue& cue) {
  const std::vector<float>* samples = engine_->samples_of(cue.sound);
  const std::scoped_lock lock(engine_->mutex);
  engine_->playing.remove_if([](const Source& source) { return ma_sound_at_end(&source.sound) != 0; });
  if (samples == nullptr || engine_->playing.size() >= most_playing) return;

  const SoundRecipe& recipe = engine_->recipes.at(cue.sound);
  ma_sound& sound =
      engine_->playing.emplace_back(engine_->engine, engine_->buses[index_of(recipe.bus)], *samples).sound;
  ma_sound_set_pitch(&sound, std::exp2(cue.semitones / 12));
  ma_sound_set_volume(&sound, cue.gain);
  if (cue.at) locate(sound, *cue.at, recipe.reach);
  ma_sound_set_start_time_in_pcm_frames(&sound,
                                        engine_->now() + static_cast<ma_uint64>(cue.delay * sample_rate));
  ma_sound_start(&sound);
}

void Mixer::sustain(const Soundscape& scape) {
  std::vector<Drone> drones = scape.drones;
  for (const auto& [name, recipe] : engine_->recipes) {
    if (recipe.is_everywhere) drones.push_back({name});
  }
  // Only this thread adds to the drones, so it may look without the lock.
  std::map<std::string, Engine::Held, std::less<>> opened;
  for (const Drone& drone : drones) {
    if (!engine_->held.contains(drone.sound)) opened.try_emplace(drone.sound, engine_->open(drone.sound));
  }

  const std::scoped_lock lock(engine_->mutex);
  engine_->held.merge(opened);
  for (const Drone& drone : drones) engine_->keep(drone);
  for (auto& [name, kept] : engine_->held) {
    if (std::ranges::count(drones, name, &Drone::sound) == 0) Engine::fade(kept, 0);
  }
  std::erase_if(engine_->held, [this](const auto& entry) {
    return engine_->now() > entry.second.named_at + fade_frames(Bus::music);
  });

  ma_engine_listener_set_position(&engine_->engine, 0, scape.ear.x, scape.ear.y, scape.ear.z);
  ma_engine_listener_set_direction(&engine_->engine, 0, scape.ahead.x, scape.ahead.y, scape.ahead.z);
  for (std::size_t i = 0; i < bus_trims.size(); ++i)
    ma_sound_group_set_volume(&engine_->buses[i], bus_trims[i] * scape.volumes.buses[i]);
  engine_->is_mono = scape.volumes.is_mono;
}

void Mixer::mix(std::span<float> samples) {
  const std::scoped_lock lock(engine_->mutex);
  ma_engine_read_pcm_frames(&engine_->engine, samples.data(), samples.size() / channel_count, nullptr);
  for (std::size_t i = 1; engine_->is_mono && i < samples.size(); i += 2)
    samples[i] = samples[i - 1] = (samples[i] + samples[i - 1]) / 2;

  // Many cues at once bend toward the ceiling, and never clip. What is under half of it is untouched.
  constexpr float knee = ceiling / 2;
  for (float& sample : samples) {
    if (std::abs(sample) > knee)
      sample = std::copysign(knee + knee * std::tanh(std::abs(sample) / knee - 1), sample);
  }
}

}  // namespace rephrased
