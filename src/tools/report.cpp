#include "tools/report.hpp"

#include <cmath>
#include <iomanip>
#include <nlohmann/json.hpp>
#include <sstream>

#include "game/campaign/exits.hpp"
#include "game/campaign/solved_levels.hpp"
#include "tools/playthrough.hpp"
#include "world/sentences/stones.hpp"

namespace rephrased {
namespace {

using Json = nlohmann::ordered_json;

std::string printed(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json cell_json(Cell cell) {
  return {cell.x, cell.y};
}

Json word_json(const Lexicon& lexicon, WordId word) {
  return word == WordId::none ? Json() : Json(lexicon[word].name);
}

Json words_json(const Lexicon& lexicon, std::span<const WordId> words) {
  Json list = Json::array();
  for (const WordId word : words) list.push_back(lexicon[word].name);
  return list;
}

Json stroke_json(Board board, StrokeId stroke) {
  return stroke == no_stroke ? Json() : Json(stroke_names(board)[stroke]);
}

Json strokes_json(Board board, const Strokes& strokes) {
  Json list = Json::array();
  for (const StrokeId id : ids_of(strokes)) list.push_back(stroke_json(board, id));
  return list;
}

Json things_json(const Game& game) {
  const Lexicon& lexicon = game.rules().lexicon;
  Json list = Json::array();
  for (std::size_t i = 0; i < game.level()->thing_ids.size(); ++i) {
    const Thing& thing = game.world().things[static_cast<ThingId>(i)];
    if (thing.gone) continue;
    Json statuses = Json::array();
    for (std::size_t status = 0; status < enum_names<Status>.size(); ++status) {
      if (thing.is(static_cast<Status>(status))) statuses.push_back(enum_names<Status>[status]);
    }
    Json effects = Json::array();
    for (const Effect& effect : thing.effects) effects.push_back(lexicon[effect.verb].name);
    list.push_back({{"id", game.level()->thing_ids[i]},
                    {"noun", lexicon[thing.noun].name},
                    {"cell", cell_json(thing.cell)},
                    {"height", thing.height},
                    {"facing", enum_name(thing.facing)},
                    {"size", enum_name(thing.size)},
                    {"age", enum_name(thing.age)},
                    {"statuses", statuses},
                    {"effects", effects}});
    if (const int device = game.rules().level.things[i].device; device != no_device)
      list.back()["state"] =
          game.rules().level.devices[device].states[game.world().devices[device].state].name;
  }
  return list;
}

Json stones_json(const Game& game) {
  Json list = Json::array();
  for (const Fixture fixture : game.rules().fixtures()) {
    const int stone = stone_at(game.world(), fixture);
    if (stone == no_stone) continue;
    list.push_back({{"word", word_json(game.rules().lexicon, game.world().stones[stone].word)},
                    {"cell", cell_json(game.rules().place_of(fixture).cell)}});
  }
  return list;
}

Json floor_json(const Game& game) {
  if (game.view().drawing() == nullptr || !game.view().drawing()->floor()) return {};
  const FloorSession& floor = *game.view().drawing()->floor();
  const Pen& pen = floor.pen();
  return {{"socket", socket_names[index_of(pen.socket())]},
          {"turn", pen.turn()},
          {"selected", stroke_json(Board::floor, pen.selected())},
          {"ink", strokes_json(Board::floor, pen.ink())},
          {"ghost", word_json(game.rules().lexicon, game.view().drawing()->ghost())},
          {"hinted", stroke_json(Board::floor, floor.hinted())}};
}

Json menu_json(const Game& game) {
  if (!game.view().in<MenuMode>()) return nullptr;
  const MenuScreen& visit = game.menu().top();
  Json rows = Json::array();
  for (const MenuRow& row : game.menu().page().rows) rows.push_back(row.key);
  return {{"screen", enum_name(visit.screen)}, {"rows", rows}, {"focus", visit.focus}};
}

Json tablet_json(const Game& game) {
  if (game.view().drawing() == nullptr || !game.view().drawing()->tablet()) return {};
  const Tablet& tablet = *game.view().drawing()->tablet();
  return {{"highlighted", stroke_json(Board::tablet, tablet.highlighted())},
          {"active", strokes_json(Board::tablet, tablet.active())},
          {"parked", strokes_json(Board::tablet, game.view().parked_shape())}};
}

}  // namespace

std::string report_state(const Game& game) {
  const World& world = game.world();
  const Lexicon& lexicon = game.rules().lexicon;
  std::ostringstream hash;
  hash << std::hex << std::setfill('0') << std::setw(16) << hash_of(world);
  Json laws = Json::array();
  for (const Sentence& law : world.laws) laws.push_back(spell(lexicon, law));
  Json gates = Json::array();
  for (std::size_t i = 0; i < world.open_gates.size(); ++i)
    gates.push_back(
        {{"cell", cell_json(game.rules().level.gates[i].place.cell)}, {"open", world.open_gates[i]}});
  Json doorways = Json::object();
  for (const Doorway& doorway : game.level()->doorways)
    doorways[doorway.level] = enum_name(standing_of(game.view(), doorway));
  const WordId carried = world.sol.stone == no_stone ? WordId::none : world.stones[world.sol.stone].word;
  return printed({{"level", game.level()->id},
                  {"tick", world.tick},
                  {"hash", hash.str()},
                  {"won", world.won},
                  {"mode", game.view().mode()},
                  {"sol",
                   {{"cell", cell_json(world.sol.at.cell())},
                    {"height", static_cast<double>(world.sol.at.z) / metre},
                    {"carrying", word_json(lexicon, carried)}}},
                  {"things", things_json(game)},
                  {"laws", laws},
                  {"gates", gates},
                  {"doorways", doorways},
                  {"stones", stones_json(game)},
                  {"waiting", word_json(lexicon, world.waiting.value_or(Spoken{}).word)},
                  {"drawing", world.drawing_unlocked},
                  {"known", words_json(lexicon, game.notebook().known())},
                  {"understood", words_json(lexicon, game.notebook().understood())},
                  {"lore", game.notebook().progress().lore},
                  {"orbital", words_json(lexicon, game.notebook().stored())},
                  {"hint", game.view().hint() ? Json(game.view().hint()->text) : Json()},
                  {"floor", floor_json(game)},
                  {"tablet", tablet_json(game)},
                  {"menu", menu_json(game)},
                  {"star", word_json(lexicon, game.view().stars() != nullptr ? game.view().stars()->word()
                                                                             : WordId::none)},
                  {"moves", game.view().moves()},
                  {"solved", solved_levels(game)},
                  {"unfinished", unfinished_levels(game)},
                  {"news", game.messages().empty() ? Json() : Json(enum_name(game.messages().front()))}});
}

std::string report_campaign(const Content& content) {
  Json list = Json::array();
  for (const CampaignLevel& entry : content.campaign.levels) {
    const SharedLevel& level = entry.level;
    list.push_back(
        {{"id", level->id},
         {"act", content.campaign.act_of(*level)},
         {"chapter", entry.chapter},
         {"role", level->role ? Json(enum_name(*level->role)) : Json()},
         {"rules", names_of(level->mechanics ? *level->mechanics
                                             : play_through(content, level, level->solution).mechanics)},
         {"file", level->file},
         {"needs", words_json(content.words.lexicon, level->needs)},
         {"optional", entry.is_optional},
         {"name", level->name},
         {"print", fmt::to_string(level->prints.play)}});
  }
  return printed(list);
}

std::string report_words(const Content& content) {
  const Words& words = content.words;
  Json list = Json::array();
  for (const WordId id : words.lexicon.ids()) {
    const Word& word = words.lexicon[id];
    list.push_back({{"word", word.name},
                    {"class", enum_name(word.word_class)},
                    {"definition", words.art_of(id).definition},
                    {"floor", strokes_json(Board::floor, words.floor.of(id))},
                    {"tablet", strokes_json(Board::tablet, words.tablet.of(id))}});
    if (words.lexicon.is_verb(id)) list.back()["kind"] = enum_name(word.kind);
  }
  return printed(list);
}

std::string report_figures(std::span<const std::pair<std::string, double>> figures) {
  Json object = Json::object();
  for (const auto& [name, value] : figures) object[name] = std::round(value * 100) / 100;
  return printed(object);
}

std::string report_solution(const Solution& solution) {
  return printed({{"verdict", enum_name(solution.verdict)},
                  {"sentences", solution.moves},
                  {"script", solution.script},
                  {"shortest", solution.verdict == Verdict::solved && solution.is_shortest},
                  {"states", solution.states}});
}

}  // namespace rephrased
