// What a mode works with for one tick, and what it asks for. The stack changes only once its tick is over.
#pragma once

#include "game/visit/visit_view.hpp"

namespace rephrased {

struct ModeContext {
  Visit& visit;
  Notebook& notebook;
  Settings& settings;
  VisitView::Player player;  // The same two, to read.
  Events& events;
  Notices& notices;
  std::optional<Action> action;
  std::string authored_word;  // If the tablet is to open for authoring.

  bool closes = false;
  std::optional<Mode> opens;
  std::optional<Trip> trip;  // That is to be made now.
  MenuChoice choice;

  VisitView view() const { return {visit, player, events, notices}; }
  const Controls& controls() const { return player.controls; }
  void notice(Notice::Kind kind) const { notices.push_back({kind}); }
  void depart(Trip to) {
    opens = DepartureMode(std::move(to));
    notice(Notice::Kind::level_left);
  }
};

}  // namespace rephrased
