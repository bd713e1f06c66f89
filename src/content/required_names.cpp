#include "content/required_names.hpp"

#include <array>

namespace rephrased {
namespace {

constexpr std::string_view essential_models =
    "doorway waystone blossom pebble memory_orb palace_hedge palace_arbour palace_lectern palace_pool "
    "horizon_archive hourglass sol rune_noun rune_verb "
    "plinth pedestal slot goal quill bell column tree gate plate sun_lock listener mirror "
    "slot_carved slot_lock slot_combining slot_reading flame rime mud puddle thorns "
    "shaft_noun shaft_verb pip pip_lit plaque slot_onward link_channel link_joint link_pipe link_chain "
    "link_post "
    "title_stone";

constexpr std::string_view essential_sounds =
    "arrive ashes bell cancel choose cursor device flicker floor.close floor.open gate.open "
    "gate.shut hint jump land leave loop.beam loop.fire loop.rain loop.waterfall loop.wheel loop.wind near "
    "note page pen.ride pen.slide pen.turn pen.undo recognised refused rejected release rescue "
    "rewind shrug.already shrug.broken shrug.cancelled shrug.faulty shrug.no_room shrug.not_ready "
    "shrug.still shrug.stopped shrug.unfit shrug.unseen shrug.wet shrug.wilful slide splash "
    "step.grass step.ice step.metal step.sand step.stone step.wood stir stone.merge stone.set "
    "stone.split stone.take thud tick unlock verb.burn verb.is wave.end wave.orb wave.ring won";

// By the table of the text file that they are in.
constexpr auto essential_texts = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"prompt",
     "accept again back choose choose_path click_mode close draw drop enter go hint ink ink_word "
     "jump leave lull merge more move palace pick remember resume return rewind say set split "
     "stars submit swap take toggle trace trace_word turn undo unlock untrace wake walk words "
     "redo go_there drag turn_view zoom overhead look menu next view rub_out plunge inscriptions rules"},
    {"way", "none not_now one_way unnamed undrawn"},
    {"sight",
     "ending_gate ending_gate_about law command waiting leaving goal goal_about gate gate_about memory_gate "
     "memory_gate_about plate "
     "plate_about "
     "sun_lock sun_lock_about listener listener_about bell bell_about orb orb_about quill quill_about "
     "general general_about "
     "carved carved_about lock lock_about combining combining_about reading reading_about"},
    {"blank", "noun verb"},
    {"remark",
     "carved copied locked names_nothing needs_altar no_split script_stopped two_nouns two_verbs "
     "reading unheard overruled too_light driven_off no_way too_wide"},
    {"hint",
     "doorway_named doorway_left go_back go_down secret inscription nothing_left put_back dead_end doorways "
     "first_drop first_plunge first_set first_swap first_take first_unlock "
     "first_wake lesson look no_sure_way nudge reset rewind_many rewind_one stand still_thinking thinking "
     "timed title "
     "title_of_step too_deep unmet unmet_elsewhere unmet_named unseen verb_break verb_make verb_merge "
     "verb_say "
     "verb_split walk whole_break whole_make whole_merge whole_say whole_split"},
    {"doorway", "gate lesson shut skipped"},
    {"subject", "sol thing time"},
    {"shrug", "already broken cancelled faulty no_room not_ready still stopped unfit unseen wet wilful"},
    {"word", "unheard unknown_noun unknown_verb"},
    {"map", "won open shut hidden nothing_hidden"},
    {"tutorial", "drawing title"},
    {"memory", "fewest used"},
    {"floor",
     "lift_pen no_word one_missing one_too_many recognised speak strayed trace drag ink rub_out traced"},
    {"picker", "title"},
    {"tablet", "confirm copy first_word trace"},
    {"palace", "name noun_seen unseen verb_seen"},
    {"screen",
     "map inscriptions rules replay access controls credits debug ending erase keyboard mods motto pad pause "
     "picture play "
     "settings skip slot slot_in_use slots sound swap title"},
    {"menu",
     "map reset_region plain_names access ambience_volume back begin captions continue controls credits "
     "debug "
     "default_bindings "
     "definitions effects_volume erase erase_for_good frame_cap fullscreen game_speed "
     "high_contrast keep keyboard keyboard_sockets leave leave_palace left_dead_zone mods mono "
     "music_volume pad pad_sockets palace picture play quality quit recall reduced_motion reset "
     "resume right_dead_zone rumble settings single_presses skip skip_it slot_words slots sound "
     "speak_at_once text_size to_title volume vsync zone_view guarded_edges auto_steps speak_pairs swap look "
     "redo"},
    {"about",
     "map reset_region plain_names captions conflict continue_in definitions empty erase_for_good frame_cap "
     "game_speed "
     "high_contrast keyboard_sockets leave left_dead_zone listening locked memories mods mono "
     "pad_sockets quality quit quit_mod quit_unsaved story rebind recall reduced_motion reset "
     "right_dead_zone rumble "
     "single_presses skip_it slot_words speak_at_once text_size vsync words zone_view swap needed "
     "guarded_edges auto_steps speak_pairs"},
    {"value",
     "conflict empty frame_cap_0 fullscreen_0 fullscreen_1 keyboard_sockets_0 keyboard_sockets_1 "
     "left_dead_zone_0 left_out listening locked pad_sockets_0 pad_sockets_1 percent quality_0 "
     "quality_1 quality_2 quality_3 right_dead_zone_0 story switch_0 switch_1 won"},
    {"action",
     "accept aim click_mode copy_pattern down draw held hint interact jump left pause reset rewind "
     "right select_next select_previous show_letters split submit toggle_definitions "
     "toggle_drawing toggle_orbital toggle_palace toggle_slot_words toggle_stars toggle_stroke "
     "trace turn_left turn_right undo up walk walk_down walk_left walk_right walk_up redo view view_left "
     "view_right zoom_in zoom_out overhead look "
     "click other_click say_1 say_2 say_3 say_4 say_5 say_6 socket_down socket_left socket_right "
     "socket_trigger socket_up "
     "step_down step_left step_right step_up"},
    {"state",
     "small large young old heavy flowing shut frozen wet dirty burning broken open lit stopped slowed "
     "hastened "
     "reversed turning flickering hidden penetrating dangerous"},
    {"news",
     "broken_content crashed fell_back level_gone mod_left_out mod_misplaced story_moved puzzle_lost "
     "save_lost setting_ignored "
     "settings_lost too_new trying_out unreadable write_failed"},
    {"key", "ctrl enter esc shift space tab"},
    {"credits", "roll"},
    {"epilogue", "page_1"},
});

}  // namespace

void check_essentials(const Content& content, Faults& faults) {
  for (const std::string_view name : split_words(essential_models)) {
    if (!content.models.contains(name))
      faults.push_back({to_text(content.file("models", name)), 1, "this model is missing"});
  }
  for (const char* name : {default_place, "palace"}) {
    if (!content.places.contains(name))
      faults.push_back({to_text(content.file("places", name)), 1, "this place is missing"});
  }
  for (const std::string_view name : split_words(essential_sounds)) {
    if (!content.sounds.contains(name))
      faults.push_back(
          {to_text(content.folder / "sounds"), 1, fmt::format("the sound {} is missing", quote(name))});
  }
  if (content.texts.by_key.empty()) return;  // The file's own fault says it all.
  const auto require = [&](std::string_view table, std::string_view key) {
    if (!content.texts.by_key.contains(fmt::format("{}.{}", table, key)))
      faults.push_back({to_text(content.folder / "text" / "en.toml"), 1,
                        fmt::format("the string {} is missing from [{}]", quote(key), table)});
  };
  for (const auto& [table, keys] : essential_texts) {
    for (const std::string_view key : split_words(keys)) require(table, key);
  }
  for (const std::string_view key : enum_names<Mechanic>) {
    require("rule", key);
    require("rule_name", key);
  }
}

}  // namespace rephrased
