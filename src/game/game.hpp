// The whole game with no window: raw events in, one tick at a time, and a state to draw.
#pragma once

#include "game/clicking.hpp"
#include "game/errands.hpp"
#include "game/hint.hpp"
#include "game/journey.hpp"
#include "game/menus.hpp"
#include "game/mind_drawing.hpp"
#include "game/palace.hpp"
#include "game/puzzle.hpp"
#include "game/showcase.hpp"
#include "game/snapshot.hpp"
#include "game/walker.hpp"
#include "saves/save_file.hpp"

namespace rephrased {

enum class Mode : std::uint8_t { walk, draw, tablet, orbital, click, menu, stars };
inline constexpr std::array<std::string_view, 7> mode_names{"walk",  "draw", "tablet", "orbital",
                                                            "click", "menu", "stars"};

inline constexpr int leaving_ticks = to_ticks(0.6);
// How long a memory that has just been won stays, if Sol walks on.
inline constexpr int memory_ticks = to_ticks(6);

enum class Departure : std::uint8_t { next_level, palace, ending };

// A memory that is being watched again.
struct Recollection {
  SharedLevel level;
  int age = 0;
};

class Game {
public:
  // `content` must outlive this.
  Game(const Content& content, SharedLevel level, Progress progress = {}, Settings settings = {});

  // At the title, over the save that was last played.
  Game(const Content& content, Shelf shelf, Settings settings);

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
  // While Sol is in the palace, the level that waits outside.
  const SharedLevel& outer_level() const { return outside_ ? outside_->level : level_; }
  const std::string& trouble() const { return trouble_; }
  const Place& place() const { return content_->places.at(level_->place); }
  bool awaits_hint() const { return awaits_hint_; }
  const Errands& errands() const { return errands_; }
  const Menus& menus() const { return menus_; }
  const Shelf& shelf() const { return *shelf_; }
  const std::vector<LayerBindings>& bindings() const { return *bindings_; }
  const Palace* palace() const { return outside_ ? &outside_->palace : nullptr; }  // While Sol is in it.
  const std::optional<Chooser>& stars() const { return stars_; }
  const Recollection& recollection() const { return recollection_; }
  const std::vector<Tiding>& tidings() const { return tidings_; }  // The first is showing.
  Departure departure() const { return departure_; }               // The latest.
  int moves() const { return puzzle_.moves(); }
  int winning_moves() const { return winning_moves_; }
  std::size_t steps() const { return puzzle_.history().size(); }

  Mode mode() const;
  bool is_at_title() const { return mode() == Mode::menu && menus_.root().screen == Screen::title; }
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

  Journey journey() const { return {content_->campaign, notebook_.progress()}; }
  Standing standing_of(const Doorway& doorway) const;
  bool is_in_campaign() const { return content_->campaign.act_of(*level_) != 0; }
  bool is_in_mod_level() const;
  // Whether a gate of this district still waits for more.
  bool lacks_memories() const;
  bool can_skip() const;
  // Where the goal leads, once it is won; null outside the campaign.
  SharedLevel next_level() const { return journey().after(*level_); }

  // Whether Interact would take Sol there now.
  bool can_leave() const;

  // What Interact would use now, if anything.
  std::optional<Cell> orb_in_reach() const;
  const Doorway* doorway_in_reach() const;
  SharedLevel memory_in_reach() const;

  Snapshot snapshot() const;
  void stock(Shelf shelf) { shelf_ = std::make_shared<const Shelf>(std::move(shelf)); }
  void tell(Tiding tiding);

  void take_counsel(std::shared_ptr<Counsel> counsel);
  void change_settings(const Settings& settings);
  // Goes on with content that has changed, and with the level as that has it. The puzzle starts afresh only
  // if it must. `content` must outlive this.
  void take_content(const Content& content, SharedLevel level);
  // A fault that stays on screen, until it is replaced by empty text.
  void show_trouble(std::string trouble) { trouble_ = std::move(trouble); }

  // Opens the tablet in authoring mode, now and whenever drawing opens.
  void author_tablet(std::string word);

private:
  struct Outside {
    SharedLevel level;
    Puzzle puzzle;
    Palace palace;
  };

  // In game_menus.cpp.
  void show_menu(Screen root);
  void open_slot(int slot);
  void shelve(int slot, std::optional<Save> save);
  void pause();
  void unpause();
  void mind_interruptions();
  void tick_menu(std::optional<Action> action);

  // In game_travel.cpp. `travel` returns whether it took the action.
  bool is_by(Cell cell) const;
  bool is_empty_handed() const;
  bool travel(std::optional<Action> action);
  void depart(Departure departure, SharedLevel destination = nullptr);
  void finish_departure();
  void load(SharedLevel level);
  void note_woken(int rune);

  // In game_palace.cpp. `muse` returns whether it took the action.
  bool muse(std::optional<Action> action);
  void swap_palace();
  void tick_stars(std::optional<Action> action);

  void arrive();
  void put_tools_away();
  void take_note(const Event& event);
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
  std::shared_ptr<const std::vector<LayerBindings>> bindings_;
  Controls controls_;
  Walker walker_;
  Menus menus_;
  std::shared_ptr<const Shelf> shelf_ = std::make_shared<const Shelf>();
  std::vector<Tiding> tidings_;
  std::string trouble_;

  std::optional<Outside> outside_;
  std::optional<Chooser> stars_;
  Recollection recollection_;
  SharedLevel destination_;

  std::optional<MindDrawing> drawing_;
  std::optional<Chooser> orbital_;
  std::optional<Clicking> clicking_;
  Errands errands_;
  std::optional<Showcase> showcase_;
  std::shared_ptr<Counsel> counsel_;
  std::optional<Hint> hint_;
  std::string authored_;

  Attention attention_;  // The menu is open exactly while only the interface has it.
  Attention before_drawing_;

  Events events_;
  Notices notices_;

  int tiding_age_ = 0;
  int winning_moves_ = 0;
  int orbital_idle_ticks_ = 0;
  int leaving_ = 0;
  Departure departure_ = Departure::next_level;
  bool was_away_ = false;
  bool is_waiting_for_player_ = false;  // The pause began by itself, and ends so.
  bool has_new_memory_ = false;
  bool awaits_hint_ = false;
  bool wants_to_quit_ = false;
};

}  // namespace rephrased
