#include "scripting/sandbox.hpp"

#include <lauxlib.h>
#include <lualib.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "base/text.hpp"

namespace rephrased {

namespace {

// Every script has this chunk name, which Lua puts before its messages with the line.
constexpr std::string_view chunk_prefix = "verb:";
constexpr const char* globals_meta = "globals";

int refuse_change(lua_State* lua) {
  return luaL_error(lua, "the library cannot be changed");
}

// Copies the named members of the table on top into a new one, which takes its place.
void keep_only(lua_State* lua, std::initializer_list<const char*> names) {
  lua_newtable(lua);
  for (const char* name : names) {
    lua_getfield(lua, -2, name);
    lua_setfield(lua, -2, name);
  }
  lua_remove(lua, -2);
}

// Replaces the table on top by a view of it that cannot be written to.
void seal(lua_State* lua) {
  lua_newuserdatauv(lua, 0, 0);
  lua_newtable(lua);
  lua_pushvalue(lua, -3);
  lua_setfield(lua, -2, "__index");
  lua_pushcfunction(lua, refuse_change);
  lua_setfield(lua, -2, "__newindex");
  lua_setmetatable(lua, -2);
  lua_remove(lua, -2);
}

// Left out: pcall, which outlives the count; setmetatable, for __gc; load, for bytecode; string and table,
// whose loops are not counted; pairs, next, tostring and random, which vary between runs.
void open_library(lua_State* lua) {
  luaL_newmetatable(lua, globals_meta);
  luaL_requiref(lua, LUA_GNAME, luaopen_base, 0);
  keep_only(lua, {"assert", "error", "ipairs", "type"});
  luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, 0);
  keep_only(lua, {"abs", "ceil", "floor", "max", "min"});
  seal(lua);
  lua_setfield(lua, -2, LUA_MATHLIBNAME);
  lua_setfield(lua, -2, "__index");
  lua_pop(lua, 1);
}

constexpr int instructions_per_count = 500;

int& instructions_of(lua_State* lua) {
  return *static_cast<int*>(lua_getextraspace(lua));
}

void count_instructions(lua_State* lua, lua_Debug* /*where*/) {
  if ((instructions_of(lua) += instructions_per_count) >= most_instructions)
    luaL_error(lua, "it ran past the limit of %d instructions; is there a loop with no end?",
               most_instructions);
}

// Arguments: the script's chunk, and the action.
int run_afresh(lua_State* lua) {
  const auto& action = *static_cast<const Sandbox::Action*>(lua_touserdata(lua, 2));
  lua_createtable(lua, 0, 4);
  luaL_setmetatable(lua, globals_meta);
  lua_pushvalue(lua, -1);
  lua_setupvalue(lua, 1, 1);
  lua_pushvalue(lua, 1);
  lua_call(lua, 0, 0);
  action(lua);
  return 0;
}

Fault fault_from(std::string_view message, const std::string& file, int line) {
  if (message.starts_with(chunk_prefix)) {
    const char* end =
        std::from_chars(message.data() + chunk_prefix.size(), message.data() + message.size(), line).ptr;
    message.remove_prefix(std::min<std::size_t>(end - message.data() + 2, message.size()));
  }
  constexpr std::size_t longest = 200;
  std::string cause(message.substr(0, longest));
  std::ranges::replace_if(
      cause, [](unsigned char c) { return c < ' '; }, ' ');
  return {file, line, cause};
}

}  // namespace

void* Sandbox::allocate(void* self, void* block, std::size_t old_size, std::size_t size) {
  Sandbox& sandbox = *static_cast<Sandbox*>(self);
  const std::size_t used = sandbox.used_ + size - (block == nullptr ? 0 : old_size);
  if (used > sandbox.limit_ && used > sandbox.used_)
    return nullptr;  // Lua collects its garbage, and asks again.
  sandbox.used_ = used;
  if (size > 0) return std::realloc(block, size);
  std::free(block);
  return nullptr;
}

Sandbox::Sandbox() : state_(lua_newstate(allocate, this)), thread_(lua_newthread(state_)) {
  open_library(state_);
}

Sandbox::~Sandbox() {
  lua_close(state_);
}

std::optional<int> Sandbox::load(const std::string& file, std::string_view text, Faults& faults) {
  if (text.size() > longest_script_kib * 1024) {
    faults.push_back({file, 1, fmt::format("the script is over the limit of {} KiB", longest_script_kib)});
    return std::nullopt;
  }

  if (luaL_loadbufferx(state_, text.data(), text.size(), "=verb", "t") != LUA_OK) {
    faults.push_back(fault_from(lua_tostring(state_, -1), file, 1));
    lua_pop(state_, 1);
    return std::nullopt;
  }
  const int script = luaL_ref(state_, LUA_REGISTRYINDEX);
  lua_gc(state_, LUA_GCCOLLECT);
  resident_ = used_;
  return script;
}

Fault Sandbox::fault_of(int status, const std::string& file) const {
  lua_Debug frame{};
  for (int level = 0; frame.currentline <= 0 && lua_getstack(thread_, level, &frame) != 0; ++level)
    lua_getinfo(thread_, "l", &frame);
  const int line = std::max(frame.currentline, 1);
  if (status == LUA_ERRMEM)
    return {file, line, fmt::format("it ran past the limit of {} KiB of memory", most_script_kib)};
  return fault_from(lua_type(thread_, -1) == LUA_TSTRING ? lua_tostring(thread_, -1)
                                                         : "it raised an error that is not text",
                    file, line);
}

std::optional<Fault> Sandbox::run(int script, const std::string& file, const Action& action) {
  lua_pushcfunction(thread_, run_afresh);
  lua_rawgeti(thread_, LUA_REGISTRYINDEX, script);
  lua_pushlightuserdata(thread_, const_cast<Action*>(&action));
  instructions_of(thread_) = 0;
  lua_sethook(thread_, count_instructions, LUA_MASKCOUNT, instructions_per_count);
  limit_ = resident_ + most_script_kib * 1024;
  int results = 0;
  const int status = lua_resume(thread_, nullptr, 2, &results);
  limit_ = SIZE_MAX;

  std::optional<Fault> fault;
  if (status != LUA_OK) {
    fault = fault_of(status, file);
    lua_resetthread(thread_);
  }
  // Its globals must not count against the next call.
  lua_rawgeti(thread_, LUA_REGISTRYINDEX, script);
  lua_pushnil(thread_);
  lua_setupvalue(thread_, -2, 1);
  lua_settop(thread_, 0);
  return fault;
}

int Sandbox::instructions() const {
  return instructions_of(thread_);
}

}  // namespace rephrased
