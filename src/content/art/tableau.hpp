// A memory's picture: models of light, posed on a small stage. x runs right, y up and z toward the viewer.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "content/toml/document.hpp"
#include "language/lexicon.hpp"
#include "mesh/model.hpp"

namespace rephrased {

struct Tableau {
  using Angles = std::map<std::string, glm::vec3, std::less<>>;  // By piece.

  struct Figure {
    std::string model;
    glm::mat4 where{1};
    Colour light;
    float radiance = 0;  // How far its own colours give way to its light.
    float bob = 0;
    Angles pose;
    Angles sway;

    // `swing` runs from -1 to 1.
    glm::mat4 pose_of(const Piece& piece, float swing) const;
  };
  struct Rune {
    WordId word = WordId::none;
    glm::vec3 at{};
    float size = 1;
  };

  std::vector<Figure> figures;
  std::vector<Rune> runes;
  Colour light;  // Of the stage.
};

Tableau read_tableau(const Value& root, const Models& models, const Lexicon& lexicon);

}  // namespace rephrased
