// A Lua interpreter that can reach nothing outside itself, remembers nothing, and always comes back.
//
// A script's whole text is run afresh, with new globals, before each call. So neither a global nor a
// local outlives a call. Its library is an allow-list with no loops of its own, so counting the
// interpreter's instructions and bytes bounds it.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "base/fault.hpp"

struct lua_State;

namespace rephrased {

inline constexpr int most_instructions = 100000;
inline constexpr std::size_t most_script_kib = 512;  // In one call.
inline constexpr std::size_t longest_script_kib = 64;

class Sandbox {
public:
  // Given a stack with the script's globals on top.
  using Action = std::function<void(lua_State*)>;

  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  // For setting up what scripts are handed.
  lua_State* state() const { return state_; }

  // Takes source text only. Returns a handle for `run`.
  std::optional<int> load(const std::string& file, std::string_view text, Faults& faults);
  // Runs the script, and then the action. Says where and why if either fails.
  std::optional<Fault> run(int script, const std::string& file, const Action& action);

  // Of the last run, roughly.
  int instructions() const;

private:
  static void* allocate(void* self, void* block, std::size_t old_size, std::size_t size);
  Fault fault_of(int status, const std::string& file) const;

  std::size_t used_ = 0;
  std::size_t limit_ = SIZE_MAX;
  std::size_t resident_ = 0;  // The library and the scripts themselves.
  lua_State* state_;
  lua_State* thread_;  // A failed thread keeps its stack, which tells the line of any kind of error.
};

}  // namespace rephrased
