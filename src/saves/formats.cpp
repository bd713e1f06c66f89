#include "saves/formats.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/enums.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "input/action.hpp"
#include "input/bindings.hpp"
#include "input/button.hpp"

namespace rephrased {

namespace {

using Json = nlohmann::json;

std::string printed(Json json, int version, int indent) {
  json["version"] = version;
  return json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

// Calls `read` with the file, once its version is known to be one of ours.
template <class Read>
auto parsed(std::string_view text, int latest, Read read) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    throw Damaged("it is UTF-16, and must be UTF-8");
  try {
    Json json =
        Json::parse(plain_lines(text), nullptr, true, true);  // People leave comments in their settings.
    if (json.at("version").get<double>() > latest) throw TooNew();
    return read(json);
  } catch (const Json::exception& damage) {
    throw Damaged(damage.what());
  }
}

// The library would cast such a number to a whole one, which is undefined.
void refuse_wild_numbers(const Json& json) {
  for (std::vector open{&json}; !open.empty();) {
    const Json& value = *open.back();
    open.pop_back();
    if (value.is_number_float() && (value < 0 || value > 1e9)) throw Damaged("a number is out of range");
    if (value.is_structured())
      std::ranges::transform(value, std::back_inserter(open), [](const Json& each) { return &each; });
  }
}

// Ids are file names, whose letter case an author or a system may change.
void lower_level_ids(Progress& progress) {
  const auto lowered = [](const std::set<std::string>& ids) {
    std::set<std::string> lower;
    for (const std::string& id : ids) lower.insert(to_lower(id));
    return lower;
  };
  progress.level = to_lower(progress.level);
  for (std::set<std::string>* ids :
       {&progress.skipped, &progress.remembered, &progress.found, &progress.visited})
    *ids = lowered(*ids);
  for (auto& [word, ids] : progress.drawn_in) ids = lowered(ids);
  for (const auto& [id, moves] : std::exchange(progress.solved, {}))
    progress.solved.emplace(to_lower(id), moves);
}

std::uint64_t checksum_of(const StoredPuzzle& puzzle) {
  Hash hash;
  for (const std::vector<std::int64_t>& world : puzzle.worlds) {
    hash.add(world.size());
    for (const std::int64_t number : world) hash.add(number);
  }
  return hash.value();
}

// As a script would give it, with 1.0 as 1.
std::string text_of(const Json& value) {
  if (value.is_structured()) return "";
  const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
  return text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
}

void read_bindings(const Json& json, Settings& settings, std::vector<std::string>& complaints) {
  if (!json.is_object()) {
    complaints.emplace_back("\"bindings\" must be an object");
    return;
  }
  for (const auto& [key, value] : json.items()) {
    const std::string name = to_lower(trim(key));
    const std::vector<std::string_view> parts = split(name, '.');
    const std::optional<std::size_t> action =
        parts.size() == 2 ? find_name(parts[1], enum_names<Action>) : std::nullopt;
    std::string cause;
    const std::optional<Binding> binding =
        action && value.is_string()
            ? parse_binding(static_cast<Action>(*action), value.get<std::string>(), cause)
            : std::nullopt;
    if (binding && parts[0] == enum_name(device_of(binding->chord.button))) {
      settings.bindings[name] = spell(*binding);
    } else {
      complaints.push_back(
          fmt::format(R"(the binding {} needs a device, an action and its button, as in "pad.jump": "pad.A")",
                      quote(key)));
    }
  }
}

}  // namespace

std::string write_progress(const Progress& progress) {
  const Json orb = progress.last_orb ? Json{progress.last_orb->x, progress.last_orb->y} : Json();
  Json packs = Json::object();
  for (const auto& [name, pack] : progress.packs)
    packs[name] = {{"solved", pack.solved}, {"drawing", pack.drawing}};
  return printed({{"level", progress.level},
                  {"packs", packs},
                  {"copied_to", progress.copied_to ? Json(*progress.copied_to) : Json()},
                  {"drawing", progress.drawing},
                  {"known", progress.known},
                  {"understood", progress.understood},
                  {"visited", progress.visited},
                  {"lore", progress.lore},
                  {"closing", progress.closing.memory},
                  {"closed_by", progress.closing.brought_by},
                  {"going_down", progress.is_going_down},
                  {"orbital", progress.orbital},
                  {"drawn_in", progress.drawn_in},
                  {"made", progress.made},
                  {"seen", progress.seen},
                  {"solved", progress.solved},
                  {"skipped", progress.skipped},
                  {"remembered", progress.remembered},
                  {"found", progress.found},
                  {"last_orb", orb},
                  {"in_palace", progress.is_in_palace},
                  {"sol", progress.sol}},
                 progress_version, 2);
}

Progress read_progress(std::string_view text) {
  return parsed(text, progress_version, [](Json& json) {
    refuse_wild_numbers(json);

    Progress progress;
    const auto take = [&json](const char* key, auto& value) { value = json.value(key, value); };
    take("level", progress.level);
    take("drawing", progress.drawing);
    take("known", progress.known);
    // Before this was kept, each word had its name from the first.
    progress.understood.insert(progress.known.begin(), progress.known.end());
    take("understood", progress.understood);
    take("visited", progress.visited);
    take("lore", progress.lore);
    take("closing", progress.closing.memory);
    take("closed_by", progress.closing.brought_by);
    take("going_down", progress.is_going_down);
    take("orbital", progress.orbital);
    take("drawn_in", progress.drawn_in);
    take("made", progress.made);
    take("seen", progress.seen);
    take("solved", progress.solved);
    take("skipped", progress.skipped);
    // Before this was kept, each level told its own memory.
    for (const auto& [id, moves] : progress.solved) progress.remembered.insert(id);
    take("remembered", progress.remembered);
    take("found", progress.found);
    take("in_palace", progress.is_in_palace);
    take("sol", progress.sol);
    if (const Json& orb = json["last_orb"]; !orb.is_null())
      progress.last_orb = {orb.at(0).get<int>(), orb.at(1).get<int>()};
    for (const auto& [name, pack] : json["packs"].items())
      progress.packs[name] = {pack.at("solved").get<std::map<std::string, int>>(),
                              pack.at("drawing").get<bool>()};
    if (!json["copied_to"].is_null()) json["copied_to"].get_to(progress.copied_to.emplace());
    if (json["version"] < 3) progress.copied_to.emplace();
    lower_level_ids(progress);
    return progress;
  });
}

std::string write_puzzle(const StoredPuzzle& puzzle) {
  return printed({{"level", puzzle.level},
                  {"level_print", puzzle.level_print},
                  {"words", puzzle.words},
                  {"worlds", puzzle.worlds},
                  {"moves", puzzle.moves},
                  {"checksum", checksum_of(puzzle)}},
                 puzzle.version, -1);
}

StoredPuzzle read_puzzle(std::string_view text) {
  return parsed(text, puzzle_version, [](const Json& json) {
    refuse_wild_numbers(json);
    StoredPuzzle puzzle;
    json.at("version").get_to(puzzle.version);
    puzzle.level = to_lower(json.at("level").get<std::string>());
    json.at("level_print").get_to(puzzle.level_print);
    json.at("words").get_to(puzzle.words);
    json.at("worlds").get_to(puzzle.worlds);
    json.at("moves").get_to(puzzle.moves);
    if (json.at("checksum") != checksum_of(puzzle) || puzzle.worlds.empty() ||
        puzzle.moves.size() != puzzle.worlds.size())
      throw Damaged("its checksum is wrong");
    return puzzle;
  });
}

std::string write_settings(const Settings& settings) {
  Json json{{"bindings", settings.bindings}};
  for (const Option& option : all_options()) json[std::string(option.name)] = option.of(settings);
  return printed(json, settings_version, 2);
}

Settings read_settings(std::string_view text, std::vector<std::string>& complaints) {
  return parsed(text, settings_version, [&complaints](const Json& json) {
    Settings settings;
    for (const auto& [key, value] : json.items()) {
      const Option* option = find_option(key);
      if (to_lower(trim(key)) == "bindings") {
        read_bindings(value, settings, complaints);
      } else if (option == nullptr && key != "version") {
        complaints.push_back(fmt::format("there is no setting {}", quote(key)));
      } else if (option != nullptr && !option->set(settings, text_of(value))) {
        complaints.push_back(fmt::format("{} must be {}", quote(key), option->allowed_values()));
      }
    }
    return settings;
  });
}

}  // namespace rephrased
