#include <map>
#include <regex>
#include <set>

#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

using Uses = std::map<std::string, std::set<std::string>>;

// From the `folder(NAME USES ...)` lines of the build, which name each folder after all that it uses.
Uses allowed_uses() {
  const std::string build = text_of(project_folder() / "src" / "CMakeLists.txt");
  Uses uses;
  for (const std::string_view line : split(build, '\n')) {
    if (!line.starts_with("folder(")) continue;
    const std::vector<std::string_view> words = split_words(line.substr(7, line.size() - 8));
    std::set<std::string> reached{std::string(words[0])};
    for (const std::string_view used : words) {
      if (const auto found = uses.find(std::string(used)); found != uses.end())
        reached.insert(found->second.begin(), found->second.end());
    }
    uses[std::string(words[0])] = reached;
  }
  return uses;
}

void for_each_source(const std::function<void(const std::string&, const Path&, const std::string&)>& visit) {
  const Path sources = project_folder() / "src";
  for (const auto& entry : std::filesystem::recursive_directory_iterator(sources)) {
    const Path path = entry.path().lexically_relative(sources);
    if (path.extension() == ".cpp" || path.extension() == ".hpp")
      visit(to_text(*path.begin()), path, text_of(entry.path()));
  }
}

TEST(Architecture, AFolderIncludesOnlyWhatItMayUse) {
  const Uses uses = allowed_uses();
  int includes = 0;
  for_each_source([&](const std::string& folder, const Path& path, const std::string& text) {
    for (const std::string_view line : split(text, '\n')) {
      if (!line.starts_with("#include \"") || line.find('/') == std::string_view::npos) continue;
      ++includes;
      EXPECT_TRUE(uses.at(folder).contains(std::string(line.substr(10, line.find('/') - 10))))
          << path << ": " << line;
    }
  });
  EXPECT_GT(includes, 300);
}

TEST(Architecture, TheRulesKnowNothingOfPicturesOrDevices) {
  const Uses uses = allowed_uses();
  EXPECT_THAT(uses.at("world"), ElementsAre("base", "language", "world"));
  for (const char* windowless : {"game", "bot", "scene", "ui"}) {
    for (const char* device : {"platform", "render", "audio"})
      EXPECT_FALSE(uses.at(windowless).contains(device));
  }
}

TEST(Architecture, TheWorldHasNothingThatVariesBetweenMachines) {
  const std::regex varying(R"(\b(float|double) [a-z]|unordered_|<cmath>|<chrono>|<random>)");
  for_each_source([&](const std::string& folder, const Path& path, const std::string& text) {
    if (folder != "world" && folder != "language") return;
    for (const std::string_view line : split(text, '\n'))
      EXPECT_FALSE(std::regex_search(std::string(line.substr(0, line.find("//"))), varying))
          << path << ": " << line;
  });
}

TEST(Architecture, OnlyTheJobsFolderStartsThreads) {
  const std::regex starting(R"(std::(j?thread|async)\b)");
  for_each_source([&](const std::string& folder, const Path& path, const std::string& text) {
    EXPECT_TRUE(folder == "jobs" || !std::regex_search(text, starting)) << path;
  });
}

TEST(Architecture, PicturesAndSoundSeeAVisitAndNotTheGame) {
  for_each_source([&](const std::string& folder, const Path& path, const std::string& text) {
    if (folder != "scene" && folder != "ui") return;
    EXPECT_THAT(text, testing::Not(HasSubstr("game/game.hpp"))) << path;
  });
}

}  // namespace
}  // namespace rephrased
