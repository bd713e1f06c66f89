#include "saves/home.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace rephrased {
namespace {

using Json = nlohmann::json;

constexpr const char* progress_file = "progress.json";
constexpr const char* settings_file = "settings.json";

void decode(const Json& json, Progress& progress) {
  progress.level = json.value("level", progress.level);
  progress.drawing = json.value("drawing", progress.drawing);
  progress.known = json.value("known", progress.known);
  progress.orbital = json.value("orbital", progress.orbital);
  progress.made = json.value("made", progress.made);
  progress.drawn_in = json.value("drawn_in", progress.drawn_in);
}

Json encode(const Progress& progress) {
  return {{"level", progress.level},     {"drawing", progress.drawing},   {"known", progress.known},
          {"orbital", progress.orbital}, {"drawn_in", progress.drawn_in}, {"made", progress.made}};
}

void decode(const Json& json, Settings& settings) {
  for (const Option& option : options) {
    if (const auto value = json.find(option.name); value != json.end())
      settings.*option.value = value->get<int>() != 0;
  }
}

Json encode(const Settings& settings) {
  Json json;
  for (const Option& option : options) json[std::string(option.name)] = settings.*option.value ? 1 : 0;
  return json;
}

// The first free name of the form NAME.damaged-N.
std::optional<Path> move_aside(const Path& path) {
  std::error_code error;
  for (int number = 1;; ++number) {
    const Path aside = Path(path) += concat(".damaged-", number);
    if (std::filesystem::exists(aside, error)) continue;
    std::filesystem::rename(path, aside, error);
    return error ? std::nullopt : std::optional(aside);
  }
}

}  // namespace

Home::Home(Path folder, Faults& faults)
    : folder_(std::move(folder)),
      progress_(load<Progress>(progress_file, faults)),
      settings_(load<Settings>(settings_file, faults)) {}

template <class Contents>
Contents Home::load(const char* name, Faults& faults) {
  const Path path = folder_ / name;
  const auto leave_alone = [&](const std::string& cause) {
    untouchable_.insert(name);
    faults.push_back(
        {to_text(path), 1, concat(cause, "; it is left as it is, and changes will not be saved"), true});
    return Contents{};
  };

  std::error_code error;
  if (!std::filesystem::exists(path, error)) return {};
  Faults unreadable;
  const std::optional<std::string> text = read_file(path, unreadable);
  if (!text) return leave_alone(unreadable.front().cause);
  try {
    const Json json = Json::parse(*text);
    if (json.at("version").get<int>() > save_version)
      return leave_alone("the file is from a newer version of the game");
    Contents contents;
    decode(json, contents);
    return contents;
  } catch (const Json::exception& damage) {
    const std::string cause = concat("the file is damaged (", damage.what(), ")");
    const std::optional<Path> aside = move_aside(path);
    if (!aside) return leave_alone(cause);
    faults.push_back({to_text(path), 1, concat(cause, "; it is kept as ", to_text(aside->filename())), true});
    return {};
  }
}

template <class Contents>
void Home::store(const char* name, const Contents& now, Contents& stored, Faults& faults) {
  if (now == stored || untouchable_.contains(name)) return;
  stored = now;  // A write that fails is tried again at the next change, not on every frame.
  Json json = encode(now);
  json["version"] = save_version;
  const std::string text = json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
  if (auto fault = write_file(folder_ / name, text)) faults.push_back(std::move(*fault));
}

void Home::store(const Progress& progress, const Settings& settings, Faults& faults) {
  store(progress_file, progress, progress_, faults);
  store(settings_file, settings, settings_, faults);
}

}  // namespace rephrased
