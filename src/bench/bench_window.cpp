#include "bench/bench_window.hpp"

namespace rephrased {

std::unique_ptr<Typesetter> bench_fonts(const Content& content) {
  Faults faults;
  std::unique_ptr<Typesetter> typesetter = Typesetter::load(content.folder / "fonts", faults);
  if (!typesetter) throw std::runtime_error(first_error(faults));
  return typesetter;
}

void BenchWindow::finish() const {
  window.swap();
  renderer.wait_until_drawn();
}

double BenchWindow::time_floor() {
  return 1000 * seconds_for([this] {
           renderer.draw_floor(bench_screen);
           finish();
         });
}

double BenchWindow::time_frame(Presenter& presenter) {
  return 1000 * seconds_for([&] {
           renderer.draw_to_window(presenter.compose({}, bench_screen, 1), bench_screen);
           finish();
         });
}

}  // namespace rephrased
