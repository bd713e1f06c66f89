#include "content/fingerprints.hpp"

#include <algorithm>
#include <charconv>

#include "base/hash.hpp"

namespace rephrased {
namespace {

// How far a long bracket such as [==[ ]==] goes, if one opens there.
std::optional<std::size_t> end_of_long_bracket(std::string_view lua, std::size_t at) {
  const std::size_t second = lua.find_first_not_of('=', at + 1);
  if (!lua.substr(at).starts_with('[') || second == std::string_view::npos || lua[second] != '[')
    return std::nullopt;
  const std::string closing = fmt::format("]{}]", std::string(second - at - 1, '='));
  return std::min(lua.find(closing, second), lua.size() - closing.size()) + closing.size();
}

std::string without_comments(std::string_view lua) {
  std::string code;
  for (std::size_t at = 0; at < lua.size();) {
    if (lua.substr(at).starts_with("--")) {
      at = end_of_long_bracket(lua, at + 2).value_or(lua.find('\n', at));
      continue;
    }
    std::size_t end = end_of_long_bracket(lua, at).value_or(at + 1);
    if (lua[at] == '"' || lua[at] == '\'') {
      while (end < lua.size() && lua[end] != lua[at]) end += lua[end] == '\\' ? 2 : 1;
      ++end;
    }
    code += lua.substr(at, end - at);
    at = end;
  }
  return code;
}

// A part that a level does not have adds nothing, so that a new kind of part changes no old level's print.
class PlayHasher {
public:
  PlayHasher(const Level& level, const Lexicon& lexicon) : level_(level), lexicon_(lexicon) {}

  Print print() {
    add_ground();
    for (const Birth& birth : level_.things) add_thing(birth);
    for (const auto& [part, list] : {std::pair("rune", &level_.runes), {"stone", &level_.pedestals}}) {
      for (const PlacedWord& each : *list)
        add(part, word(each.word), packed(each.place), each.device, each.cut_in);
    }
    for (const Slot& slot : level_.slots)
      add("slot", packed(slot.place), slot.altar, slot.kind, word(slot.word));
    for (const Altar& altar : level_.altars) add("altar", altar.mirror);
    for (const Listener& each : level_.listeners)
      add("listener", packed(each.place), word(each.noun), word(each.verb));
    for (const Mechanism& device : level_.devices) add_device(device);
    for (const Gate& gate : level_.gates) add_gate(gate);

    // These keep no state, so their order is free.
    for (const Footing unlock : level_.unlocks)
      unordered_ += Hash().add(print_of_text("unlock"), packed(unlock)).value();
    for (const Sensor& sensor : level_.sensors)
      unordered_ += Hash().add(print_of_text(enum_name(sensor.kind)), packed(sensor.place)).value();
    for (const WordId bell : level_.voice.value_or(std::vector<WordId>{})) unordered_ += word(bell);
    return hash_.add(unordered_).value();
  }

private:
  template <class... Numbers>
  void add(std::string_view part, Numbers... numbers) {
    hash_.add(print_of_text(part), numbers...);
  }

  Print word(WordId id) const { return id == WordId::none ? 0 : print_of_text(lexicon_[id].name); }

  void add_ground() {
    const Ground& ground = level_.ground;
    add("level", ground.width(), packed({level_.start}), packed({level_.goal}), level_.drawing,
        level_.voice.has_value(), level_.is_ending);
    for (int y = 0; y < ground.depth(); ++y) {
      for (int x = 0; x < ground.width(); ++x) hash_.add(ground.height({x, y}), ground[{x, y}].marked_water);
    }
  }

  void add_thing(const Birth& birth) {
    const Thing& thing = birth.thing;
    add("thing", word(thing.noun), packed({thing.cell, thing.height}), thing.traits.plain(), thing.stature,
        thing.facing, thing.size, thing.age, thing.statuses.plain(), thing.flows, birth.range,
        birth.marked_water);
  }

  void add_device(const Mechanism& device) {
    add("device", device.thing, device.linked);
    for (const DeviceState& state : device.states) {
      add("state", state.after, print_of_text(state.awaits), word(state.gives), word(state.refines),
          state.satisfies);
      for (const auto& [verb, next] : state.on_verb) add("on", word(verb), next);
    }
  }

  void add_gate(const Gate& gate) {
    Print links = 0;
    for (const Link link : gate.links)
      links += Hash()
                   .add(link.kind == Link::Kind::thing ? link.index : -1, packed(place_of(level_, link)))
                   .value();
    add("gate", packed(gate.place), gate.memories, links);
    if (gate.awaits_ending) add("ending");
  }

  const Level& level_;
  const Lexicon& lexicon_;
  Hash hash_;
  Print unordered_ = 0;
};

}  // namespace

Print print_of_text(std::string_view text) {
  Hash hash;
  for (const unsigned char letter : without_byte_order_mark(text)) {
    if (letter > ' ') hash.add(letter);
  }
  return hash.value();
}

Print print_of_play(const Level& level, const Lexicon& lexicon) {
  return PlayHasher(level, lexicon).print();
}

Prints prints_of(const Word& word, std::span<const VerbScript> scripts) {
  const Body body = word.body.value_or(Body{});
  Hash text;
  text.add(word.word_class, word.kind, word.object, body.traits.plain(), body.height);
  Hash play = text;
  for (const std::string& behaviour : word.behaviours) {
    const auto script = std::ranges::find(scripts, behaviour, &VerbScript::name);
    text.add(print_of_text(script == scripts.end() ? behaviour : script->text));
    play.add(print_of_text(script == scripts.end() ? behaviour : without_comments(script->text)));
  }
  return {play.value(), text.value()};
}

void PrintHistory::read(const Value& root) {
  for (const Value& entry : root.members()) {
    const std::vector<std::string> texts = entry.texts();
    std::vector<Print> prints(texts.size());
    for (std::size_t i = 0; i < texts.size(); ++i) {
      if (std::from_chars(texts[i].data(), texts[i].data() + texts[i].size(), prints[i]).ec != std::errc{})
        entry.fault(fmt::format("{} is no print", quote(texts[i])));
      if (i > 0) later_[prints[i - 1]] = prints[i];
    }
  }
}

bool PrintHistory::leads_to(Print saved, const std::function<bool(Print)>& is_current) const {
  for (std::size_t steps = 0; steps <= later_.size(); ++steps) {
    if (is_current(saved)) return true;
    if (!later_.contains(saved)) break;
    saved = later_.at(saved);
  }
  return false;
}

}  // namespace rephrased
