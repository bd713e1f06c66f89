// All that pictures, sound and prompts may read: one visit, and what it is seen by. It is good for one tick.
#pragma once

#include "game/campaign/campaign_progress.hpp"
#include "game/campaign/notebook.hpp"
#include "game/visit/visit.hpp"

namespace rephrased {

class VisitView {
public:
  // What lasts from visit to visit.
  struct Player {
    const Notebook& notebook;
    const Settings& settings;
    const Controls& controls;
    const Habits& habits;
  };

  VisitView(const Visit& visit, const Player& player, const Events& events, const Notices& notices)
      : visit_(&visit), player_(player), events_(&events), notices_(&notices) {}

  // What the last tick brought.
  const Events& events() const { return *events_; }
  const Notices& notices() const { return *notices_; }

  const Content& content() const { return *level()->content; }
  const SharedLevel& level() const { return visit_->level; }
  const Place& place() const { return content().places.at(level()->place); }
  const Rules& rules() const { return visit_->puzzle.rules(); }
  const World& world() const { return visit_->puzzle.world(); }
  int moves() const { return visit_->puzzle.moves(); }
  int winning_moves() const { return visit_->puzzle.winning_moves(); }
  bool can_rewind() const { return visit_->puzzle.can_rewind(); }
  bool can_redo() const { return visit_->puzzle.can_redo(); }
  bool is_in_campaign() const { return content().campaign.act_of(*level()) != 0; }
  bool is_reached_by_play() const { return visit_->is_reached_by_play; }
  bool is_beside() const { return visit_->is_beside; }
  const SharedLevel& brought() const { return visit_->brought; }
  // The story has not begun: he lies where he has lain.
  bool is_opening() const;
  // Her sentence is broken, and he has not yet come down to the sails.
  bool is_raining() const;
  bool has_way_on() const { return visit_->has_way_on; }

  const Notebook& notebook() const { return player_.notebook; }
  const Settings& settings() const { return player_.settings; }
  const Controls& controls() const { return player_.controls; }
  const Habits& habits() const { return player_.habits; }
  CampaignProgress campaign_progress() const {
    return {content().campaign, notebook().progress(), is_reached_by_play() ? nullptr : level().get()};
  }

  const std::optional<Hint>& hint() const { return visit_->hint; }
  bool awaits_hint() const { return visit_->awaits_hint; }
  const std::optional<Showcase>& showcase() const { return visit_->showcase; }
  const ClickQueue& click_queue() const { return visit_->click_queue; }
  // Null unless the mouse is over the level, and Sol is free to go.
  const Prospect* prospect() const;
  bool is_teetering() const { return in<WalkMode>() && visit_->walker.is_teetering(); }
  const Viewpoint& viewpoint() const { return visit_->viewpoint; }
  // The way that the view faces, which walking and the floor go by.
  float heading() const { return controls().camera_heading() + viewpoint().degrees(); }
  // What the player is pointing at, or has stepped to.
  std::optional<Sight> sight() const;
  const Palace* palace() const { return visit_->palace ? &*visit_->palace : nullptr; }  // While Sol is in it.
  const SharedLevel& memory() const { return visit_->memory; }
  int ticks_won() const { return visit_->ticks_won; }
  // The level whose memory has the screen; null if none has.
  SharedLevel memory_showing() const;
  const Recollection& recollection() const { return visit_->recollection; }

  // Whether that mode has the input.
  template <class Kind>
  bool in() const {
    return std::holds_alternative<Kind>(visit_->modes.back());
  }
  // Null unless it is open, perhaps under another.
  template <class Kind>
  const Kind* find() const {
    for (const Mode& each : visit_->modes) {
      if (const auto* found = std::get_if<Kind>(&each)) return found;
    }
    return nullptr;
  }
  // Each of these is the answer of the mode that has the input.
  std::string_view mode() const;
  Layers layers() const;
  bool shows_cursor() const;
  Prompts prompts() const;

  const MindDrawing* drawing() const;
  const Chooser* orbital() const;  // While it is opened.
  const Chooser* stars() const;
  bool is_on_floor() const { return in<DrawingMode>() && drawing()->floor(); }
  bool is_on_tablet() const { return in<DrawingMode>() && drawing()->tablet(); }
  bool is_at_title() const { return in<MenuMode>() && find<MenuMode>()->root().screen == Screen::title; }
  bool shows_orbital() const { return orbital() != nullptr || visit_->orbital_idle_ticks > 0; }
  Attention attention() const;
  // The one under way, or else the one that he came by.
  Departure departure() const;

  // What the orbital offers: the stored words, and with recall all the known ones after them.
  std::vector<WordId> speakable_words() const;
  // The stored word that an action says, if any.
  WordId word_for(std::optional<Action> action) const;
  // The tablet's pattern for the drawn word that is waiting; empty if none is.
  Strokes parked_shape() const;
  // The first word that the level teaches and the player has never drawn.
  WordId word_to_teach() const;

private:
  const Visit* visit_;
  Player player_;
  const Events* events_;
  const Notices* notices_;
};

// A level at its start with no game round it, for the editor or a miniature.
class StillVisit {
public:
  StillVisit(const SharedLevel& level, Settings settings)
      : visit_(level),
        notebook_(level->content->words.lexicon, {}),
        settings_(std::move(settings)),
        controls_(level->content->bindings) {}

  VisitView view() const { return {visit_, {notebook_, settings_, controls_, habits_}, events_, notices_}; }

private:
  Visit visit_;
  Notebook notebook_;
  Settings settings_;
  Controls controls_;
  Habits habits_;
  Events events_;
  Notices notices_;
};

}  // namespace rephrased
