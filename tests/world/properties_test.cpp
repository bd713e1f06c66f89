// What holds in every level, whatever is said.
#include <set>

#include "support/chance.hpp"
#include "support/test_world.hpp"
#include "world/things/matter.hpp"

namespace rephrased {
namespace {

constexpr int jumbles = 120;

Sentence random_law(Random& random) {
  const WordId verb = random.chance(0.2F) ? word("IS") : one_of(random, spoken_verbs());
  const ObjectUse use = shipped().words.lexicon[verb].object;
  const bool has_object = use == ObjectUse::required || (use == ObjectUse::optional && random.chance(0.5F));
  return {one_of(random, all_nouns()), verb, has_object ? one_of(random, all_nouns()) : WordId::none};
}

void say_anything(Random& random, TestWorld& table) {
  if (random.chance(0.5F)) {
    table.say(Sentence{one_of(random, all_nouns()), one_of(random, spoken_verbs())});
    return;
  }
  std::vector<Sentence> laws = table.world.laws;
  if (laws.size() > 3) laws.erase(laws.begin() + random.below(4));
  laws.push_back(random_law(random));
  table.enact(laws);
}

// Calls `check` after every wave and every beat of a dozen random sentences in each jumble.
template <class Check>
void in_every_moment(Check check) {
  for (int seed = 0; seed < jumbles && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    TestWorld table(random_jumble(random));
    for (int said = 0; said < 12; ++said) {
      say_anything(random, table);
      for (int beat = 0; beat < 6; ++beat, table.beats(1)) check(table);
      table.rest();
    }
  }
}

TEST(AnyWorld, NoTwoSolidsShareSpaceUnlessOnePenetratesTheOther) {
  int stacked = 0;
  in_every_moment([&](const TestWorld& table) {
    const Things& things = table.world.things;
    for (int i = 0; i < static_cast<int>(table.rules().sol); ++i) {
      const Thing& a = table[i];
      if (!is_solid(a)) continue;
      ASSERT_GE(a.height, table.rules().level.ground.height(a.cell));
      for (const ThingId other : things.in_cell(a.cell)) {
        const Thing& b = things[other];
        if (&a == &b || !is_solid(b)) continue;
        ++stacked;
        const bool passes =
            has_power_over(a, Power::penetrating, b.noun) || has_power_over(b, Power::penetrating, a.noun);
        ASSERT_TRUE(passes || !fills(a, b.height, top_of(b))) << a.cell;
      }
    }
  });
  EXPECT_GT(stacked, 1000);
}

TEST(AnyWorld, BothIndicesAgreeWithTheThings) {
  in_every_moment([](const TestWorld& table) {
    const Things& things = table.world.things;
    int present = 0;
    for (int i = 0; i < static_cast<int>(things.size()); ++i) present += table[i].gone ? 0 : 1;
    int named = 0;
    for (const WordId noun : all_nouns()) {
      const int before = named;
      for (const ThingId id : things.named(noun))
        named += things[id].noun == noun && !things[id].gone ? 1 : 1000;
      ASSERT_EQ(named - before, things.count_named(noun));
    }
    int placed = 1;  // Time is in no cell.
    for (int i = 0; i < 36; ++i) {
      const Cell cell{i % 6, i / 6};
      for (const ThingId id : things.in_cell(cell))
        placed += things[id].cell == cell && !things[id].gone ? 1 : 1000;
    }
    ASSERT_EQ(named, present);
    ASSERT_EQ(placed, present);
  });
}

TEST(AnyWorld, EverySentenceComesToRestLongBeforeTheLimit) {
  for (int seed = 0; seed < jumbles; ++seed) {
    Random random(seed, 1);
    TestWorld table(random_jumble(random));
    for (int said = 0; said < 12; ++said) {
      say_anything(random, table);
      ASSERT_FALSE(table.beats(200).world.watching) << seed;
      table.rest();
    }
  }
}

bool leaves_a_trace(const Event& event) {
  const auto* affected = std::get_if<event::Affected>(&event);
  const bool turns_or_burns =
      affected != nullptr && (affected->verb == word("ROTATE") || affected->verb == word("BURN"));
  return turns_or_burns || std::holds_alternative<event::Moved>(event) ||
         std::holds_alternative<event::Scorched>(event) || std::holds_alternative<event::Counted>(event);
}

TEST(AnyWorld, ALawThatIsMadeAndBrokenRestoresWhatDidNotMoveTurnOrBurn) {
  int restored = 0;
  for (int seed = 0; seed < jumbles; ++seed) {
    Random random(seed, 2);
    TestWorld start(random_jumble(random));
    start.enact("BIRD STOP").beats(40).events.clear();
    for (int tried = 0; tried < 25; ++tried) {
      TestWorld table = start;
      const Sentence law = random_law(random);
      table.enact({sentence("BIRD STOP"), law}).rest();
      const World under_law = table.world;
      table.enact("BIRD STOP").rest();
      // What a dangerous thing has broken beside it stays broken, and a bird that had no room to go has
      // turned.
      const bool has_side_effects = law.verb == word("DANGEROUS") || law.subject == word("BIRD");
      if (has_side_effects || std::ranges::any_of(table.events, leaves_a_trace)) continue;
      for (int i = 0; i < static_cast<int>(table.world.things.size()); ++i) {
        ASSERT_TRUE(table[i] == start[i]) << seed << ' ' << spell(table.rules().lexicon, law) << ' ' << i;
        restored += under_law.things[static_cast<ThingId>(i)] == start[i] ? 0 : 1;
      }
    }
  }
  EXPECT_GT(restored, 1000);
}

TEST(AnyWorld, EqualInputsGiveEqualHashesAndASnapshotIsNotDisturbed) {
  std::set<std::uint64_t> hashes;
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed, 3);
    const SharedLevel level = random_jumble(random);
    Random twin_dice = random;
    TestWorld table(level);
    TestWorld twin(level);
    for (int said = 0; said < 10; ++said) {
      const World snapshot = table.world;
      say_anything(random, table);
      const std::uint64_t hash = hash_of(table.rest().world);
      ASSERT_EQ(hash_of(snapshot), hash_of(twin.world));
      say_anything(twin_dice, twin);
      ASSERT_EQ(hash, hash_of(twin.rest().world));
      hashes.insert(hash);
    }
  }
  EXPECT_EQ(hashes.size(), 400);
}

}  // namespace
}  // namespace rephrased
