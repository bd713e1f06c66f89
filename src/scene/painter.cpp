#include "scene/painter.hpp"

#include "game/lore/names.hpp"
#include "glyph/outline.hpp"
#include "language/meaning.hpp"

namespace rephrased {
namespace {

// Where a glyph is cut, on a rune's model.
Sketch face_of(Inking& out, const glm::mat4& stone) {
  return Sketch(out, stone * glm::vec4(0, 0, 0.1F, 1), stone[0], stone[1]).at({}, 0.345F);
}

}  // namespace

void Painter::piece(Batches& batches, const Piece& piece, const Instance& instance) const {
  Instance lit = instance;
  if (&batches != &frame.front.solids)
    lit.lamplight = lamplight.on(instance.transform * glm::vec4(piece.middle, 1));
  batches.add(piece.mesh, lit);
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

glm::mat4 Painter::toward_view(glm::vec3 at, float most_lean) const {
  const glm::vec3 right = frame.view.right;
  const float lean = std::clamp(std::asin(to_eye().y) / degree - 15, 0.0F, most_lean);
  return placed(at, {-lean, std::atan2(-right.z, right.x) / degree - 14, 0});
}

void Painter::rune(Stage& stage, WordId word, glm::vec3 at, RuneLook look) const {
  if (look.size < 0.02F) return;
  const Colour colour = colour_of(content(), word);
  const glm::mat4 where = toward_view(at) * placed({}, {-look.laid_back, 0, look.tilt}, glm::vec3(look.size));
  model(stage.solids, content().words.art_of(word).rune_model, {.transform = where, .glow = look.glow});

  const bool is_in_level = &stage == &frame.level;
  const float halo = clamp01((look.glow - 0.5F) / 0.6F);
  if (is_in_level) {
    shine(at + glm::vec3(where[2]) * 1.1F - skyward * 0.15F, 1.7F + 1.3F * look.glow, colour,
          look.size * look.glow * 0.9F);
    frame.bodies.push_back({at, look.size * 0.55F});
  }
  facing_camera(stage.glows, at - to_eye() * 0.4F * look.size)
      .dot({}, look.size * 1.15F, light(colour, 0.6F * halo));

  // A groove whose lower lip catches the sky, with light at the bottom of it.
  const Sketch face = face_of(is_in_level ? glows_at(at) : stage.glows, where);
  // The rim of the figure, since where a stroke lies in it tells one word from another.
  face.ring({}, 1.04F, 0.06F, {faded(colour, 0.22F)});
  glyph(face.at({0.025F, -0.06F}), word, 0.37F, {faded(hue(Hue::stone), 0.22F)});
  glyph(face, word, 0.37F, {rgb(0x14122b)});
  glyph(face, word, 0.7F, light(colour, 0.34F * look.glow));
  const Colour dead = rephrased::blend(hue(Hue::slate), colour, 0.4F);
  const Colour lit = rephrased::blend(colour, Colour{}, 0.38F + 0.3F * halo);
  // It is bolder in a wide view, where it would be a hairline.
  glyph(face, word, is_in_level ? std::clamp(span * 0.017F, 0.22F, 0.28F) : 0.21F,
        {rephrased::blend(dead, lit, clamp01(look.glow * 2.2F))});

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
  const glm::mat4 where = toward_view(at) * placed({}, {}, glm::vec3(0.66F));
  const Colour colour = colour_of(content(), word);
  model(
      frame.phantoms, content().words.art_of(word).rune_model,
      {.transform = where, .tint = faded(colour, 0.25F), .opacity = 0.8F + 0.12F * std::sin(seconds() * 2)});
  const Sketch face = face_of(frame.level.glows, where);
  glyph(face, word, 0.4F, {faded(hue(Hue::slate), 0.6F)});
  glyph(face, word, 0.18F, {rephrased::blend(colour, Colour{}, 0.5F)});
  frame.bodies.push_back({at, 0.36F});
}

void Painter::label(WordId word, Sphere about, float opacity, bool defined) const {
  if (opacity < 0.02F || !is_named(visit, word)) return;
  const bool has_note = defined && visit.settings().definitions;
  frame.labels.push_back({about, name_for(visit, word), has_note ? definition_for(visit, word) : "",
                          colour_of(content(), word), clamp01(opacity)});
}

}  // namespace rephrased
