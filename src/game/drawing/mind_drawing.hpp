// Mind Drawing while it is open: the floor or the tablet, and the list of known glyphs to trace.
#pragma once

#include "content/content.hpp"
#include "game/campaign/notebook.hpp"
#include "game/drawing/floor_session.hpp"
#include "game/modes/chooser.hpp"
#include "glyph/tablet.hpp"
#include "saves/settings.hpp"

namespace rephrased {

class MindDrawing {
public:
  // `content` must outlive this. With an `authored` word's name it is the tablet, in authoring mode.
  MindDrawing(const Content& content, Board board, const std::string& authored);

  // Exactly one of these two is there.
  const std::optional<FloorSession>& floor() const { return floor_; }
  const std::optional<Tablet>& tablet() const { return tablet_; }

  const std::optional<Chooser>& picker() const { return picker_; }
  WordId ghost() const { return ghost_; }
  Layers layers(const Settings& settings) const;

  // WordId::none takes the ghost away.
  void lay_ghost(WordId word);

  // Returns a word when one is recognised.
  std::optional<WordId> tick(const Controls& controls, std::optional<Action> action, const Notebook& notebook,
                             Notices& notices);

private:
  void open_picker(const Notebook& notebook, Notices& notices);
  std::optional<WordId> pick(WordId word, const Notebook& notebook, Notices& notices);
  std::optional<WordId> tick_tablet(const Controls& controls, std::optional<Action> action, Notices& notices);

  const Content* content_;
  std::optional<FloorSession> floor_;
  std::optional<Tablet> tablet_;
  Navigation navigation_;
  std::optional<Chooser> picker_;
  WordId ghost_ = WordId::none;
};

}  // namespace rephrased
