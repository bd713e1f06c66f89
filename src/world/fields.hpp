// The one list of the world's fields. Hashing, saving, validating and the solver all visit it, and a field
// that is missing from it does not compile. Its order is the save format's: a new field says which version
// first has it.
#pragma once

#include "base/hash.hpp"
#include "base/numbers.hpp"
#include "world/world.hpp"

namespace rephrased {

// What a search does with a field.
enum class InSearch : std::uint8_t {
  scene,    // Keeps it, and tells states apart by it.
  follows,  // Keeps it. It follows from those.
  scratch,  // Clears it before each trial.
  own,      // Has its own way of keeping it.
  parts,    // Goes by its own list.
};

// A list that is as long as one of the level's.
enum class Length : std::uint8_t { any, fixed };

struct Keeping {
  InSearch in_search;
  Length length = Length::any;
};

template <>
inline constexpr auto listed_fields<World> = std::tuple{
    Field{&World::tick, Keeping{InSearch::scratch}},
    Field{&World::things, Keeping{InSearch::own}},
    Field{&World::sol, Keeping{InSearch::parts}},
    Field{&World::runes, Keeping{InSearch::follows, Length::fixed}},
    Field{&World::stones, Keeping{InSearch::own}},
    Field{&World::slot_stones, Keeping{InSearch::own, Length::fixed}},
    Field{&World::altars, Keeping{InSearch::scene, Length::fixed}},
    Field{&World::laws, Keeping{InSearch::follows}},
    Field{&World::has_unread_stones, Keeping{InSearch::scratch}},
    Field{&World::waiting, Keeping{InSearch::scratch}},
    Field{&World::held, Keeping{InSearch::scene}},
    Field{&World::standing, Keeping{InSearch::follows}},
    Field{&World::wave, Keeping{InSearch::scratch}},
    Field{&World::open_gates, Keeping{InSearch::scene, Length::fixed}},
    Field{&World::called_listeners, Keeping{InSearch::scene, Length::fixed}},
    Field{&World::devices, Keeping{InSearch::scene, Length::fixed}},
    Field{&World::failures, Keeping{InSearch::scene}},
    Field{&World::watching, Keeping{InSearch::scratch}},
    Field{&World::hurried, Keeping{InSearch::scratch}},
    Field{&World::watched_beats, Keeping{InSearch::scratch}},
    Field{&World::watch_mark, Keeping{InSearch::scratch}},
    Field{&World::until_beat, Keeping{InSearch::scratch}},
    Field{&World::is_offbeat, Keeping{InSearch::own}},
    Field{&World::changed_nouns, Keeping{InSearch::own}},
    Field{&World::noticed, Keeping{InSearch::scratch}},
    Field{&World::notice_cooldown, Keeping{InSearch::scratch}},
    Field{&World::drawing_unlocked, Keeping{InSearch::scene}},
    Field{&World::won, Keeping{InSearch::scratch}},
};

template <>
inline constexpr auto listed_fields<Sol> = std::tuple{
    Field{&Sol::at, Keeping{InSearch::own}},
    Field{&Sol::velocity, Keeping{InSearch::own}},
    Field{&Sol::facing, Keeping{InSearch::own}},
    Field{&Sol::grounded, Keeping{InSearch::own}},
    Field{&Sol::ledge_grace, Keeping{InSearch::scratch}},
    Field{&Sol::jump_wish, Keeping{InSearch::scratch}},
    Field{&Sol::takeoff, Keeping{InSearch::own}},
    Field{&Sol::passing, Keeping{InSearch::own}},
    Field{&Sol::perch, Keeping{InSearch::scene}},
    Field{&Sol::dry_spots, Keeping{InSearch::scratch}},
    Field{&Sol::refuges, Keeping{InSearch::scratch}, 2},
    Field{&Sol::carry, Keeping{InSearch::scratch}},
    Field{&Sol::stone, Keeping{InSearch::own}},
};

template <>
inline constexpr auto listed_fields<Fault> = std::tuple{
    Field{&Fault::file, 0}, Field{&Fault::line, 0}, Field{&Fault::cause, 0}, Field{&Fault::warning, 0, 2}};

// References to the fields that a search treats in any of those ways.
template <InSearch... Ways, class T>
auto fields_in_search(T& value) {
  constexpr const auto& fields = listed_fields<std::remove_const_t<T>>;
  const auto pick = [&value]<std::size_t I>(std::integral_constant<std::size_t, I>) {
    constexpr auto field = std::get<I>(fields);
    if constexpr (field.note.in_search == InSearch::parts) {
      return fields_in_search<Ways...>(value.*field.member);
    } else if constexpr (((field.note.in_search == Ways) || ...)) {
      return std::tie(value.*field.member);
    } else {
      return std::tuple();
    }
  };
  return [&pick]<std::size_t... I>(std::index_sequence<I...>) {
    return std::tuple_cat(pick(std::integral_constant<std::size_t, I>())...);
  }
  (std::make_index_sequence<std::tuple_size_v<std::remove_cvref_t<decltype(fields)>>>());
}

// For write_numbers. It is the same on every machine.
struct WorldHasher {
  Hash hash;

  void put(std::int64_t number) { hash.add(number); }
  void write(const ScriptFailure& failure) {
    write_numbers(*this, failure.behaviour);
  }  // Not the file's path.
  void write(const Sentence& said) {
    hash.add((std::uint64_t{index_of(said.subject)} << 16 | index_of(said.verb)) << 16 |
             index_of(said.object));
  }
};

}  // namespace rephrased
