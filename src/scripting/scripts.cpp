#include "scripting/scripts.hpp"

#include <lauxlib.h>

#include <algorithm>

#include "scripting/sandbox.hpp"
#include "scripting/thing_api.hpp"
#include "world/sentences/behaviour.hpp"

namespace rephrased {

namespace {

enum class Hook : std::uint8_t { applied, removed, beat, heard };

class Scripted final : public Behaviour {
public:
  Scripted(std::shared_ptr<Sandbox> sandbox, const VerbScript& script, Faults& faults)
      : sandbox_(std::move(sandbox)), name_(script.name), file_(script.file) {
    script_ = sandbox_->load(file_, script.text, faults);
    if (!script_) return;
    const std::optional<Fault> fault = sandbox_->run(*script_, file_, [this](lua_State* lua) {
      for (std::size_t i = 0; i < enum_names<Hook>.size(); ++i) {
        hooks_.set(static_cast<Hook>(i), lua_getfield(lua, -1, enum_names<Hook>[i].data()) == LUA_TFUNCTION);
        lua_pop(lua, 1);
      }
      if (!hooks_.has(Hook::applied)) luaL_error(lua, "the script needs a function applied(thing)");
    });
    if (fault) faults.push_back(*fault);
  }

  Answer applied(const EffectHandle& effect) const override {
    return hooks_.has(Hook::applied) ? call(Hook::applied, {effect}) : Shrug::faulty;
  }
  void removed(const EffectHandle& effect) const override { call(Hook::removed, {effect}); }
  void beat(Beat& beat, const EffectHandle& effect) const override { call(Hook::beat, {effect, &beat}); }
  void heard(Beat& beat, const EffectHandle& effect, std::string_view signal) const override {
    call(Hook::heard, {effect, &beat}, signal);
  }
  bool may_notice_sol() const override { return hooks_.has(Hook::beat) || hooks_.has(Hook::heard); }

private:
  Answer call(Hook hook, const HookCall& with, std::string_view signal = {}) const {
    if (!hooks_.has(hook)) return std::nullopt;
    const Scope& scope = with.effect.scope();
    if (std::ranges::count(scope.world.failures, name_, &ScriptFailure::behaviour) > 0) return Shrug::faulty;
    Answer answer;
    const auto action = [&](lua_State* lua) {
      lua_getfield(lua, -1, enum_name(hook).data());
      lua_pushvalue(lua, -1);  // For its line, should it give a wrong answer.
      push_own_thing(lua, with);
      if (hook == Hook::heard) lua_pushlstring(lua, signal.data(), signal.size());
      lua_call(lua, hook == Hook::heard ? 2 : 1, 1);
      if (hook != Hook::applied || lua_isnil(lua, -1)) return;
      const std::string_view name =
          lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : luaL_typename(lua, -1);
      const std::optional<std::size_t> shrug = find_name(name, enum_names<Shrug>);
      if (!shrug) {
        lua_Debug function{};
        lua_pushvalue(lua, -2);
        lua_getinfo(lua, ">S", &function);
        luaL_error(lua, "verb:%d: applied returned an %s", function.linedefined,
                   unknown_name("shrug", name, enum_names<Shrug>).c_str());
      }
      answer = static_cast<Shrug>(*shrug);
    };
    const std::optional<Fault> fault = sandbox_->run(*script_, file_, std::cref(action));
    scope.effort += 40 + sandbox_->instructions() / 2;
    if (!fault) return answer;
    scope.world.failures.push_back({name_, *fault});
    scope.raise(event::ScriptStopped{});
    return Shrug::faulty;
  }

  std::shared_ptr<Sandbox> sandbox_;
  std::string name_;
  std::string file_;
  std::optional<int> script_;
  EnumSet<Hook> hooks_;
};

}  // namespace

void add_scripts(Behaviours& behaviours, std::span<const VerbScript> scripts, Faults& faults) {
  const auto sandbox = std::make_shared<Sandbox>();
  open_thing_api(sandbox->state());
  for (const VerbScript& script : scripts)
    behaviours[script.name] = std::make_shared<Scripted>(sandbox, script, faults);
}

}  // namespace rephrased
