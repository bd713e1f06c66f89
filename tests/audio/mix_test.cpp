#include <ebur128.h>

#include <numeric>

#include "audio/mixer.hpp"
#include "base/text.hpp"
#include "scene/scene.hpp"
#include "support/test_game.hpp"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.c>  // NOLINT(bugprone-suspicious-include): it is its own header.

#include "support/scratch.hpp"

namespace rephrased {
namespace {

constexpr std::size_t frames_per_tick = sample_rate / ticks_per_second;

std::vector<float> mixed(Mixer& mixer, const Soundscape& scape, int ticks) {
  std::vector<float> samples(ticks * frames_per_tick * channel_count);
  for (std::size_t at = 0; at < samples.size(); at += frames_per_tick * channel_count) {
    mixer.sustain(scape);
    mixer.mix(std::span(samples).subspan(at, frames_per_tick * channel_count));
  }
  return samples;
}

double energy(std::span<const float> samples, std::size_t channel) {
  double sum = 0;
  for (std::size_t i = channel; i < samples.size(); i += channel_count) sum += samples[i] * samples[i];
  return sum;
}

class AMinuteOf : public testing::TestWithParam<const char*> {};

TEST_P(AMinuteOf, PlayIsNearMinus18LufsAndPeaksUnderMinus1) {
  TestGame s("1111111 1111111 111~111 111~111 111~111",
             fmt::format("place = '{}'\nthing = [{{noun = \"ROCK\", at = [5, 0]}}, {{noun = \"TREE\", at = "
                         "[5, 2]}}, {{noun = \"DOOR\", at = [1, 3]}}]",
                         GetParam()));
  Scene scene(s.game.view());
  Mixer mixer(shipped().sounds, shipped().banks);
  ebur128_state* meter = ebur128_init(channel_count, sample_rate, EBUR128_MODE_I | EBUR128_MODE_TRUE_PEAK);
  int ticks = 0;
  s.after_tick = [&] {
    const Feedback feedback = scene.observe(s.game.view());
    for (const Cue& cue : feedback.cues) mixer.play(cue);
    if (++ticks <= to_ticks(60))
      ebur128_add_frames_float(meter, mixed(mixer, feedback.soundscape, 1).data(), frames_per_tick);
  };
  s.play("wait 10; walk 2 1; say OPEN DOOR; wait 5; say FREEZE WATER; wait 5; say BURN TREE; walk 6 4");
  s.input.wait(to_ticks(60) - ticks);

  double loudness = 0;
  std::array<double, 2> peaks{};
  ebur128_loudness_global(meter, &loudness);
  for (const unsigned channel : {0U, 1U}) ebur128_true_peak(meter, channel, &peaks[channel]);
  ebur128_destroy(&meter);
  const double peak = 20 * std::log10(std::ranges::max(peaks));
  std::cout << GetParam() << ": " << loudness << " LUFS, " << peak << " dBTP\n";
  EXPECT_NEAR(loudness, -18, 3);
  EXPECT_LT(peak, -1);
}

INSTANTIATE_TEST_SUITE_P(Places, AMinuteOf,
                         testing::Values("shore", "lofts", "marsh", "orchard", "quay", "city", "square",
                                         "street", "dovecotes", "archive", "scriptorium", "gallery", "belfry",
                                         "palace", "memory"));

// A click is a bend in the wave that is sharper than any around it.
bool clicks_at(std::span<const float> samples, std::size_t seam, std::size_t stride) {
  const auto bend = [&](std::size_t at) {
    return std::abs(samples[(at - 1) * stride] - 2 * samples[at * stride] + samples[(at + 1) * stride]);
  };
  float around = 0.002F;
  for (std::size_t away = 2; away < 4000; ++away)
    around = std::max({around, bend(seam - away), bend(seam + away)});
  return std::max(bend(seam - 1), bend(seam)) > around;
}

// An Ogg file's length in frames, and its last 5,000 followed by its first.
std::pair<int, std::vector<float>> seam_of(const Path& file) {
  constexpr int half = 5000 * channel_count;
  stb_vorbis* ogg = stb_vorbis_open_filename(to_text(file).c_str(), nullptr, nullptr);
  const unsigned frames = stb_vorbis_stream_length_in_samples(ogg);
  std::vector<float> samples(std::size_t{2} * half);
  stb_vorbis_get_samples_float_interleaved(ogg, channel_count, &samples[half], half);
  stb_vorbis_seek(ogg, frames - half / channel_count);
  stb_vorbis_get_samples_float_interleaved(ogg, channel_count, samples.data(), half);
  stb_vorbis_close(ogg);
  return {frames, samples};
}

TEST(Loops, NoRecipeClicksAtItsSeam) {
  int loops = 0;
  for (const auto& [name, recipe] : shipped().sounds) {
    if (recipe.loop == 0) continue;
    ++loops;
    std::vector<float> samples = synthesize(recipe);
    std::rotate(samples.begin(), samples.end() - 5000, samples.end());
    EXPECT_FALSE(clicks_at(samples, 5000, 1)) << name;
  }
  EXPECT_GE(loops, 12);
}

TEST(Loops, EachScoreLastsTwoMinutesInLayersOfOneLengthWithNoClick) {
  for (const auto& [name, place] : shipped().places) {
    if (name == "memory") continue;
    std::set<int> lengths;
    for (int layer = 1; layer <= score_layers + (place.tune == 0 ? 0 : 1); ++layer) {
      const std::string bank = fmt::format("{}.{}", place.score, layer > score_layers ? place.tune : layer);
      ASSERT_TRUE(shipped().banks.contains(bank)) << bank << " is missing: run scripts/banks";
      const auto [frames, around_seam] = seam_of(shipped().banks.at(bank));
      lengths.insert(frames);
      EXPECT_FALSE(clicks_at(around_seam, 5000, channel_count)) << bank;
    }
    EXPECT_THAT(lengths, ElementsAre(testing::Ge(120 * sample_rate))) << name;
  }
}

TEST(Loops, EachRegionHasATuneAndAnAmbienceOfItsOwnAndTheMemoriesAndTheEndingHaveMusic) {
  std::set<std::pair<std::string, int>> tunes;
  std::set<std::vector<std::string>> ambiences;
  for (const Chapter& chapter : shipped().campaign.chapters) {
    const Place& place = shipped().places.at(chapter.district->place);
    EXPECT_TRUE(place.tune != 0 && tunes.emplace(place.score, place.tune).second) << chapter.district->id;
    EXPECT_TRUE(ambiences.insert(place.ambience).second) << chapter.district->id;
  }
  for (const char* bank : {"memory.1", "ending.1"})
    EXPECT_FALSE(clicks_at(seam_of(shipped().banks.at(bank)).second, 5000, channel_count)) << bank;
}

TEST(Mixer, ASoundComesFromItsSideAndFadesWithDistance) {
  const auto heard = [](glm::vec3 at, Volumes volumes = {}) {
    Mixer mixer(shipped().sounds, shipped().banks);
    mixer.sustain({.volumes = volumes});
    mixer.play({.sound = "thud", .at = at});
    const std::vector<float> samples = mixed(mixer, {.volumes = volumes}, 20);
    return std::pair(energy(samples, 0), energy(samples, 1));
  };
  const auto [left, right] = heard({5, 0, -2});
  EXPECT_GT(right, left * 2);
  EXPECT_LT(heard({20, 0, -8}).second, right / 2);
  EXPECT_EQ(heard({50, 0, 0}).second, 0);
  EXPECT_EQ(heard({5, 0, -2}, {.is_mono = true}).first, heard({5, 0, -2}, {.is_mono = true}).second);
  EXPECT_EQ(heard({5, 0, -2}, {{0, 1, 0}}).second, right);
  EXPECT_EQ(heard({5, 0, -2}, {{1, 0, 1}}).second, 0);
}

TEST(Mixer, ADroneFadesAwayOnceItIsNoLongerAskedForAndABrokenBankIsSilent) {
  const Banks banks{{"broken", project_folder() / "README.md"}};
  Mixer mixer(shipped().sounds, banks);
  EXPECT_GT(energy(mixed(mixer, {.drones = {{"loop.fire"}, {"broken"}, {"missing"}}}, 60), 0), 1);
  mixed(mixer, {.drones = {{"broken"}}}, 60);
  EXPECT_EQ(energy(mixed(mixer, {.drones = {{"broken"}}}, 10), 0), 0);
}

TEST(SoundscapeBuilder, TheScoreGainsALayerWithEachSentenceThatWorksAndTheLastOnWinning) {
  TestGame s(meadow, "thing = [{noun = 'ROCK', at = [3, 1]}]");
  SoundscapeBuilder soundscape;
  s.after_tick = [&] { soundscape.observe(s.game.view()); };
  std::vector<int> layers;
  for (const char* step :
       {"say BURN ROCK", "say WET ROCK", "say FREEZE ROCK", "say FLOAT ROCK", "walk 6 4"}) {
    s.play(step);
    layers.push_back(soundscape.layers());
  }
  EXPECT_THAT(layers, ElementsAre(1, 2, 3, 3, 4));
}

TEST(Cues, EveryEventAndNoticeHasASound) {
  TestGame s(meadow,
             "thing = [{noun = 'ROCK', at = [3, 1]}]\nstone = [{word = 'ROCK', at = [1, 1]}]\nplate = [{at = "
             "[2, 2]}]\ngate = [{at = [4, 2], links = [[2, 2]]}]\naside = [{id = 'a', words = ['ROCK', "
             "'WET'], text = 'b'}]");
  const auto expect_heard = [](const Feedback& feedback, const std::string& what) {
    EXPECT_THAT(feedback.cues, testing::Not(IsEmpty())) << what;
    for (const Cue& cue : feedback.cues) EXPECT_TRUE(shipped().sounds.contains(cue.sound)) << cue.sound;
  };
  const auto raise = [&](auto event) {
    if constexpr (requires { event.thing; }) event.thing = ThingId{0};
    if constexpr (requires { event.verb; }) event.verb = word("FLOAT");
    if constexpr (requires { event.word.word; }) event.word.word = word("FLOAT");
    expect_heard(feedback_for(s.game.view(), std::array{Event(event)}, {}, false), typeid(event).name());
  };
  [&]<class... Kinds>(std::variant<Kinds...>) { (raise(Kinds{}), ...); }(Event{});
  for (std::size_t kind = 0; kind < enum_count<Notice::Kind>(); ++kind) {
    if (static_cast<Notice::Kind>(kind) == Notice::Kind::region_crossed)
      continue;  // It is not to be noticed.
    const Notice notice{static_cast<Notice::Kind>(kind), word("FLOAT"), stroke("spoke.N")};
    expect_heard(feedback_for(s.game.view(), {}, std::array{notice}, false), fmt::format("notice {}", kind));
  }
}

}  // namespace
}  // namespace rephrased
