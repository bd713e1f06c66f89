#include "game/menus/menu_pages.hpp"

#include "base/text.hpp"
#include "game/campaign/exits.hpp"
#include "game/game.hpp"
#include "game/menus/story_rows.hpp"
#include "input/rebinding.hpp"

namespace rephrased {

namespace {

class PageBuilder {
public:
  PageBuilder(const Game& game, int slot)
      : game_(game), visit_(game.view()), texts_(game.content().texts), slot_(slot) {}

  MenuPage compose(Screen screen) && {
    page_.title = texts_(fmt::format("screen.{}", enum_name(screen)), fmt::to_string(slot_));
    fill(screen);
    if (screen == Screen::credits && game_.menu().root().screen == Screen::ending) {
      add("to_title", MenuCommand::to_title);
    } else if (!EnumSet<Screen>{Screen::title, Screen::pause, Screen::erase, Screen::skip, Screen::swap,
                                Screen::ending}
                    .has(screen)) {
      add("back", MenuCommand::back);
    }
    return std::move(page_);
  }

private:
  void fill(Screen screen) {
    switch (screen) {
      case Screen::title: return title();
      case Screen::slots: return slots();
      case Screen::slot: return one_slot();
      case Screen::erase: return confirm("erase_for_good", MenuCommand::erase_slot);
      case Screen::pause: return pause();
      case Screen::skip: return confirm("skip_it", MenuCommand::skip);
      case Screen::settings: return settings();
      case Screen::keyboard: return bindings(Device::keyboard);
      case Screen::pad: return bindings(Device::pad);
      case Screen::swap: return swap();
      case Screen::controls: return controls();
      case Screen::credits: return;
      case Screen::ending: return ending();
      case Screen::mods: return mods();
      case Screen::map: page_.rows = map_rows(visit_); return;
      case Screen::inscriptions: page_.rows = inscription_rows(visit_); return;
      case Screen::rules: page_.rows = rule_rows(visit_); return;
      case Screen::replay: return;
      default: return options(static_cast<Panel>(index_of(screen) - index_of(Screen::play) + 1));
    }
  }

  MenuRow& add(std::string_view key, MenuCommand command = MenuCommand::nothing) {
    return page_.rows.emplace_back(MenuRow{.key = std::string(key),
                                           .label = texts_(fmt::format("menu.{}", key)),
                                           .about = texts_.or_else(fmt::format("about.{}", key), ""),
                                           .command = command,
                                           .slot = slot_});
  }

  void link(Screen screen) { add(enum_name(screen)).opens = screen; }

  // The safe answer comes first.
  void confirm(std::string_view key, MenuCommand command) {
    add("keep", MenuCommand::back).about = texts_(fmt::format("about.{}", key));
    add(key, command).is_warning = true;
  }

  const Save& save_in(int slot) const { return game_.profile().save({slot, game_.all_content().story}); }

  std::string place_of(const Progress& progress) const {
    return CampaignProgress(game_.all_content().campaign, progress).place_to_continue()->name;
  }

  void add_quit() {
    MenuRow& row = add("quit", MenuCommand::quit);
    if (!game_.is_saving())
      row.about = texts_("about.quit_unsaved");
    else if (visit_.is_at_title())
      row.about = "";
    else if (game_.level_visit().pack || game_.content().story != game_.all_content().story)
      row.about = texts_("about.quit_mod");
  }

  void title() {
    if (const Save& last = save_in(game_.settings().slot); !last.is_locked) {
      MenuRow& row = add(last.progress ? "continue" : "begin", MenuCommand::open_slot);
      row.slot = game_.settings().slot;
      if (last.progress) row.about = texts_("about.continue_in", place_of(*last.progress));
    }
    link(Screen::slots);
    if (!game_.all_content().mod_entries.empty()) link(Screen::mods);
    for (const Screen each : {Screen::settings, Screen::controls, Screen::credits}) link(each);
    add_quit();
  }

  void slots() {
    for (slot_ = 1; slot_ <= slot_count; ++slot_) {
      const std::optional<Progress>& progress = save_in(slot_).progress;
      const bool is_locked = save_in(slot_).is_locked;
      MenuRow& row = add(fmt::format("slot_{}", slot_),
                         progress || is_locked ? MenuCommand::nothing : MenuCommand::open_slot);
      row.label = texts_(progress && slot_ == game_.settings().slot ? "screen.slot_in_use" : "screen.slot",
                         fmt::to_string(slot_));
      row.value = progress ? place_of(*progress) : texts_(is_locked ? "value.locked" : "value.empty");
      row.about = texts_(is_locked ? "about.locked" : "about.empty");
      if (!progress) continue;
      row.opens = Screen::slot;
      const std::size_t memories =
          CampaignProgress(game_.all_content().campaign, *progress).remembered().size();
      row.about = fmt::format("{}\n{}", texts_("about.memories", fmt::to_string(memories)),
                              texts_("about.words", fmt::to_string(progress->known.size())));
    }
  }

  void add_mod_level(MenuRow& row, const LevelFile& level) const {
    const Profile& profile = game_.profile();
    const SaveKey key{game_.settings().slot, game_.all_content().story};
    const Progress* progress = key == profile.open_key()    ? &profile.notebook.progress()
                               : profile.save(key).progress ? &*profile.save(key).progress
                                                            : nullptr;
    const std::string pack = pack_of(level).value_or("");
    row.key = level.id;
    row.command = MenuCommand::play_mod;
    if (progress != nullptr && progress->packs.contains(pack) &&
        progress->packs.at(pack).solved.contains(level.key()))
      row.value = texts_("value.won", row.value);
  }

  void mods() {
    for (const ModEntry& entry : game_.all_content().mod_entries) {
      MenuRow& row = page_.rows.emplace_back(MenuRow{.key = entry.name,
                                                     .label = entry.name,
                                                     .value = to_text(entry.mod.filename()),
                                                     .about = entry.trouble,
                                                     .slot = static_cast<int>(page_.rows.size())});
      if (entry.kind == ModEntry::Kind::level) {
        add_mod_level(row, *entry.level);
      } else if (entry.kind == ModEntry::Kind::story) {
        row.value = texts_("value.story");
        row.about = texts_("about.story");
        row.command = MenuCommand::play_story;
      } else {
        row.value = texts_("value.left_out");
        row.is_warning = true;
      }
    }
  }

  void ending() {
    MenuRow& row = add("continue");
    row.about = texts_(fmt::format("epilogue.page_{}", slot_ + 1));
    row.slot = slot_ + 1;
    row.opens =
        texts_.by_key.contains(fmt::format("epilogue.page_{}", slot_ + 2)) ? Screen::ending : Screen::credits;
  }

  void one_slot() {
    add("continue", MenuCommand::open_slot);
    link(Screen::erase);
  }

  void pause() {
    page_.title = game_.level()->name;
    add("resume", MenuCommand::resume);
    // A pad has no buttons left for these.
    if (game_.settings().single_presses) {
      if (main_binding(game_.bindings(), Device::pad, Action::look) != nullptr)
        add("look", MenuCommand::look);
      if (visit_.can_redo()) add("redo", MenuCommand::redo);
    }
    if (visit_.palace() == nullptr) add("reset", MenuCommand::reset);
    if (visit_.level()->is_region)
      std::tie(page_.rows.back().label, page_.rows.back().about) =
          std::pair(texts_("menu.reset_region"), texts_("about.reset_region"));
    add(visit_.palace() != nullptr ? "leave_palace" : "palace", MenuCommand::palace);
    if (!game_.level_visit().pack && !visit_.notebook().progress().visited.empty()) link(Screen::map);
    if (visit_.campaign_progress().way_out_of(*visit_.level())) add("leave", MenuCommand::leave);
    if (can_skip(visit_)) link(Screen::skip);
    if (visit_.has_way_on() && !visit_.is_in_campaign()) link(Screen::mods);
    for (const Screen each : {Screen::controls, Screen::settings}) link(each);
    add("to_title", MenuCommand::to_title);
    add_quit();
  }

  void settings() {
    for (const Screen each : {Screen::play, Screen::access, Screen::sound, Screen::picture}) link(each);
    for (const Device device : {Device::keyboard, Device::pad}) {
      link(device == Device::pad ? Screen::pad : Screen::keyboard);
      MenuRow& row = page_.rows.back();
      row.is_warning = std::ranges::any_of(rebindable_actions(device), [&](Action action) {
        return rival_of(game_.bindings(), game_.settings().bindings, schemes_of(game_.settings()), device,
                        action)
            .has_value();
      });
      if (row.is_warning) row.value = texts_("value.conflict");
    }
    link(Screen::debug);
  }

  void options(Panel panel) {
    for (const Option& option : all_options()) {
      if (option.panel != panel) continue;
      const int value = option.of(game_.settings());
      const std::string usual = option.values.size() == 2    ? texts_(fmt::format("value.switch_{}", value))
                                : option.name == "frame_cap" ? fmt::to_string(value)
                                                             : texts_("value.percent", fmt::to_string(value));
      MenuRow& row = add(option.name);
      row.option = &option;
      row.value = texts_.or_else(fmt::format("value.{}_{}", option.name, value), usual);
    }
  }

  std::string action_name(Action action) const { return texts_(fmt::format("action.{}", enum_name(action))); }

  MenuRow& add_action(Device device, Action action) {
    MenuRow& row = add(enum_name(action));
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
          rival_of(game_.bindings(), game_.settings().bindings, schemes_of(game_.settings()), device, action);
      row.rebinds = action;
      row.is_warning = rival.has_value();
      row.about = rival ? texts_("about.conflict", action_name(*rival)) : texts_("about.rebind");
    }
    add("default_bindings", MenuCommand::default_bindings);
  }

  // It lists what each action would have.
  void swap() {
    const MenuMode::Swap& offer = game_.menu().swap();
    const Device device = device_of(offer.button);
    if (const std::optional<Action> rival = offer.change.blocked_by) {
      add("keep", MenuCommand::back).about = texts_("about.needed", action_name(*rival));
      return;
    }
    const std::string about = texts_("about.swap", action_name(offer.change.displaced.front()));
    add("swap", MenuCommand::swap_buttons).about = about;
    add("keep", MenuCommand::back).about = about;
    const std::vector<LayerBindings> after = rebound(game_.all_content().bindings, offer.change.result);
    std::vector<Action> actions = offer.change.displaced;
    actions.insert(actions.begin(), offer.action);
    for (const Action action : actions) {
      MenuRow& row = add_action(device, action);
      row.chords = {main_binding(after, device, action)->chord};
      row.about = about;
    }
  }

  void controls() {
    const Device device = game_.controls().device();
    if (device == Device::pad) add_action(device, Action::walk);
    if (device == Device::keyboard) {
      add_action(device, Action::click);
      add_action(device, Action::other_click);
    }
    for (const Action action : rebindable_actions(device)) add_action(device, action);
    if (device == Device::pad) {
      add_action(device, Action::aim);
      add_action(device, Action::view);
    }
    add_action(device, Action::pause);
    for (MenuRow& row : page_.rows) row.about = texts_.or_else(fmt::format("explain.{}", row.key), "");
  }

  const Game& game_;
  const VisitView visit_;
  const Texts& texts_;
  int slot_;
  MenuPage page_;
};

}  // namespace

Layers schemes_of(const Settings& settings) {
  const Layers hops{settings.keyboard_letters ? Layer::keyboard_letters : Layer::keyboard_steps,
                    settings.pad_trigger ? Layer::pad_trigger : Layer::pad_hops};
  return settings.single_presses ? hops | Layers{Layer::single_walk, Layer::single_floor} : hops;
}

MenuPage menu_page(const Game& game, Screen screen, int slot) {
  return PageBuilder(game, slot).compose(screen);
}

}  // namespace rephrased
