#include "scene/region/horizon_figure.hpp"

#include <algorithm>

namespace rephrased {

namespace {

// The law that stops time in the finale, as it stands there at first.
std::vector<WordId> her_sentence(const Content& content) {
  const Level& finale = content.campaign.finale()->level;
  const std::optional<WordId> time = noun_with(content.words.lexicon, Trait::bodiless);
  const auto slot = std::ranges::find(finale.slots, time.value(), &Slot::word);
  if (!finale.is_ending || slot == finale.slots.end() || slot + 1 == finale.slots.end() ||
      slot[1].word == WordId::none)
    return {};
  return {slot[0].word, slot[1].word};
}

Inking picture_of(const Model& model, const Palette& palette) {
  Mesh mesh;
  append(mesh, model, placed({}, {6, -18, 0}));
  std::vector<std::span<const Vertex, 3>> faces;
  float top = 1;
  for (std::size_t i = 0; i < mesh.size(); i += 3) {
    if (mesh[i].normal.z > -0.2F) faces.emplace_back(&mesh[i], 3);
    top = std::max(top, mesh[i].position.y);
  }
  std::ranges::stable_sort(
      faces, {}, [](auto face) { return face[0].position.z + face[1].position.z + face[2].position.z; });
  const Colour far = blend(palette[Hue::haze], palette[Hue::sea], 0.42F);
  Inking picture;
  for (const auto face : faces) {
    for (const Vertex& corner : face) {
      const Colour own = shaded(corner.colour, 0.8F - 0.25F * corner.normal.x);
      const glm::vec3 at = corner.position / top;
      picture.push_back(
          {{at.x, at.y, 0}, {}, faded(blend(far, own, corner.glow > 0.5F ? 0.85F : 0.4F), smooth(at.y * 5))});
    }
  }
  return picture;
}

}  // namespace

HorizonFigure::HorizonFigure(const VisitView& visit, const ModelKit& models) {
  const Campaign& campaign = visit.content().campaign;
  const SharedLevel region = campaign.district_of(*visit.level());
  if (!region || !region->is_region ||
      (region != visit.level() && visit.level() != campaign.levels.front().level))
    return;
  sentence_ = her_sentence(visit.content());
  if (!sentence_.empty() && campaign.act_of(*visit.level()) != campaign.act_of(*campaign.finale()))
    picture_ = picture_of(models["horizon_archive"], visit.place().palette);
  if (visit.campaign_progress().has_ended()) sentence_.clear();
}

void HorizonFigure::draw(const Painter& painter) const {
  const View& view = painter.frame.view;
  const float opacity = smooth((0.85F - painter.to_eye().y) * 8);  // Not from overhead.
  if (painter.visit.is_at_title() || opacity == 0) return;
  const glm::vec3 foot = view.pick({0.14F, 0.62F}, {1, 1}, sea_level + 0.15F);
  const float size = painter.span * 0.27F;
  const glm::vec3 right = view.right * size;
  const glm::vec3 up = glm::cross(skyward, view.right) * (size / painter.to_eye().y);
  Inking& out = painter.frame.level.glows;
  for (InkVertex vertex : picture_) {
    vertex.position = foot + right * vertex.position.x + up * vertex.position.y;
    vertex.colour = faded(vertex.colour, opacity);
    out.push_back(vertex);
  }
  for (std::size_t i = 0; i < sentence_.size(); ++i) {
    const Sketch face =
        Sketch(out, foot, right, up)
            .at({0.36F * static_cast<float>(i) - 0.18F, picture_.empty() ? 0.7F : 1.17F}, 0.125F);
    const Colour colour = colour_of(painter.content(), sentence_[i]);
    face.dot({}, 2.4F, light(colour, opacity * (0.5F + 0.1F * std::sin(painter.seconds()))));
    face.dot({}, 1.3F, {faded(painter.hue(Hue::slate), 0.6F * opacity)});
    face.ring({}, 1.3F, 0.08F, {faded(colour, 0.8F * opacity)});
    painter.glyph(face, sentence_[i], 0.2F, {faded(blend(colour, Colour{}, 0.4F), opacity)});
  }
}

}  // namespace rephrased
