#include "scene/painter.hpp"

#include "glyph/outline.hpp"
#include "language/meaning.hpp"

namespace rephrased {

void Painter::piece(Batches& batches, const Piece& piece, const Instance& instance) const {
  batches.add(piece.mesh, instance);
  const glm::vec4 brow(piece.middle.x, (piece.middle.y + piece.top) / 2 + 0.1F, piece.middle.z, 1);
  if (&batches != &frame.front.solids && is_hidden(instance.transform * brow))
    frame.veiled.add(piece.mesh, instance);
}

void Painter::model(Batches& batches, std::string_view name, const Instance& instance) const {
  for (const Piece& each : models[name]) {
    if (!each.shows({})) continue;
    Instance posed = instance;
    if (each.animation) posed.transform *= each.animation->at(seconds());
    piece(batches, each, posed);
  }
}

void Painter::glyph(const Sketch& sketch, WordId word, float width, Ink ink) const {
  const Board board = visit.level()->board;
  for (std::vector<Vec2>& path : outline_of(board, content().words.patterns(board).of(word))) {
    // At this size, half of a curve's points are enough.
    const std::size_t half = path.size() / 2;
    for (std::size_t i = 1; i <= half && path.size() % 2 == 1; ++i) path[i] = path[2 * i];
    sketch.path(std::span(path).first(path.size() % 2 == 1 ? half + 1 : path.size()), width, ink);
  }
}

void Painter::rune(Stage& stage, WordId word, glm::vec3 at, RuneLook look) const {
  if (look.size < 0.02F) return;
  const View& view = frame.view;

  const Colour colour = colour_of(content(), word);

  // Turned a little aside, so that its thickness shows.
  const glm::mat4 facing =
      glm::mat4(glm::mat3(view.right, view.up, to_eye())) * placed({}, {8, 14, look.tilt});
  const glm::mat4 where = placed(at, {}, glm::vec3(look.size)) * facing;
  model(stage.solids, content().words.art_of(word).rune_model,
        {.transform = where, .glow = 0.15F + look.glow});

  if (&stage == &frame.level)
    shine(at + to_eye() * 0.3F, 1.6F + 1.4F * look.glow, colour, look.size * look.glow * 1.5F);
  const float halo = std::max(look.glow - 0.3F, 0.0F);
  facing_camera(stage.glows, at - to_eye() * 0.25F * look.size)
      .dot({}, look.size * (0.85F + 0.5F * halo), light(colour, 0.85F * halo));
  const Sketch face = Sketch(&stage == &frame.level ? glows_at(at) : stage.glows,
                             where * glm::vec4(0, 0, 0.1F, 1), where[0], where[1])
                          .at({}, 0.31F);
  glyph(face, word, 0.62F, light(colour, 0.4F * look.glow));
  const Colour dead = rephrased::blend(hue(Hue::slate), colour, 0.4F);
  const Colour lit = rephrased::blend(colour, Colour{}, 0.7F * halo);
  glyph(face, word, 0.18F, {rephrased::blend(dead, lit, clamp01(look.glow * 2.2F))});

  // A redefined rune wears its stand-in's glyph as a ghost.
  const WordId meaning = visit.rules().lexicon.is_verb(word)
                             ? meaning_of(visit.rules().lexicon, visit.world().laws, word)
                             : word;
  if (meaning == word) return;
  const Sketch ghost = face.at({1.35F, 1.35F + 0.1F * std::sin(seconds() * 2)}, 0.8F);
  ghost.dot({}, 1.5F, {faded(hue(Hue::ice), 0.85F)});
  glyph(ghost, meaning, 0.2F, {hue(Hue::slate)});
}

void Painter::ghost(WordId word, glm::vec3 at) const {
  const Sketch face = facing_camera(frame.level.glows, at).at({}, 0.22F);
  face.dot({}, 1.55F, {faded(hue(Hue::slate), 0.45F)});
  for (int dash = 0; dash < 8; ++dash)
    face.arc({}, 1.55F, 45 * static_cast<float>(dash), 45 * static_cast<float>(dash) + 24, 0.12F, {Colour{}});
  glyph(face, word, 0.17F, {colour_of(content(), word)});
}

void Painter::label(WordId word, glm::vec3 at, float opacity, bool defined) const {
  if (opacity < 0.02F) return;
  const Words& words = content().words;
  const bool has_note = defined && visit.settings().definitions;
  frame.labels.push_back({at, words.name_of(word), has_note ? words.art_of(word).definition : "",
                          colour_of(content(), word), clamp01(opacity)});
}

}  // namespace rephrased
