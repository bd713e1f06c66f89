// The whole game with no window: raw events in, one tick at a time, and a view to draw. It is a profile,
// which is what is saved, and a stack of visits, each with its stack of modes. It decides which visit
// comes next, and does what menus choose; the modes do the rest.
#pragma once

#include "game/modes/mode_context.hpp"
#include "game/saving/profile.hpp"

namespace rephrased {

// A region that is seen from the one that Sol is in.
struct Neighbour {
  Side side = Side::west;
  Cell offset;  // Where its first cell lies.
  Visit visit;
};

class Game {
public:
  // `content` must outlive this. With no level it is at the title, over the save that was last played.
  Game(const Content& content, SaveSlots saves, Settings settings, const SharedLevel& level = nullptr);
  // At the level's start, with no puzzles kept.
  Game(const Content& content, const SharedLevel& level, Progress progress = {},
       const Settings& settings = {});

  void feed(const RawEvent& event) { controls_.push(event); }
  void tick();

  VisitView view() const { return {visits_.back(), player(), events_, notices_}; }
  // The most used parts of it.
  const Events& events() const { return events_; }
  const Notices& notices() const { return notices_; }
  const SharedLevel& level() const { return visits_.back().level; }
  const Content& content() const { return *level()->content; }
  const Rules& rules() const { return visits_.back().puzzle.rules(); }
  const World& world() const { return visits_.back().puzzle.world(); }
  const Notebook& notebook() const { return profile_.notebook; }
  const Settings& settings() const { return profile_.settings; }
  const Controls& controls() const { return controls_; }
  const MenuMode& menu() const {
    return std::get<MenuMode>(visits_.back().modes.back());
  }  // One must be open.

  // They are made over the first ticks of a visit.
  std::span<const Neighbour> neighbours() const {
    return visits_.back().palace ? std::span<const Neighbour>() : neighbours_;
  }
  VisitView view_of(const Neighbour& neighbour) const;

  // With every mod. A mod's level may be played with other content.
  const Content& all_content() const { return *content_; }
  const Profile& profile() const { return profile_; }
  // While Sol is in the palace, the one that waits outside.
  const Visit& level_visit() const { return visits_.front(); }
  Progress progress_to_save() const;
  const std::vector<LayerBindings>& bindings() const { return *bindings_; }
  std::vector<Message> messages() const;  // The first is showing.
  const std::string& trouble() const { return trouble_; }
  bool wants_to_quit() const { return wants_to_quit_; }
  bool is_saving() const { return is_saving_ && !profile_.save(profile_.open_key()).is_locked; }

  void tell(Message message) { messages_.add(message); }
  // A fault that stays on screen, until it is replaced by empty text.
  void show_trouble(std::string trouble) { trouble_ = std::move(trouble); }
  void set_saving(bool is_saving) { is_saving_ = is_saving; }
  void find_hints_on(RunOn where);
  void change_settings(const Settings& settings);
  // Goes on with content that has changed, and with the level as that has it. The puzzle starts afresh only
  // if it must. `content` must outlive this.
  void take_content(const Content& content, const SharedLevel& level);
  // Opens the tablet in authoring mode, now and whenever drawing opens.
  void author_tablet(std::string word);

private:
  VisitView::Player player() const { return {profile_.notebook, profile_.settings, controls_, habits_}; }
  ModeContext context_for(std::optional<Action> action);
  void apply(ModeContext& context);
  void refresh();

  // In game_menus.cpp.
  void pause();
  void unpause();
  void mind_interruptions();
  void carry_out(const MenuChoice& choice);

  // In game_visits.cpp.
  // The content whose save a level is played in.
  static const Content& story_for(const Content& all, const LevelFile& level);
  void open_save(int slot, const Content& story);
  void continue_save();
  void store_visit(const LevelFile* next);
  // A district that is opened by name does not wait for memories.
  enum class Entrance : std::uint8_t { by_play, by_continue, by_name };
  Visit make_visit(const SharedLevel& level, Entrance entrance) const;
  Visit& begin_visit(const SharedLevel& level, Entrance entrance);
  void arrive();
  void go_to(SharedLevel level, Departure departure = Departure::next_level);
  void come_out(const SharedLevel& left);
  void toggle_palace();

  // In game_regions.cpp.
  void mind_regions();
  bool may_cross(Side side, const Join& join) const;
  void cross(Side side, const Join& join);

  const Content* content_;
  Profile profile_;
  std::vector<Visit> visits_;  // A level, and perhaps the palace over it.
  std::vector<Neighbour> neighbours_;
  Habits habits_;

  // The controls point into the bindings, which are those of that content with the settings' changes.
  std::shared_ptr<const std::vector<LayerBindings>> bindings_;
  std::pair<const Content*, std::map<std::string, std::string>> bound_;
  Controls controls_;
  Events events_;
  Notices notices_;
  MessageQueue messages_;

  RunOn hints_on_ = RunOn::caller;
  std::string authored_word_;
  std::string trouble_;
  bool was_away_ = false;
  bool is_saving_ = false;
  bool wants_to_quit_ = false;
};

}  // namespace rephrased
