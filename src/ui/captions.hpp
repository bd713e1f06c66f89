// The few words over the level: its name, the sentence being made, remarks, hints and the tutorial.
#pragma once

#include "frame/easing.hpp"
#include "game/visit/visit_view.hpp"
#include "ui/page.hpp"
#include "ui/remarks.hpp"

namespace rephrased {

class Captions {
public:
  void observe(const VisitView& visit, bool has_scorecard);
  void draw(const Page& page, const VisitView& visit, float foot) const;

  // The remark that is showing, if one is.
  const std::string& remark() const { return remarks_.text(); }

private:
  void follow_sentence(const World& world);
  void draw_hint(const Page& page) const;
  void draw_title(const Page& page, const VisitView& visit) const;
  void draw_sentence(const Page& page, const VisitView& visit) const;

  int age_ = 0;
  Ramp title_shown_;
  std::vector<WordId> sentence_;  // WordId::none is the word still to come.
  Ramp sentence_shown_;
  int sentence_lingers_ = 0;
  std::vector<Sentence> laws_;
  Remarks remarks_;
  std::string hint_;  // Kept while it fades.
  std::string hint_title_;
  Ramp hint_shown_;
  bool tutoring_ = false;
  Ramp tutorial_shown_;
};

}  // namespace rephrased
