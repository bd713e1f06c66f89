#include "scripting/thing_api.hpp"

#include <lauxlib.h>

#include <algorithm>

#include "world/things/matter.hpp"

namespace rephrased {

namespace {

constexpr const char* thing_meta = "thing";

struct ThingRef {
  const HookCall* call;
  ThingId id;

  const Scope& scope() const { return call->effect.scope(); }
  const Thing& thing() const { return scope().thing(id); }
  bool is_own() const { return id == call->effect.id(); }
};

ThingRef self_of(lua_State* lua) {
  return *static_cast<ThingRef*>(luaL_checkudata(lua, 1, thing_meta));
}

void push_thing(lua_State* lua, const ThingRef& ref) {
  *static_cast<ThingRef*>(lua_newuserdatauv(lua, sizeof(ThingRef), 0)) = ref;
  luaL_setmetatable(lua, thing_meta);
}

const EffectHandle& handle_of(lua_State* lua) {
  const ThingRef self = self_of(lua);
  if (!self.is_own()) luaL_error(lua, "only mark can change another thing");
  return self.call->effect;
}

Beat& beat_of(lua_State* lua) {
  Beat* beat = self_of(lua).call->beat;
  if (beat == nullptr) luaL_error(lua, "this works only in beat and heard");
  return *beat;
}

// These take the game's memory rather than the script's, so they have a limit of their own.
void count_deed(lua_State* lua) {
  constexpr int most_deeds = 200;
  if (++self_of(lua).call->deeds > most_deeds)
    luaL_error(lua, "it ran past the limit of %d marks, steps and signals", most_deeds);
}

int give(lua_State* lua, std::string_view text) {
  lua_pushlstring(lua, text.data(), text.size());
  return 1;
}

int give_number(lua_State* lua, int number) {
  lua_pushinteger(lua, number);
  return 1;
}

int give_flag(lua_State* lua, bool flag) {
  lua_pushboolean(lua, static_cast<int>(flag));
  return 1;
}

int give_answer(lua_State* lua, Answer answer) {
  return answer ? give(lua, enum_name(*answer)) : 0;
}

template <class Enum>
Enum named(lua_State* lua, std::string_view kind, Names names) {
  return static_cast<Enum>(check_name(lua, 2, kind, names));
}

int number_within(lua_State* lua, int index, int least, int most) {
  const lua_Integer number = luaL_checkinteger(lua, index);
  if (number < least || number > most) luaL_error(lua, "the number must be from %d to %d", least, most);
  return static_cast<int>(number);
}

int one_step(lua_State* lua) {
  const lua_Integer step = luaL_checkinteger(lua, 2);
  if (step != 1 && step != -1) luaL_error(lua, "the step must be 1 or -1");
  return static_cast<int>(step);
}

bool wants_on(lua_State* lua) {
  return lua_isnoneornil(lua, 3) || lua_toboolean(lua, 3) != 0;
}

int mark(lua_State* lua) {
  count_deed(lua);
  const ThingRef self = self_of(lua);
  const auto status = named<Status>(lua, "status", enum_names<Status>);
  if (self.is_own()) return give_answer(lua, self.call->effect.mark(status, wants_on(lua)));
  const Answer answer = mark_for_good(self.scope(), self.id, status, wants_on(lua));
  if (!answer) self.scope().raise(event::Affected{self.id, self.call->effect.effect().verb});
  return give_answer(lua, answer);
}

int neighbours(lua_State* lua) {
  const ThingRef self = self_of(lua);
  beat_of(lua);
  lua_newtable(lua);
  int count = 0;
  for (const Cell side : here_and_beside) {
    for (const ThingId id : self.scope().world.things.in_cell(self.thing().cell + side)) {
      if (id == self.id || !touch(self.scope().thing(id), self.thing())) continue;
      push_thing(lua, {self.call, id});
      lua_rawseti(lua, -2, ++count);
    }
  }
  return 1;
}

int take_step(lua_State* lua) {
  count_deed(lua);
  const EffectHandle& effect = handle_of(lua);
  const Cell side = ahead(named<Facing>(lua, "facing", enum_names<Facing>));
  beat_of(lua).wish(
      {.thing = effect.id(), .side = side, .haste = haste_of(effect.thing()), .verb = effect.effect().verb});
  return 0;
}

int broadcast(lua_State* lua) {
  count_deed(lua);
  constexpr std::size_t longest = 32;
  const std::string_view signal = luaL_checkstring(lua, 2);
  if (signal.size() > longest) luaL_error(lua, "a signal has at most %d letters", static_cast<int>(longest));
  beat_of(lua).broadcast(signal, handle_of(lua).id());
  return 0;
}

int stay_awake(lua_State* lua) {
  self_of(lua).scope().world.things.wake(handle_of(lua).id());
  return 0;
}

int remember(lua_State* lua) {
  handle_of(lua).set_count(number_within(lua, 2, INT16_MIN, INT16_MAX));
  return 0;
}

int give_word(lua_State* lua, WordId word) {
  return word == WordId::none ? 0 : give(lua, self_of(lua).scope().rules.lexicon[word].name);
}

struct Member {
  std::string_view name;
  lua_CFunction function;
  bool is_field = false;
};

const Thing& thing_of(lua_State* lua) {
  return self_of(lua).thing();
}

constexpr std::array members{
    Member{"has",
           [](lua_State* l) {
             return give_flag(l, thing_of(l).has(named<Trait>(l, "trait", enum_names<Trait>)));
           }},
    Member{"is",
           [](lua_State* l) {
             return give_flag(l, thing_of(l).is(named<Status>(l, "status", enum_names<Status>)));
           }},
    Member{"mark", mark},
    Member{"lend",
           [](lua_State* l) {
             return give_answer(l,
                                handle_of(l).lend(named<Power>(l, "power", enum_names<Power>), wants_on(l)));
           }},
    Member{"grow", [](lua_State* l) { return give_answer(l, handle_of(l).grow(one_step(l))); }},
    Member{"ripen", [](lua_State* l) { return give_answer(l, handle_of(l).age(one_step(l))); }},
    Member{"turn",
           [](lua_State* l) { return give_answer(l, handle_of(l).turn(number_within(l, 2, -3, 3))); }},
    Member{"neighbours", neighbours},
    Member{"step", take_step},
    Member{"lift", [](lua_State* l) { return give_flag(l, beat_of(l).lift(handle_of(l).id())); }},
    Member{"broadcast", broadcast},
    Member{"stay_awake", stay_awake},
    Member{"remember", remember},
    Member{"noun", [](lua_State* l) { return give_word(l, thing_of(l).noun); }, true},
    Member{"size", [](lua_State* l) { return give(l, enum_name(thing_of(l).size)); }, true},
    Member{"age", [](lua_State* l) { return give(l, enum_name(thing_of(l).age)); }, true},
    Member{"facing", [](lua_State* l) { return give(l, enum_name(thing_of(l).facing)); }, true},
    Member{"x", [](lua_State* l) { return give_number(l, thing_of(l).cell.x); }, true},
    Member{"y", [](lua_State* l) { return give_number(l, thing_of(l).cell.y); }, true},
    Member{"height", [](lua_State* l) { return give_number(l, thing_of(l).height); }, true},
    Member{"object", [](lua_State* l) { return give_word(l, handle_of(l).effect().object); }, true},
    Member{"memory", [](lua_State* l) { return give_number(l, handle_of(l).effect().count); }, true},
};

int look_up(lua_State* lua) {
  constexpr auto names = [] {
    std::array<std::string_view, members.size()> all;
    std::ranges::transform(members, all.begin(), &Member::name);
    return all;
  }();
  const Member& member = members[check_name(lua, 2, "member of a thing", names)];
  if (member.is_field) return member.function(lua);
  lua_pushcfunction(lua, member.function);
  return 1;
}

}  // namespace

std::size_t check_name(lua_State* lua, int index, std::string_view kind, Names names) {
  const std::string_view name = luaL_checkstring(lua, index);
  const auto exact = std::ranges::find(names, name);
  const std::optional<std::size_t> found =
      exact == names.end() ? find_name(name, names) : exact - names.begin();
  if (!found) luaL_error(lua, "%s", unknown_name(kind, name, names).c_str());
  return *found;
}

void open_thing_api(lua_State* lua) {
  luaL_newmetatable(lua, thing_meta);
  lua_pushcfunction(lua, look_up);
  lua_setfield(lua, -2, "__index");
  lua_pop(lua, 1);
}

void push_own_thing(lua_State* lua, const HookCall& call) {
  push_thing(lua, {&call, call.effect.id()});
}

}  // namespace rephrased
