#include "content/words/device_file.hpp"

#include <algorithm>

#include "base/ticks.hpp"
#include "content/art/art_files.hpp"
#include "world/world.hpp"

namespace rephrased {

namespace {

DeviceState read_state(const Value& table, const Lexicon& lexicon, Names state_names) {
  DeviceState state;
  for (const Value& exit : table["on"].members()) {
    const std::optional<WordId> verb = lexicon.find(exit.key());
    const std::optional<std::size_t> next = exit.one_of("state", state_names);
    if (!verb || !lexicon.is_verb(*verb)) exit.fault(unknown_name("verb", exit.key(), lexicon.names()));
    if (verb && next) state.on_verb.emplace_back(*verb, static_cast<int>(*next));
  }
  state.after = ceil_div(to_ticks(table["after"].number_or(0, 0, 600)), ticks_per_beat);
  state.awaits = to_lower(trim(table["awaits"].text_or("")));
  state.gives = read_word_name(table["gives"], lexicon).value_or(WordId::none);
  state.refines = read_word_name(table["refines"], lexicon).value_or(WordId::none);
  state.satisfies = table["satisfies"].flag_or(false);
  if (table["refines"]) table["gives"].required();
  return state;
}

}  // namespace

DeviceKind read_device(const Value& root, const Lexicon& lexicon, const Models& models) {
  DeviceKind kind{read_reference(root["model"], "model", models).value_or("")};
  const std::vector<Value> tables = root["state"].required().items();
  std::vector<std::string> names;
  for (const Value& table : tables) {
    names.push_back(to_lower(trim(table["name"].required().text_or(""))));
    if (std::ranges::count(names, names.back()) > 1)
      table["name"].fault(fmt::format("another state is named {}", quote(names.back())));
  }
  const std::vector<std::string_view> views(names.begin(), names.end());
  for (const Value& table : tables) {
    kind.states.push_back(read_state(table, lexicon, views));
    kind.states.back().name = names[kind.states.size() - 1];
  }
  if (root["state"] && tables.empty()) root["state"].fault("a device needs at least one state");
  if (!tables.empty() && (kind.states.back().after > 0 || !kind.states.back().awaits.empty()))
    tables.back().fault("the last state has no next one to wait for");
  return kind;
}

}  // namespace rephrased
