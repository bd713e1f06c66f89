// What is written on and beside the draw floor: socket keys, a ghost's numbers, and the word in hand.
#pragma once

#include "frame/easing.hpp"
#include "ui/key_caps.hpp"

namespace rephrased {

struct SocketLetter {
  Button key = Button::none;
  Vec2 at;  // In floor radii.
  bool dimmed = false;
};

// One for each socket key while Shift is down, just outside where that key leads. None for the pad.
std::vector<SocketLetter> socket_letters(const VisitView& visit);

class FloorNotes {
public:
  void observe(const VisitView& visit);
  // The marks on the floor go on `page`, and the words on `large`, above `foot`.
  void draw(const Page& page, const Page& large, const VisitView& visit, const Frame& frame,
            const Labels& labels, float foot) const;

private:
  void draw_word_card(const Page& page, const VisitView& visit, float presence, float foot) const;

  WordId recognised_ = WordId::none;
  int since_recognised_ = 0;
  bool was_rejected_ = false;
};

}  // namespace rephrased
