#include "game/menu_pages.hpp"

#include "base/text.hpp"
#include "game/game.hpp"
#include "input/rebinding.hpp"

namespace rephrased {

namespace {

class Compositor {
public:
  Compositor(const Game& game, int slot) : game_(game), texts_(game.content().texts), slot_(slot) {}

  MenuPage compose(Screen screen) && {
    page_.title = texts_(concat("screen.", screen_names[index_of(screen)]), concat(slot_));
    fill(screen);
    if (screen == Screen::credits && game_.menus().root().screen == Screen::ending) {
      add("to_title", Order::to_title);
    } else if (!EnumSet<Screen>{Screen::title, Screen::pause, Screen::erase, Screen::skip, Screen::ending}
                    .has(screen)) {
      add("back", Order::back);
    }
    return std::move(page_);
  }

private:
  void fill(Screen screen) {
    switch (screen) {
      case Screen::title: return title();
      case Screen::slots: return slots();
      case Screen::slot: return one_slot();
      case Screen::erase: return confirm("erase_for_good", Order::erase_slot);
      case Screen::pause: return pause();
      case Screen::skip: return confirm("skip_it", Order::skip);
      case Screen::settings: return settings();
      case Screen::keyboard: return bindings(Device::keyboard);
      case Screen::pad: return bindings(Device::pad);
      case Screen::controls: return controls();
      case Screen::credits: return;
      case Screen::ending: return ending();
      case Screen::mods: return mods();
      default: return options(static_cast<Panel>(index_of(screen) - index_of(Screen::play) + 1));
    }
  }

  MenuRow& add(std::string_view key, Order order = Order::nothing) {
    return page_.rows.emplace_back(MenuRow{.key = std::string(key),
                                           .label = texts_(concat("menu.", key)),
                                           .about = texts_.or_else(concat("about.", key), ""),
                                           .order = order,
                                           .slot = slot_});
  }

  void link(Screen screen) { add(screen_names[index_of(screen)]).opens = screen; }

  // The safe answer comes first.
  void confirm(std::string_view key, Order order) {
    add("keep", Order::back).about = texts_(concat("about.", key));
    add(key, order).is_warning = true;
  }

  std::string summary_of(const Save& save) const {
    const SharedLevel level = game_.content().campaign.find(save.progress.level);
    return level ? level->name : save.progress.level;
  }

  void title() {
    const SaveSlot& last = game_.shelf()[game_.settings().slot - 1];
    if (!last.is_locked) {
      MenuRow& row = add(last.save ? "continue" : "begin", Order::open_slot);
      row.slot = game_.settings().slot;
      if (last.save) row.about = texts_("about.continue_in", summary_of(*last.save));
    }
    link(Screen::slots);
    if (!game_.content().mod_levels.empty()) link(Screen::mods);
    for (const Screen each : {Screen::settings, Screen::controls, Screen::credits}) link(each);
    add("quit", Order::quit);
  }

  void slots() {
    for (slot_ = 1; slot_ <= slot_count; ++slot_) {
      const auto& [save, is_locked] = game_.shelf()[slot_ - 1];
      MenuRow& row = add(concat("slot_", slot_), save || is_locked ? Order::nothing : Order::open_slot);
      row.label = texts_(save && slot_ == game_.settings().slot ? "screen.slot_in_use" : "screen.slot",
                         concat(slot_));
      row.value = save ? summary_of(*save) : texts_(is_locked ? "value.locked" : "value.empty");
      row.about = texts_(is_locked ? "about.locked" : "about.empty");
      if (!save) continue;
      row.opens = Screen::slot;
      const auto memories = std::ranges::count_if(
          game_.content().campaign.levels, [&solved = save->progress.solved](const CampaignLevel& entry) {
            return solved.contains(entry.level->id);
          });
      row.about = concat(texts_("about.memories", concat(memories)), "\n",
                         texts_("about.words", concat(save->progress.known.size())));
    }
  }

  void mods() {
    for (const ModLevel& entry : game_.content().mod_levels) {
      const std::string mod = to_text(entry.mod.filename());
      page_.rows.push_back({.key = entry.level          ? entry.level->id
                                   : entry.name.empty() ? mod
                                                        : entry.name,
                            .label = entry.name.empty() ? mod : entry.name,
                            .value = entry.level ? mod : texts_("value.left_out"),
                            .about = entry.trouble,
                            .is_warning = !entry.level,
                            .order = entry.level ? Order::play_mod : Order::nothing,
                            .slot = static_cast<int>(page_.rows.size())});
    }
  }

  void ending() {
    MenuRow& row = add("continue");
    row.about = texts_(concat("epilogue.page_", slot_ + 1));
    row.slot = slot_ + 1;
    row.opens =
        texts_.by_key.contains(concat("epilogue.page_", slot_ + 2)) ? Screen::ending : Screen::credits;
  }

  void one_slot() {
    add("continue", Order::open_slot);
    link(Screen::erase);
  }

  void pause() {
    page_.title = game_.level()->name;
    add("resume", Order::resume);
    if (game_.palace() == nullptr) add("reset", Order::reset);
    add(game_.palace() != nullptr ? "leave_palace" : "palace", Order::palace);
    if (game_.journey().way_out_of(*game_.level())) add("leave", Order::leave);
    if (game_.can_skip()) link(Screen::skip);
    if (game_.is_in_mod_level()) link(Screen::mods);
    for (const Screen each : {Screen::controls, Screen::settings, Screen::debug}) link(each);
    add("to_title", Order::to_title);
    add("quit", Order::quit);
  }

  void settings() {
    for (const Screen each : {Screen::play, Screen::access, Screen::sound, Screen::picture}) link(each);
    for (const Device device : {Device::keyboard, Device::pad}) {
      link(device == Device::pad ? Screen::pad : Screen::keyboard);
      MenuRow& row = page_.rows.back();
      row.is_warning = std::ranges::any_of(rebindable_actions(device), [&](Action action) {
        return rival_of(game_.bindings(), game_.settings().bindings, device, action).has_value();
      });
      if (row.is_warning) row.value = texts_("value.conflict");
    }
  }

  void options(Panel panel) {
    for (const Option& option : all_options()) {
      if (option.panel != panel) continue;
      const int value = option.of(game_.settings());
      const std::string usual = option.values.size() == 2    ? texts_(concat("value.switch_", value))
                                : option.name == "frame_cap" ? concat(value)
                                                             : texts_("value.percent", concat(value));
      MenuRow& row = add(option.name);
      row.option = &option;
      row.value = texts_.or_else(concat("value.", option.name, "_", value), usual);
    }
  }

  std::string action_name(Action action) const {
    return texts_(concat("action.", action_names()[index_of(action)]));
  }

  MenuRow& add_action(Device device, Action action) {
    MenuRow& row = add(action_names()[index_of(action)]);
    const Binding* binding = main_binding(game_.bindings(), device, action);
    row.label = action_name(action);
    row.about = "";
    if (binding == nullptr) return row;
    row.chords = {binding->chord};
    if (binding->timing == Binding::Timing::hold) row.label = texts_("action.held", row.label);
    return row;
  }

  void bindings(Device device) {
    for (const Action action : rebindable_actions(device)) {
      MenuRow& row = add_action(device, action);
      const std::optional<Action> rival =
          rival_of(game_.bindings(), game_.settings().bindings, device, action);
      row.rebinds = action;
      row.is_warning = rival.has_value();
      row.about = rival ? texts_("about.conflict", action_name(*rival)) : texts_("about.rebind");
    }
    add("default_bindings", Order::default_bindings);
  }

  void controls() {
    const Device device = game_.controls().device();
    if (device == Device::pad) add_action(device, Action::walk);
    for (const Action action : rebindable_actions(device)) add_action(device, action);
    if (device == Device::pad) add_action(device, Action::aim);
    add_action(device, Action::pause);
    for (MenuRow& row : page_.rows) row.about = texts_.or_else(concat("explain.", row.key), "");
  }

  const Game& game_;
  const Texts& texts_;
  int slot_;
  MenuPage page_;
};

}  // namespace

MenuPage menu_page(const Game& game, Screen screen, int slot) {
  return Compositor(game, slot).compose(screen);
}

}  // namespace rephrased
