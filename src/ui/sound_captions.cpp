#include "ui/sound_captions.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "frame/easing.hpp"

namespace rephrased {

namespace {

constexpr int caption_ticks = to_ticks(3);
constexpr std::size_t most_captions = 3;

}  // namespace

void SoundCaptions::add(const Texts& texts, std::string sound, std::optional<glm::vec3> at,
                        const Soundscape& scape) {
  std::ranges::replace(sound, '.', '_');
  const std::string text =
      texts.or_else("sound." + sound, texts.or_else("sound." + sound.substr(0, sound.find('_')), ""));
  if (text.empty()) return;
  const float across = glm::dot(at.value_or(scape.ear) - scape.ear, glm::cross(scape.ahead, {0, 1, 0}));
  std::erase_if(lines_, [&text](const Line& line) { return line.text == text; });
  if (lines_.size() == most_captions) lines_.erase(lines_.begin());
  lines_.push_back({text, static_cast<int>(across > 2) - static_cast<int>(across < -2)});
}

void SoundCaptions::hear(const VisitView& visit, std::span<const Cue> cues, const Soundscape& scape) {
  for (Line& line : lines_) ++line.age;
  std::erase_if(lines_, [](const Line& line) { return line.age > caption_ticks; });
  std::vector<std::string> droning;
  if (visit.settings().captions && !visit.in<MenuMode>()) {
    for (const Cue& cue : cues) add(visit.content().texts, cue.sound, cue.at, scape);
    for (const Drone& drone : scape.drones) {
      if (drone.gain == 0) continue;
      if (std::ranges::count(droning_, drone.sound) == 0)
        add(visit.content().texts, drone.sound, drone.at, scape);
      droning.push_back(drone.sound);
    }
  }
  droning_ = std::move(droning);
}

void SoundCaptions::draw(const Page& page) const {
  Vec2 at{page.size.x - 16, page.size.y - 90};
  for (const Line& line : lines_) {
    const float opacity = swell(static_cast<float>(line.age), -6, 8, caption_ticks, 20);
    const float width = page.width(line.text, plain(18)) + 44;
    page.panel({at - Vec2{width, 15}, at + Vec2{0, 15}}, opacity);
    page.write(line.text, at - Vec2{width / 2, 0}, plain(18, faded(paper, opacity)));
    const auto side = static_cast<float>(line.side);
    const Vec2 tip = at + Vec2{(side - 1) * width / 2 - side * 8, 0};
    for (const float wing : {-5.0F, 5.0F})
      page.sketch.line(tip + Vec2{-side * 6, wing}, tip, 2.4F, {faded(paper, opacity * side * side)});
    at.y -= 36;
  }
}

}  // namespace rephrased
