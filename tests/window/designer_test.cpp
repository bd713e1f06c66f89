// A designer at the real window: the editor, and the game as its files change.
#include <SDL3/SDL.h>
#include <imgui_internal.h>

#include "editor/level_edits.hpp"
#include "player/live_game.hpp"
#include "player/window_editor.hpp"
#include "window/on_screen.hpp"

namespace rephrased {
namespace {

class EditorWindow : public OnScreen {
protected:
  static constexpr Pixels screen{1100, 600};

  void SetUp() override {
    open_display(screen);
    editor_.emplace(*display_, ContentSource{{shipped().folder}}, LoadedContent{content_, typesetter_},
                    Draft::open(*content_, to_path(file_), faults_).value(), Settings{});
    take_focus();
  }
  void run_frame() override { is_open_ = editor_->frame() && is_open_; }

  // It takes one press or release a frame.
  bool is_settled() const override {
    SDL_PumpEvents();
    return editor_->trial() || (ImGui::GetCurrentContext()->InputEventsQueue.empty() &&
                                !SDL_HasEvents(SDL_EVENT_KEY_DOWN, SDL_EVENT_MOUSE_WHEEL));
  }

  const Editor& editor() const { return editor_->editor(); }

  void point_at_cell(Cell cell) {
    const Viewport& view = editor().viewport;
    const Vec2 point = view.point_of(middle_of(cell, view.height_of(cell)));
    point_at(static_cast<int>(point.x * screen.width), static_cast<int>(point.y * screen.height));
  }
  void click_cell(Cell cell) {
    point_at_cell(cell);
    shell("xdotool click 1");
  }
  void place_at(const char* name, Cell cell) {
    type("space");
    shell(fmt::format("xdotool type '{}'", name));

    type("Return");
    click_cell(cell);
  }
  Solution solution() {
    run_until([this] { return editor().analysis && !editor().is_thinking; }, "the solver");
    return editor().analysis->solution;
  }
  void ask_to_close() {
    SDL_Event quit{SDL_EVENT_QUIT};
    SDL_PushEvent(&quit);
    settle();
  }

  Scratch scratch_;
  std::string file_ = scratch_.path("yard.toml");
  std::shared_ptr<const Content> content_ = std::make_shared<Content>(shipped());
  std::optional<WindowEditor> editor_;
  bool is_open_ = true;
};

TEST_F(EditorWindow, ALevelIsBuiltAndSavedAndTheBotWinsIt) {
  EXPECT_THAT(solution().moves, IsEmpty());
  type("2");
  for (int metres = 0; metres < 2; ++metres) click_cell({8, 2});
  EXPECT_EQ(solution().verdict, Verdict::impossible);

  place_at("thing ROCK", {3, 2});
  type("ctrl+z");
  EXPECT_THAT(placed_items(editor().draft.toml()), IsEmpty());
  place_at("bell FLOAT", {1, 0});
  place_at("thing ROCK", {7, 2});
  type("2");
  click_cell({8, 2});
  EXPECT_THAT(solution().moves, ElementsAre("ROCK FLOAT"));

  type("ctrl+s");
  const Outcome played = run_with({"run", file_, scratch_.write("steps.txt", solution().script)});
  EXPECT_THAT(played.out, HasSubstr("\"won\":true")) << played.errors;
  ask_to_close();
  EXPECT_FALSE(is_open_);
}

TEST_F(EditorWindow, AShortcutHoldsWhenCtrlIsLetGoInTheSameFrame) {
  type("2");
  click_cell({4, 2});
  ASSERT_TRUE(editor().draft.has_unsaved_work());
  shell("xdotool keydown ctrl");
  ASSERT_EQ(std::system("xdotool keydown z keyup ctrl keyup z"), 0);  // No frame runs meanwhile.
  settle();
  EXPECT_FALSE(editor().draft.has_unsaved_work());
}

TEST_F(EditorWindow, PlayBeginsUnderTheMouseAndComesBack) {
  point_at_cell({5, 3});
  type("F5");
  EXPECT_EQ(editor_->trial().value().world().sol.at.cell(), (Cell{5, 3}));
  type("F5");
  run_until([this] { return !editor_->trial(); }, "the editor");
  EXPECT_FALSE(editor().draft.has_unsaved_work());
}

TEST_F(EditorWindow, ClosingWithUnsavedWorkAsksFirst) {
  type("2");
  click_cell({4, 2});
  ask_to_close();
  type("Escape");
  EXPECT_TRUE(is_open_);
  EXPECT_FALSE(std::filesystem::exists(file_));
  ask_to_close();
  type("Return");
  EXPECT_FALSE(is_open_);
  EXPECT_THAT(text_of(to_path(file_)), HasSubstr("111121111"));
}

TEST_F(EditorWindow, SaveAsTakesANameAtOnceAndLeavesTheOriginal) {
  type("ctrl+s 2");
  const std::string original = text_of(to_path(file_));
  click_cell({4, 2});
  type("ctrl+shift+s");
  run_until([] { return ImGui::GetIO().WantTextInput; }, "the name to have the focus");
  settle();
  shell("xdotool type other");
  type("Return");
  EXPECT_EQ(text_of(to_path(file_)), original);
  EXPECT_THAT(text_of(scratch_.folder() / "other.toml"), HasSubstr("111121111"));
}

TEST_F(EditorWindow, StrokesAreClickedOnAPictureAndCopiedInOrder) {
  constexpr Cell words{180, 73};
  constexpr Cell left_leg{363, 268};
  constexpr Cell head{407, 187};
  constexpr Cell copy{410, 551};
  for (const Cell at : {words, left_leg, head, copy}) click_at(at.x, at.y);
  EXPECT_STREQ(ImGui::GetClipboardText(), "floor = [\"spoke.N\", \"spoke.SW\"]\ntablet = []\n");
}

class LiveWindow : public OnScreen {
protected:
  void SetUp() override {
    const Path file = to_path(scratch_.write("yard.toml", level_text("111")));
    const LoadedContent loaded{std::make_shared<Content>(shipped()), typesetter_};
    open_display({480, 300});
    live_.emplace(*display_, loaded, Game(*loaded.content, read_level(file, *loaded.content, faults_)),
                  nullptr);
    live_->watch({{shipped().folder}});
    take_focus();
  }
  void run_frame() override { live_->frame(); }
  int width() const { return live_->game().rules().level.ground.width(); }

  Scratch scratch_;
  std::optional<LiveGame> live_;
};

TEST_F(LiveWindow, AChangedLevelShowsAndABrokenOneKeepsTheLastGoodVersion) {
  scratch_.write("yard.toml", level_text("11111"));
  run_until([this] { return width() == 5; }, "the change");
  scratch_.write("yard.toml", level_text("111?111"));
  run_until([this] { return !live_->game().trouble().empty(); }, "the error");
  EXPECT_THAT(live_->game().trouble(), HasSubstr("yard.toml:4:"));
  EXPECT_EQ(width(), 5);
  scratch_.write("yard.toml", level_text("1111111"));
  run_until([this] { return width() == 7; }, "the mending");
  EXPECT_EQ(live_->game().trouble(), "");
}

}  // namespace
}  // namespace rephrased
