// The whole game with no window: raw events in, one tick at a time, and a state to draw.
#pragma once

#include "game/clicking.hpp"
#include "game/errands.hpp"
#include "game/hint.hpp"
#include "game/mind_drawing.hpp"
#include "game/pause_menu.hpp"
#include "game/puzzle.hpp"
#include "game/showcase.hpp"
#include "game/walker.hpp"

namespace rephrased {

enum class Mode : std::uint8_t { walk, draw, tablet, orbital, click, menu };
inline constexpr std::array<std::string_view, 6> mode_names{"walk",    "draw",  "tablet",
                                                            "orbital", "click", "menu"};

inline constexpr int leaving_ticks = to_ticks(0.6);

class Game {
public:
  // `content` must outlive this.
  Game(const Content& content, SharedLevel level, Progress progress = {}, Settings settings = {});

  void feed(const RawEvent& event) { controls_.push(event); }
  void tick();

  // What the last tick brought.
  const Events& events() const { return events_; }
  const Notices& notices() const { return notices_; }

  const Content& content() const { return *content_; }
  const SharedLevel& level() const { return level_; }
  const Rules& rules() const { return puzzle_.rules(); }
  const World& world() const { return puzzle_.world(); }
  const Controls& controls() const { return controls_; }
  const Notebook& notebook() const { return notebook_; }
  const Settings& settings() const { return settings_; }
  const Attention& attention() const { return attention_; }
  const std::optional<MindDrawing>& drawing() const { return drawing_; }
  const std::optional<Chooser>& orbital() const { return orbital_; }  // While it is opened.

  const std::optional<Clicking>& clicking() const { return clicking_; }
  const std::optional<Hint>& hint() const { return hint_; }
  const std::optional<Showcase>& showcase() const { return showcase_; }
  const Place& place() const { return content_->places.at(level_->place); }
  bool awaits_hint() const { return awaits_hint_; }
  const Errands& errands() const { return errands_; }
  Mode mode() const;
  bool can_rewind() const { return puzzle_.can_rewind(); }
  bool wants_to_quit() const { return wants_to_quit_; }
  bool shows_cursor() const;
  bool shows_orbital() const { return orbital_ || orbital_idle_ticks_ > 0; }
  int ticks_left_in_level() const { return leaving_; }  // 0 unless Sol is on his way to the next.

  // What the orbital offers: the stored words, and with recall all the known ones after them.
  std::vector<WordId> speakable_words() const;

  // The tablet's pattern for the drawn word that is waiting; empty if none is.
  Strokes parked_shape() const;
  // The first word that the level teaches and the player has never drawn.
  WordId word_to_teach() const;

  // Where the goal leads, once it is won; null outside the campaign. After the last level comes the first.
  SharedLevel next_level() const;

  // Whether Interact would take Sol there now.
  bool can_leave() const;

  void take_counsel(std::shared_ptr<Counsel> counsel);
  void change_settings(const Settings& settings);

  // Opens the tablet in authoring mode, now and whenever drawing opens.
  void author_tablet(std::string word);

private:
  void arrive();
  void tick_menu(std::optional<Action> action);
  void tick_walking(std::optional<Action> action);
  void tick_orbital(std::optional<Action> action);
  void tick_drawing(std::optional<Action> action);
  void tick_clicking(std::optional<Action> action);
  void step_world(Intent intent);
  void begin_showcase();
  void open_orbital();
  void open_clicking();
  void open_drawing();
  void close_drawing();
  void go_back(bool to_checkpoint);
  void ask_for_hint();
  void listen_for_hint();
  void drop_hint();
  void meet(WordId word);
  void keep_up();
  void notice(Notice::Kind kind) { notices_.push_back({kind}); }

  const Content* content_;
  SharedLevel level_;
  Puzzle puzzle_;
  Notebook notebook_;
  Settings settings_;
  Controls controls_;
  Walker walker_;
  PauseMenu menu_;

  std::optional<MindDrawing> drawing_;
  std::optional<Chooser> orbital_;
  int orbital_idle_ticks_ = 0;
  std::optional<Clicking> clicking_;
  Errands errands_;
  std::optional<Showcase> showcase_;
  std::shared_ptr<Counsel> counsel_;
  std::optional<Hint> hint_;
  bool awaits_hint_ = false;
  std::string authored_;

  Attention attention_;  // The menu is open exactly while only the interface has it.
  Attention before_drawing_;
  int leaving_ = 0;
  bool wants_to_quit_ = false;

  Events events_;
  Notices notices_;
};

}  // namespace rephrased
