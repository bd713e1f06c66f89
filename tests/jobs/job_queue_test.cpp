// Jobs run anywhere, and what passes to and from them can be written as numbers.
#include "jobs/job_queue.hpp"

#include "base/numbers.hpp"
#include "game/saving/autosaver.hpp"
#include "player/analysis_service.hpp"
#include "player/file_watcher.hpp"
#include "saves/formats.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

template <class T>
Numbers numbers_of(const T& value) {
  NumberWriter writer;
  write_numbers(writer, value);
  return writer.numbers;
}

// As a worker that shares no memory would get it.
template <class T>
T sent(const T& value) {
  const Numbers numbers = numbers_of(value);
  NumberReader reader{numbers};
  auto copy = read_value<T>(reader);
  EXPECT_TRUE(reader.is_sound && reader.left.empty());
  EXPECT_EQ(numbers_of(copy), numbers);
  return copy;
}

template <class Worker>
typename Worker::Reply run_apart(Worker& worker, const typename Worker::Request& request) {
  return sent(worker.run(sent(request), Cancellation()));
}

struct Adder {
  using Request = int;
  using Reply = int;
  int total = 0;
  int run(int number, const Cancellation& /*cancelled*/) { return total += number; }
};

TEST(JobQueue, RepliesComeInOrderAndNoneAfterCancelling) {
  for (const RunOn where : {RunOn::caller, RunOn::thread}) {
    JobQueue<Adder> jobs(where);
    for (const int number : {1, 2, 3}) jobs.send(number);
    jobs.wait();
    EXPECT_THAT(jobs.take_replies(), ElementsAre(1, 3, 6));
    jobs.send(4);
    jobs.cancel();
    jobs.wait();
    EXPECT_THAT(jobs.take_replies(), IsEmpty());
  }
}

TEST(Jobs, EachKindIsDoneFromItsNumbersAlone) {
  TestGame s(shipped().campaign.find("what-was-broken"));
  const Puzzle& puzzle = s.play("say REPAIR DOOR").game.level_visit().puzzle;

  HintWorker hints(shipped());
  run_apart(hints, HintWorker::Begin{s.game.level()->level, puzzle.checkpoint()});
  EXPECT_EQ(run_apart(hints, Question{puzzle.world(), puzzle.history(), shipped().words.lexicon.ids()})
                .advice.value()
                .plan.moves,
            1);

  const Scratch home;
  SaveWriter writer{Home(home.folder())};
  EXPECT_FALSE(run_apart(writer, write_settings({})));
  EXPECT_FALSE(run_apart(
      writer,
      SaveWriter::SaveRequest{
          {}, {s.game.progress_to_save()}, {{"puzzle.json", take_snapshot(puzzle, *s.game.level())}}}));
  Faults faults;
  EXPECT_EQ(hash_of(Autosaver(home.folder(), faults).open_game(shipped(), nullptr).world()),
            hash_of(s.world()));

  AnalysisWorker analysis(std::make_shared<Content>(shipped()));
  EXPECT_EQ(run_apart(analysis, {level_text("11"), "yard.toml"}).solution.verdict, Verdict::solved);
  FileScanner scanner(ContentSource{{shipped().folder}});
  EXPECT_FALSE(run_apart(scanner, "yard.toml"));
}

}  // namespace
}  // namespace rephrased
