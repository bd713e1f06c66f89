// A game that the bot plays, with a record of all that happened.
#pragma once

#include <gmock/gmock.h>

#include <algorithm>

#include "base/hash.hpp"
#include "bot/script.hpp"
#include "game/game.hpp"

namespace rephrased {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const Content& shipped();
WordId word(std::string_view name);
// "spoke.N head.N.cw" or "L01 C02".
Strokes strokes(std::string_view names, Board board = Board::floor);
StrokeId stroke(std::string_view name, Board board = Board::floor);
std::vector<std::string> names_of(std::span<const WordId> words);

// A level's text: rows of ground with a space between them, then any other keys. Unless those say
// otherwise, Sol starts at the top left with drawing unlocked, and the goal is at the bottom right.
std::string level_text(std::string_view rows, std::string_view keys = "");
SharedLevel level_of(std::string_view rows, std::string_view keys = "", const Content& content = shipped());

inline constexpr std::string_view meadow = "1111111 1111111 1111111 1111111 1111111";

// The puzzle that is being played, as a save holds it.
StoredPuzzle stored_puzzle(const Game& game);

class TestGame {
public:
  explicit TestGame(const SharedLevel& level, Device device = Device::pad,
                    const Content& content = shipped());
  explicit TestGame(std::string_view rows = meadow, std::string_view keys = "")
      : TestGame(level_of(rows, keys)) {}
  explicit TestGame(Game begun, Device device = Device::pad);
  TestGame(const TestGame&) = delete;
  TestGame& operator=(const TestGame&) = delete;

  // Script steps with semicolons between them. One that cannot be done fails the test.
  TestGame& play(const std::string& steps);

  // By pad: moves down to the row of the menu that has each key in turn, and selects it.
  TestGame& choose(std::string_view keys);
  // Why the steps cannot be done; empty if they can.
  std::string refusal(std::string steps);

  const World& world() const { return game.world(); }
  Footing sol() const { return world().sol.at.footing(); }
  ThingId id(std::string_view name) const;
  const Thing& thing(std::string_view name) const { return world().things[id(name)]; }
  std::vector<std::string> laws() const;
  const FloorSession& floor() const { return game.view().drawing()->floor().value(); }
  const Pen& pen() const { return floor().pen(); }
  const Tablet& tablet() const { return game.view().drawing()->tablet().value(); }

  template <class Kind>
  std::vector<Kind> all() const {
    std::vector<Kind> found;
    for (const Event& event : events) {
      if (const auto* one = std::get_if<Kind>(&event)) found.push_back(*one);
    }
    return found;
  }
  std::ptrdiff_t count(Notice::Kind kind) const { return std::ranges::count(notices, kind, &Notice::kind); }
  std::vector<Shrug> shrugs() const;

  Game game;
  BotInput input;
  Events events;
  Notices notices;
  std::function<void()> after_tick;
};

std::ostream& operator<<(std::ostream& out, Cell cell);
std::ostream& operator<<(std::ostream& out, Footing footing);

}  // namespace rephrased
