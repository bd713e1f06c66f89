#include "app/lookout.hpp"

namespace rephrased {
namespace {

constexpr std::chrono::milliseconds between_looks{300};

Lookout::Change load_again(const ContentSource& source, const Content& in_use) {
  Faults faults;
  Edition edition{source.load(faults), Typesetter::load(source.layers.folder / "fonts", faults)};
  if (!edition.content || !edition.typesetter) return {{}, first_error(faults)};
  for (const ModLevel& entry : edition.content->mod_levels) {
    if (entry.name.empty() && std::ranges::count(in_use.mods, entry.mod) > 0) return {{}, entry.trouble};
  }
  return {std::move(edition)};
}

}  // namespace

Lookout::Lookout(ContentSource source) : source_(std::move(source)) {}

std::optional<Lookout::Change> Lookout::look(Instant now, const std::shared_ptr<const Content>& in_use,
                                             const Path& level) {
  if (report_.valid()) {
    if (report_.wait_for(Instant{}) != std::future_status::ready) return std::nullopt;
    Report report = report_.get();
    stamp_ = report.stamp;
    return std::move(report.change);
  }
  if (level_ && now - looked_ < between_looks) return std::nullopt;

  looked_ = now;
  report_ =
      std::async(std::launch::async, [this, in_use, level, before = level_.value_or(level), stamp = stamp_] {
        const std::uint64_t now_stamp = source_.stamp(before);
        Report report{level == before ? now_stamp : source_.stamp(level)};
        if (stamp && *stamp != now_stamp) report.change = load_again(source_, *in_use);
        return report;
      });
  level_ = level;
  return std::nullopt;
}

}  // namespace rephrased
