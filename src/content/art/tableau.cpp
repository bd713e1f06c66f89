#include "content/art/tableau.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/art/art_files.hpp"
#include "content/words/words.hpp"

namespace rephrased {

namespace {

Tableau::Angles read_angles(const Value& table, const ModelRecipe& model) {
  std::vector<std::string_view> pieces;
  pieces.reserve(model.size());
  for (const PieceRecipe& recipe : model) pieces.push_back(recipe.piece.name);
  Tableau::Angles angles;
  for (const Value& entry : table.members()) {
    if (!find_name(entry.key(), pieces)) entry.fault(unknown_name("piece", entry.key(), pieces));
    angles[entry.key()] = read_vector(entry, {});
  }
  return angles;
}

glm::vec3 angles_of(const Tableau::Angles& angles, const Piece& piece) {
  // A piece such as "head_eyes" goes with the one that it is named after.
  glm::vec3 found{};
  for (const auto& [name, turn] : angles) {
    if (piece.name == name || piece.name.starts_with(name + "_")) found = turn;
  }
  return found;
}

}  // namespace

glm::mat4 Tableau::Figure::pose_of(const Piece& piece, float swing) const {
  return piece.posed(angles_of(pose, piece) + angles_of(sway, piece) * swing);
}

Tableau read_tableau(const Value& root, const Models& models, const Lexicon& lexicon) {
  static const ModelRecipe no_model;
  Tableau tableau{.light = root["light"].colour_or(rgb(0xffd98a))};
  for (const Value& table : root["figure"].required().items()) {
    const std::optional<std::string> model = read_reference(table["model"].required(), "model", models);
    const ModelRecipe& recipe = model ? models.at(*model) : no_model;
    tableau.figures.push_back({model.value_or(""),
                               placed(read_vector(table["at"], {}), read_vector(table["turn"], {}),
                                      glm::vec3(table["scale"].number_or(1, 0.02F, 10))),
                               table["light"].colour_or(tableau.light),
                               table["radiance"].number_or(0.5F, 0, 1), table["bob"].number_or(0, 0, 1),
                               read_angles(table["pose"], recipe), read_angles(table["sway"], recipe)});
  }
  for (const Value& table : root["rune"].items()) {
    if (const std::optional<WordId> word = read_word_name(table["word"].required(), lexicon))
      tableau.runes.push_back(
          {*word, read_vector(table["at"].required(), {}), table["size"].number_or(0.5F, 0.1F, 3)});
  }
  return tableau;
}

}  // namespace rephrased
