// Drawing with the mouse.
#include "glyph/stroke_order.hpp"
#include "support/chance.hpp"

namespace rephrased {
namespace {

struct Dragging : TestGame {
  Dragging() { play("option speak_pairs 0; tap E; wait 1"); }

  void point(Vec2 at) { input.feed(raw::Pointer{raw::Pointer::Over::floor, at}); }
  void hold(bool down) { input.feed(raw::Press{Button::mouse_left, down}); }
  Strokes ink_after_drag(const std::vector<Vec2>& points) {
    point(points.front());
    hold(true);
    for (const Vec2 at : points) {
      point(at);
      input.wait();
    }
    hold(false);
    return play("wait 1").pen().ink();
  }
};

std::vector<Vec2> part_of(std::string_view name, float from, float to) {
  std::vector<Vec2> points;
  for (int i = 0; i <= 10; ++i)
    points.push_back(point_along(stroke(name), std::lerp(from, to, static_cast<float>(i) / 10)));
  return points;
}

// A fifth of the way to the next line, where the stroke has most room. Where lines meet or cross the hand
// shakes as much, and so is often nearer to another.
float shake_for(StrokeId id, int turn) {
  float room = 0;
  for (const Vec2 point : stroke_path(id)) {
    float nearest = 1;
    for (const StrokeId other : ids_of(strokes_at(turn))) {
      for (const Vec2 far : other == id ? std::vector<Vec2>{} : stroke_path(other))
        nearest = std::min(nearest, length(far - point));
    }
    room = std::max(room, nearest);
  }
  return room / 5;
}

void drag_shakily(Dragging& s, const std::vector<Ride>& rides, int turn, float pace, Random& random) {
  static std::map<std::pair<StrokeId, int>, float> shakes;
  const int reports_a_tick = 1 + random.below(8);
  const bool lifts_often = random.chance(0.3F);
  std::optional<Socket> at;
  float along = 0;
  int reports = 0;
  for (const Ride& ride : rides) {
    const auto [known, is_new] = shakes.try_emplace({ride.stroke, turn});
    if (is_new) known->second = shake_for(ride.stroke, turn);
    const auto report = [&, shake = known->second](float part) {
      s.point(point_along(ride.stroke, ride.from, part) +
              toward(random.around(180)) * (shake * std::sqrt(random.between(0, 1))));
      if (++reports % reports_a_tick == 0) s.input.wait();
    };
    if (at != ride.from) {
      s.hold(false);
      report(along = 0);
      s.hold(true);
    }
    // The reports do not fall on the sockets that the hand passes through.
    while (along < 1) report(std::exchange(along, along + pace));
    along -= 1;
    const bool goes_on = !lifts_often && &ride != &rides.back() && (&ride + 1)->from == ride.to();
    if (!goes_on) report(1);
    at = goes_on ? std::optional(ride.to()) : std::nullopt;
  }
  s.hold(false);
}

TEST(Dragging, EveryGlyphDraggedWithAShakyHandIsThatWord) {
  Random random(19);
  for (const WordId word : shipped().words.lexicon.ids()) {
    const Strokes glyph = shipped().words.floor.of(word);
    const int turn = drawing_turn(glyph).value();
    for (int round = 0; round < 12; ++round) {
      Dragging s;
      for (int i = 0; i < turn; ++i) s.play("tap Ctrl+D");
      std::vector<Ride> rides = order_strokes(glyph, static_cast<Socket>(random.below(9)));
      if (round % 2 == 1) {
        std::ranges::reverse(rides);
        for (Ride& ride : rides) ride.from = ride.to();
      }
      // From four reports a stroke to sixty.
      const float pace = 1 / (4 * std::pow(15.0F, random.between(0, 1)));
      drag_shakily(s, rides, turn, pace, random);
      EXPECT_THAT(s.play("tap F; wait 1").game.notebook().stored(), ElementsAre(word))
          << shipped().words.name_of(word) << ", round " << round << ", pace " << pace << ": "
          << (s.pen().ink() ^ glyph);
    }
  }
}

TEST(Dragging, MostOfALineIsEnoughAndItLightsUpFirst) {
  EXPECT_EQ(Dragging().ink_after_drag(part_of("in.E-S", 0.2F, 0.8F)), strokes("in.E-S"));
  EXPECT_EQ(Dragging().ink_after_drag(part_of("head.N.cw", 1, 0.4F)), strokes("head.N.cw"));
  EXPECT_EQ(Dragging().ink_after_drag(part_of("spoke.SE", 0, 0.25F)), Strokes{});

  Dragging s;
  s.point(position_of(Socket::e));
  s.hold(true);
  for (const Vec2 at : part_of("in.E-S", 0, 0.4F)) s.point(at);
  s.input.wait(3);
  ASSERT_EQ(s.floor().followed().size(), 1);
  EXPECT_EQ(s.floor().followed().front().ride.stroke, stroke("in.E-S"));
  EXPECT_EQ(s.pen().ink(), Strokes{});
}

TEST(Dragging, AnOvershootInksNothingAndAClickRubsALineOut) {
  std::vector<Vec2> too_far = part_of("spoke.N", 0, 1);
  std::ranges::copy(part_of("rim.N-NE", 0, 0.55F), std::back_inserter(too_far));
  Dragging s;
  EXPECT_EQ(s.ink_after_drag(too_far), strokes("spoke.N"));
  s.ink_after_drag(part_of("spoke.SE", 0, 1));
  EXPECT_EQ(s.ink_after_drag({point_along(stroke("spoke.N"), 0.5F)}), strokes("spoke.SE"));
  EXPECT_EQ(s.play("tap S").pen().ink(), Strokes{});
}

TEST(Dragging, CrossingTheFloorWhereThereIsNoLineInksNothing) {
  std::vector<Vec2> across;
  for (int i = 0; i <= 30; ++i)
    across.push_back(mix(position_of(Socket::sw), position_of(Socket::se), static_cast<float>(i) / 30));
  EXPECT_EQ(Dragging().ink_after_drag(across), Strokes{});
}

TEST(Dragging, AClickOnEachNumberOfAGhostInksItsOwnStroke) {
  for (const std::string_view name : shipped().words.lexicon.names()) {
    TestGame s(meadow, fmt::format("teach = ['{}']", name));
    const std::vector<Ride> ghost = s.play("tap E; wait 1").floor().ghost();
    for (const Ride ride : ghost) {
      s.input.feed(raw::Pointer{raw::Pointer::Over::floor,
                                clearest_point(ride.stroke, s.pen().turn()) + Vec2{0.04F, 0.04F}});
      EXPECT_TRUE(s.play("tap mouse.Left").pen().ink()[ride.stroke]) << name;
    }
    EXPECT_THAT(s.play("tap F").game.notebook().stored(), ElementsAre(word(name)));
  }
}

}  // namespace
}  // namespace rephrased
