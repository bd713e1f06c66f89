#include "support/test_game.hpp"

#include "support/scratch.hpp"

namespace rephrased {

const Content& shipped() {
  static const std::unique_ptr<Content> content = [] {
    Faults faults;
    std::unique_ptr<Content> loaded = load_content(project_folder() / "content", faults);
    if (!faults.empty()) throw std::runtime_error(describe(faults.front()));
    return loaded;
  }();
  return *content;
}

WordId word(std::string_view name) {
  return shipped().words.lexicon.find(name).value();
}

StrokeId stroke(std::string_view name, Board board) {
  return static_cast<StrokeId>(find_name(name, stroke_names(board)).value());
}

Strokes strokes(std::string_view names, Board board) {
  Strokes set;
  for (const std::string_view name : split_words(names)) set.set(stroke(name, board));
  return set;
}

std::vector<std::string> names_of(std::span<const WordId> words) {
  std::vector<std::string> names;
  for (const WordId id : words) names.push_back(shipped().words.name_of(id));
  return names;
}

std::string level_text(std::string_view rows, std::string_view keys) {
  const std::vector<std::string_view> lines = split_words(rows);
  std::string text = "format = 1\nname = 'Test'\nground = '''\n";
  for (const std::string_view line : lines) text += fmt::format("{}\n", line);
  text += "'''\n";
  const auto unless_given = [&](std::string_view key, const std::string& value) {
    if (keys.find(fmt::format("{} =", key)) == std::string_view::npos)
      text += fmt::format("{} = {}\n", key, value);
  };
  unless_given("start", "[0, 0]");
  unless_given("goal", fmt::format("[{}, {}]", lines.back().size() - 1, lines.size() - 1));
  unless_given("drawing", "true");
  return fmt::format("{}{}\n", text, keys);
}

SharedLevel level_of(std::string_view rows, std::string_view keys, const Content& content) {
  Faults faults;
  SharedLevel level = read_level(level_text(rows, keys), "test.toml", content, faults);
  if (!level) throw std::runtime_error(describe(faults.front()));
  return level;
}

StoredPuzzle stored_puzzle(const Game& game) {
  return take_snapshot(game.level_visit().puzzle, *game.level_visit().level).encode();
}

TestGame::TestGame(const SharedLevel& level, Device device, const Content& content)
    : TestGame(Game(content, level), device) {}

TestGame::TestGame(Game begun, Device device) : game(std::move(begun)), input(game, device) {
  input.after_tick = [this] {
    events.insert(events.end(), game.events().begin(), game.events().end());
    notices.insert(notices.end(), game.notices().begin(), game.notices().end());
    if (after_tick) after_tick();
  };
}

std::string TestGame::refusal(std::string steps) {
  std::ranges::replace(steps, ';', '\n');
  const std::optional<Fault> fault = play_script(input, {steps, "step"});
  return fault ? describe(*fault) : "";
}

TestGame& TestGame::play(const std::string& steps) {
  const std::string cause = refusal(steps);
  if (!cause.empty()) throw std::runtime_error(fmt::format("{} (in: {})", cause, steps));
  return *this;
}

TestGame& TestGame::choose(std::string_view keys) {
  for (const std::string_view key : split_words(keys)) play(fmt::format("choose {}", key));
  return *this;
}

ThingId TestGame::id(std::string_view name) const {
  const std::vector<std::string>& ids = game.level()->thing_ids;
  const auto found = std::ranges::find(ids, name);
  if (found == ids.end()) throw std::runtime_error(fmt::format("no thing has the id {}", name));
  return static_cast<ThingId>(found - ids.begin());
}

std::vector<std::string> TestGame::laws() const {
  std::vector<std::string> spelt;
  for (const Sentence& law : world().laws) spelt.push_back(spell(game.rules().lexicon, law));
  return spelt;
}

std::vector<Shrug> TestGame::shrugs() const {
  std::vector<Shrug> causes;
  for (const event::Shrugged& shrug : all<event::Shrugged>()) causes.push_back(shrug.cause);
  return causes;
}

std::ostream& operator<<(std::ostream& out, Cell cell) {
  return out << '[' << cell.x << ", " << cell.y << ']';
}

std::ostream& operator<<(std::ostream& out, Footing footing) {
  return out << footing.cell << " at " << footing.height << " m";
}

}  // namespace rephrased
