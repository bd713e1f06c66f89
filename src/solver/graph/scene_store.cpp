#include "solver/graph/scene_store.hpp"

#include <algorithm>
#include <numeric>

#include "world/sol/motion.hpp"

namespace rephrased {

namespace {
constexpr std::size_t page_size = 8;
constexpr Cell nowhere{-1, -1};

bool are_rivals(const Inscription& a, const Inscription& b) {
  return std::ranges::any_of(a.sentences, [&](const Sentence& one) {
    return std::ranges::count(b.sentences, one.subject, &Sentence::subject) > 0;
  });
}

// Altars become rivals only when one changes, and that one is then the latest. So no other order matters.
void keep_order_of_rivals_only(std::vector<Inscription>& altars) {
  const auto count = static_cast<int>(altars.size());
  if (count == 1) altars.front().changed = 0;
  if (count <= 1) return;
  std::vector<int> by_age(altars.size());
  std::iota(by_age.begin(), by_age.end(), 0);
  std::ranges::sort(by_age, {}, [&](int i) { return altars[i].changed; });
  for (auto newer = by_age.begin(); newer != by_age.end(); ++newer) {
    int rank = 0;
    for (auto older = by_age.begin(); older != newer; ++older) {
      if (are_rivals(altars[*newer], altars[*older]))
        rank = std::max(rank, altars[*older].changed / count + 1);
    }
    altars[*newer].changed = rank * count + *newer;
  }
}

std::uint64_t hash_of_setting(const World& world) {
  WorldHasher hasher;
  write_numbers(hasher, fields_in_search<InSearch::scene>(world));
  return hasher.hash.value();
}

}  // namespace

SceneStore::SceneStore(const Rules& rules)
    : world(begin(rules)),
      rules_(&rules),
      shown_things_(world.things.size(), no_id),
      shown_pages_((world.things.size() + page_size - 1) / page_size, no_id) {
  save();
}

void SceneStore::lift_sol() {
  world.things.move(rules_->sol, nowhere, 0);
}

void SceneStore::stand_at(Footing footing) {
  place_sol(world.sol, footing);
  world.things.move(rules_->sol, footing.cell, footing.height);
}

Id SceneStore::save_setting() {
  keep_order_of_rivals_only(world.altars);
  shown_setting_ = setting_hashes_.intern_hash(hash_of_setting(world));
  if (shown_setting_ == settings_.size()) settings_.emplace_back(setting_of(world));
  return shown_setting_;
}

void SceneStore::load_setting(Id id) {
  if (std::exchange(shown_setting_, id) != id) setting_of(world) = settings_[id];
}

void SceneStore::clear_scratch() {
  static const World blank;
  fields_in_search<InSearch::scratch>(world) = fields_in_search<InSearch::scratch>(blank);
  world.until_beat = ticks_per_beat;
}

Id SceneStore::save_page(std::size_t page) {
  const std::size_t first = page * page_size;
  const std::size_t count = std::min(page_size, shown_things_.size() - first);
  bool has_changed = false;
  for (std::size_t i = first; i < first + count; ++i) {
    const Thing& thing = world.things[static_cast<ThingId>(i)];
    Id& shown = shown_things_[i];
    if (shown != no_id && things_[shown] == thing) continue;

    has_changed = true;
    changes_.has_sol = changes_.has_sol || i == index_of(rules_->sol);
    changes_.cells.push_back(thing.cell);
    if (shown != no_id) changes_.cells.push_back(things_[shown].cell);
    shown = thing_hashes_.intern_hash(hash_of(thing));
    if (shown == things_.size()) things_.push_back(thing);
  }
  if (has_changed) shown_pages_[page] = pages_.intern(std::span(shown_things_).subspan(first, count));
  return shown_pages_[page];
}

Id SceneStore::save() {
  lift_sol();
  changes_.cells.clear();
  changes_.has_sol = false;
  scene_.assign(1, save_setting());
  for (std::size_t page = 0; page < shown_pages_.size(); ++page) scene_.push_back(save_page(page));

  if (world.things.any_awake()) {
    // With no sentence on him it makes no odds, and scenes would differ by what had stirred next to him.
    if (world.things[rules_->sol].effects.empty()) world.things.wake(rules_->sol);
    const auto add = [this](std::uint64_t bits) {
      scene_.insert(scene_.end(), {static_cast<Id>(bits), static_cast<Id>(bits >> 32)});
    };
    add(world.is_offbeat ? 1 : 0);
    add(world.changed_nouns);
    std::ranges::for_each(world.things.awake_bits(), add);
  }
  return scenes_.intern(scene_, std::ranges::max(shown_pages_));
}

void SceneStore::load(Id scene) {
  lift_sol();
  const std::span<const Id> parts = scenes_[scene];
  load_setting(parts.front());
  for (std::size_t page = 0; page < shown_pages_.size(); ++page) {
    if (std::exchange(shown_pages_[page], parts[page + 1]) == parts[page + 1]) continue;
    std::size_t i = page * page_size;
    for (const Id thing : pages_[parts[page + 1]]) {
      if (std::exchange(shown_things_[i], thing) != thing)
        world.things.replace(static_cast<ThingId>(i), things_[thing]);
      ++i;
    }
  }

  awake_.clear();
  for (std::size_t i = shown_pages_.size() + 1; i < parts.size(); i += 2)
    awake_.push_back(parts[i] | std::uint64_t{parts[i + 1]} << 32);
  awake_.resize(std::max<std::size_t>(awake_.size(), 2));
  world.is_offbeat = awake_[0] != 0;
  world.changed_nouns = awake_[1];
  world.things.set_awake_bits(std::span(awake_).subspan(2));
}

Ids SceneStore::parts_of(Id scene) const {
  const std::span<const Id> parts = scenes_[scene];
  Ids all{parts.front()};
  for (const Id page : parts.subspan(1, shown_pages_.size()))
    all.insert(all.end(), pages_[page].begin(), pages_[page].end());
  return all;
}

Id SceneStore::scene_of(std::span<const Id> parts, Id like) {
  const std::span<const Id> known = scenes_[like];
  scene_.assign(known.begin(), known.begin() + std::ssize(shown_pages_) + 1);
  scene_.front() = parts.front();
  Id newest = 0;
  for (std::size_t page = 0, first = 1; page < shown_pages_.size(); ++page, first += page_size) {
    const std::span<const Id> things = parts.subspan(first, std::min(page_size, parts.size() - first));
    if (!std::ranges::equal(things, pages_[scene_[page + 1]])) scene_[page + 1] = pages_.intern(things);
    newest = std::max(newest, scene_[page + 1]);
  }
  return scenes_.intern(scene_, newest);
}

std::uint64_t SceneStore::hash_of_wakefulness(Id scene) const {
  Hash hash;
  for (const Id number : scenes_[scene].subspan(shown_pages_.size() + 1)) hash.add(number);
  return hash.value();
}

}  // namespace rephrased
