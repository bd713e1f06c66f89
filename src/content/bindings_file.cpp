#include "content/bindings_file.hpp"

namespace rephrased {
namespace {

std::optional<Binding> read_binding(const Value& value, Action action) {
  const std::optional<std::string> text = value.text();
  if (!text) return std::nullopt;
  std::string cause;
  std::optional<Binding> binding = parse_binding(action, *text, cause);
  if (!binding) value.fault(cause);
  return binding;
}

LayerBindings read_layer(const Value& table, Layer name) {
  LayerBindings layer{name, table["priority"].required().integer(0, 100).value_or(0),
                      table["gated"].flag_or(false)};
  if (const Value passes = table["passes"]) {
    layer.passes.emplace();
    for (const Value& item : passes.items()) layer.passes->insert(item.choice_or(Action::nothing, "action"));
  }
  for (std::size_t action = 0; action < enum_names<Action>.size(); ++action) {
    for (const Value& item : table[enum_names<Action>[action]].items()) {
      if (auto binding = read_binding(item, static_cast<Action>(action)))
        layer.bindings.push_back(std::move(*binding));
    }
  }
  return layer;
}

}  // namespace

std::vector<LayerBindings> read_bindings(const Value& root) {
  std::vector<LayerBindings> layers;
  for (std::size_t i = 0; i < enum_names<Layer>.size(); ++i) {
    const Value table = root[enum_names<Layer>[i]];
    // A mod's file from 1.0.0 has no such layer, nor a button that leads to it.
    if (static_cast<Layer>(i) == Layer::looking ? table : table.required())
      layers.push_back(read_layer(table, static_cast<Layer>(i)));
  }
  return layers;
}

}  // namespace rephrased
