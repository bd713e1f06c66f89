#include "game/saving/autosaver.hpp"

#include <algorithm>

#include "base/match.hpp"
#include "saves/formats.hpp"

namespace rephrased {
namespace {

constexpr int saving_interval = to_ticks(3);

}  // namespace

SaveWriter::Reply SaveWriter::run(const Request& request, const Cancellation& /*cancelled*/) {
  return match(
      request, [this](const std::string& settings) { return home_.store_settings(settings); },
      [this](SaveRequest each) {
        if (each.playing)
          each.save.puzzles[each.playing->first] =
              std::make_shared<StoredPuzzle>(each.playing->second.encode());
        return home_.store(each.key, each.save);
      });
}

Autosaver::Autosaver(const Path& folder, Faults& faults, RunOn where)
    : lock_(folder), faults_(&faults), writer_(where, read(folder)) {}

Home Autosaver::read(const Path& folder) {
  Home home(folder);
  sent_settings_ = settings_ = home.load_settings(report_);
  saves_ = home.load_saves(report_);
  faults_->insert(faults_->end(), report_.faults.begin(), report_.faults.end());
  return home;
}

Game Autosaver::open_game(const Content& content, const SharedLevel& level) {
  Game game(content, saves_, settings_, level);
  for (const Message message : report_.messages) game.tell(message);
  game.set_saving(true);
  return game;
}

void Autosaver::save_changes(const Game& game, bool with_puzzle) {
  if (game.settings() != sent_settings_)
    writer_.send(write_settings(*(sent_settings_ = game.settings())), "settings");

  const Profile& profile = game.profile();
  const auto send = [this](SaveWriter::SaveRequest request) {
    sent_revisions_[request.key] = request.save.revision;
    const std::string topic = fmt::format("{}/{}", request.key.slot, request.key.story);
    writer_.send(std::move(request), topic);
  };
  // At the title all has been put away. A story's copy of an old save goes before the note that it was made.
  const bool is_playing = !game.view().is_at_title();
  for (auto each = profile.saves().rbegin(); each != profile.saves().rend(); ++each) {
    const auto& [key, save] = *each;
    if (save.revision == sent_revisions_[key]) continue;
    with_puzzle = with_puzzle || key == profile.open_key();
    if (!is_playing || key != profile.open_key()) send({key, save});
  }
  if (!is_playing || !with_puzzle) return;

  const Visit& visit = game.level_visit();
  Save save = profile.save(profile.open_key());
  save.progress = game.progress_to_save();
  send({profile.open_key(), std::move(save), {{visit.file, take_snapshot(visit.puzzle, *visit.level)}}});
  saved_ = {game.notebook().progress(), visit.puzzle.history().size(), visit.puzzle.world().sol.at};
  since_saved_ = 0;
}

// A failure is told once, and all is tried again until it passes.
void Autosaver::read_replies(Game& game) {
  for (const std::optional<Fault>& fault : writer_.take_replies()) {
    game.set_saving(!fault && !is_failing_);
    if (!fault || std::exchange(is_failing_, true)) continue;
    if (std::ranges::count(*faults_, fault->cause, &Fault::cause) == 0) faults_->push_back(*fault);
    game.tell(Message::write_failed);
  }
}

void Autosaver::after_tick(Game& game) {
  const bool is_due = ++since_saved_ >= saving_interval;
  const bool retries = is_due && std::exchange(is_failing_, false);
  if (retries) {
    sent_settings_.reset();
    sent_revisions_.clear();
    since_saved_ = 0;
  }

  const Puzzle& puzzle = game.level_visit().puzzle;
  const bool has_paused = !std::exchange(was_paused_, game.view().in<MenuMode>()) && was_paused_;
  const bool has_come_to_rest = std::exchange(was_watching_, game.world().watching) && !was_watching_;
  const bool has_moved = puzzle.history().size() != saved_.steps ||
                         game.notebook().progress() != saved_.progress ||
                         has_notice(game.notices(), Notice::Kind::level_entered) ||
                         has_notice(game.notices(), Notice::Kind::rewound);
  save_changes(game, has_paused || has_come_to_rest || has_moved || retries ||
                         (is_due && puzzle.world().sol.at != saved_.sol));
  read_replies(game);
}

// There will be no later chance, so a failure is tried again at once.
void Autosaver::finish(Game& game) {
  constexpr int most_tries = 3;
  for (int tries = 0; tries < most_tries && (tries == 0 || is_failing_); ++tries) {
    if (std::exchange(is_failing_, false)) {
      sent_settings_.reset();
      sent_revisions_.clear();
    }
    save_changes(game, true);
    writer_.wait();
    read_replies(game);
  }
}

}  // namespace rephrased
