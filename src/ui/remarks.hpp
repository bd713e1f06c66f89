// A line that says why something has not worked, where the scene alone cannot.
#pragma once

#include "game/visit/visit_view.hpp"

namespace rephrased {

inline constexpr int remark_ticks = to_ticks(4);

class Remarks {
public:
  void observe(const VisitView& visit);

  // Empty if there is none.
  const std::string& text() const { return text_; }
  int age() const { return age_; }
  int lifetime() const { return lifetime_; }

private:
  void say(const VisitView& visit, std::string_view key, std::string_view insert = {});
  void answer(const VisitView& visit, const Event& event);
  void watch_lore(const VisitView& visit);
  void watch_laws(const VisitView& visit);
  void watch_plates(const VisitView& visit);
  void watch_edges(const VisitView& visit);

  std::string text_;
  int age_ = 0;
  int lifetime_ = remark_ticks;
  int teetered_ = 0;
  std::vector<Sentence> laws_;
  std::optional<ThingId> too_light_;
};

}  // namespace rephrased
