// The models in one palette's colours. Each is built from its recipe when it is first wanted.
#pragma once

#include <map>
#include <string>

#include "frame/palette.hpp"
#include "mesh/model.hpp"

namespace rephrased {

class ModelKit {
public:
  // Both must outlive this.
  ModelKit(const Models& recipes, const Palette& palette) : recipes_(&recipes), palette_(&palette) {}

  // There must be a recipe of that name.
  const Model& operator[](std::string_view name) const;
  const ModelRecipe& recipe_of(const std::string& name) const { return recipes_->at(name); }

private:
  const Models* recipes_;
  const Palette* palette_;
  mutable std::map<std::string, Model, std::less<>> built_;
};

}  // namespace rephrased
