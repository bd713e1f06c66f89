#include <regex>
#include <set>

#include "audio/mixer.hpp"
#include "audio/synth.hpp"
#include "scene/drawing/orbital_figure.hpp"
#include "scene/sound/cues.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"
#include "world/sol/hand.hpp"

namespace rephrased {
namespace {

TEST(Feedback, EveryCueInTheCampaignHasARecipeAndTheMixNeverClips) {
  TestGame s(shipped().campaign.levels.front().level);
  Mixer mixer(shipped().sounds, shipped().banks);
  std::set<std::string> heard;
  std::vector<float> samples(sample_rate / ticks_per_second * channel_count);
  float peak = 0;
  s.after_tick = [&] {
    for (const Cue& cue : feedback_for(s.game.view(), s.game.events(), s.game.notices(), false).cues) {
      heard.insert(cue.sound);
      mixer.play(cue);
    }
    mixer.mix(samples);
    peak = std::max(peak, std::ranges::max(samples));
  };
  play_script(s.input, {text_of(project_folder() / "tests" / "replays" / "first-levels.txt")});
  for (const std::string& sound : heard) EXPECT_TRUE(shipped().sounds.contains(sound)) << sound;
  EXPECT_GT(heard.size(), 15);
  EXPECT_GT(peak, 0.1F);
  EXPECT_LT(peak, 1.0F);
}

TEST(Feedback, EachStrokeHasANoteAndALittleRumbleUnlessThatIsOff) {
  for (const bool rumble : {true, false}) {
    TestGame s;
    s.game.change_settings({.rumble = rumble});
    std::set<float> notes;
    float strongest = 0;
    s.play("tap E").after_tick = [&] {
      const Feedback feedback = feedback_for(s.game.view(), s.game.events(), s.game.notices(), false);
      for (const Cue& cue : feedback.cues) notes.insert(cue.semitones);
      strongest = std::max(strongest, feedback.rumble.strength);
    };
    s.play("tap pad.A; tap pad.A");
    EXPECT_TRUE(notes.contains(note_of(Board::floor, stroke("spoke.N"), 0)));
    EXPECT_TRUE(notes.contains(note_of(Board::floor, stroke("rim.N-NE"), 0)));
    EXPECT_EQ(strongest > 0, rumble);
  }
}

TEST(OrbitalFigure, StoredRunesStayPastTheUpperRightRimWithTheNewestInnermost) {
  const Tuning::Orbital& tuning = shipped().tuning.orbital;
  std::array<float, orbital_capacity> widths{};
  for (std::size_t rank = 0; rank < orbital_capacity; ++rank) {
    for (int tenth = 0; tenth < 600; ++tenth) {
      const Vec2 at = floor_orbit_point(tuning, rank, static_cast<float>(tenth) / 10);
      EXPECT_TRUE(length(at) > 1.1F && at.x > 0 && at.y > 0) << rank;
      widths[rank] = std::max(widths[rank], length(at - floor_orbit_point(tuning, rank, 0)));
    }
  }
  EXPECT_LT(widths[1], widths[2]);
  EXPECT_LT(widths[3], widths[4]);
}

TEST(Texts, EveryKeyThatTheCodeNamesHasAText) {
  const std::regex key(
      R"re("((prompt|remark|floor|tablet|menu|tutorial|memory|picker|word|blank)\.[a-z_]+)")re");
  int keys = 0;
  for (const char* folder : {"ui", "game"}) {
    for (const Path& path :
         std::filesystem::recursive_directory_iterator(project_folder() / "src" / folder)) {
      if (!path.has_extension()) continue;
      const std::string text = text_of(path);
      for (std::sregex_iterator i(text.begin(), text.end(), key); i != std::sregex_iterator(); ++i, ++keys)
        EXPECT_TRUE(shipped().texts.by_key.contains(i->str(1))) << i->str(1);
    }
  }
  EXPECT_GT(keys, 30);
  for (std::size_t use = 0; use < enum_names<Use>.size(); ++use) {
    if (!Offer{static_cast<Use>(use)}.is_refusal())
      EXPECT_TRUE(shipped().texts.by_key.contains(fmt::format("prompt.{}", enum_names<Use>[use])))
          << enum_names<Use>[use];
  }
  for (const std::string_view shrug : enum_names<Shrug>)
    EXPECT_TRUE(shipped().texts.by_key.contains(fmt::format("shrug.{}", shrug))) << shrug;
}

}  // namespace
}  // namespace rephrased
