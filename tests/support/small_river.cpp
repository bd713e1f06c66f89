#include "support/small_river.hpp"

namespace rephrased {

namespace {

// Its gate stands in a wall at column 8.
std::string small_region(std::string_view keys) {
  return level_text(
      "..2222225... ..22222252.. 222222222222 ..2222225... ..2222225...",
      fmt::format("region = true\nstart = [1, 2]\ngoal = [11, 2]\nsolution = 'walk 11 2'\n{}", keys));
}

}  // namespace

SmallRiver::SmallRiver(std::string_view lower_keys) {
  folder_.write("campaign.toml", R"([[act]]
chapter = [
  { district = "lower", levels = ["one", "two"], memories = ["one", "two"], closing = "dream" },
  { district = "upper", levels = ["three", "last"] },
  { district = "quay", levels = ["four"], after_ending = true },
])");
  for (const std::string name : {"one", "two", "three", "four", "last", "dream"}) {
    folder_.write(fmt::format("levels/{}.toml", name),
                  level_text("111", fmt::format("{}\nending = {}",
                                                name.size() == 3 ? fmt::format("memory = ['{}']", name) : "",
                                                name == "last")));
  }
  folder_.write(
      "levels/lower.toml",
      small_region(fmt::format("gate = [{{at = [8, 2], memories = 2}}]\n{}\n{}", lower_keys,
                               lower_keys.find("doorway") == std::string_view::npos
                                   ? "doorway = [{level = 'one', at = [3, 0]}, {level = 'two', at = [6, 0]}]"
                                   : "")));
  folder_.write(
      "levels/upper.toml",
      small_region("gate = [{at = [8, 2], memories = 1}]\ndoorway = [{level = 'three', at = [3, 0]}]"));
  folder_.write("levels/quay.toml", small_region("doorway = [{level = 'four', at = [3, 0]}]"));
  content_ = load_content(shipped().folder, faults_, {folder_.folder()});
}

Game SmallRiver::continued(const std::string& level, std::string_view won) const {
  if (!content_) throw std::runtime_error(first_error(faults_));
  Progress progress{.level = level, .drawing = true};
  for (const std::string_view id : split_words(won)) progress.solved[std::string(id)] = 1;
  TestGame s(Game(*content_, SaveSlots{{SaveKey{1, content_->story}, Save{progress}}}, {}));
  return s.choose("continue").game;
}

}  // namespace rephrased
