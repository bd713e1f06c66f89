// What a script can ask of a thing, and do to it.
#pragma once

#include "base/text.hpp"
#include "world/sentences/effect_handle.hpp"
#include "world/things/beat.hpp"

struct lua_State;

namespace rephrased {

// One call of one hook.
struct HookCall {
  const EffectHandle& effect;
  Beat* beat = nullptr;  // Only within a beat may a script look at other things, or move its own.
  mutable int deeds = 0;
};

void open_thing_api(lua_State* lua);

// Pushes the call's own thing. `call` must outlast the script's run.
void push_own_thing(lua_State* lua, const HookCall& call);

// Where the text at that index stands among `names`. Raises a Lua error if it does not.
std::size_t check_name(lua_State* lua, int index, std::string_view kind, Names names);

}  // namespace rephrased
