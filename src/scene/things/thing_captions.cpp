#include "scene/things/thing_captions.hpp"

#include "base/text.hpp"
#include "game/lore/names.hpp"
#include "language/meaning.hpp"
#include "world/things/matter.hpp"
#include "world/things/room.hpp"

namespace rephrased {

namespace {

constexpr int complaint_ticks = to_ticks(2.8);

Sphere sphere_of(const Thing& thing) {
  const float tall = std::max(static_cast<float>(tallness(thing)), 0.6F);
  return {to_metres(place_of(thing)) + skyward * (tall / 2), 0.65F};
}

}  // namespace

void ThingCaptions::name_what_is_near(const VisitView& visit) {
  const World& world = visit.world();
  const ThingId beside = thing_beside_sol(visit.rules(), world);
  const bool is_named = beside != ThingId::none && visit.in<WalkMode>() && !world.watching &&
                        !visit.controls().is_pointing() && !world.noticed && !complaint_ && !world.won &&
                        !visit.shows_orbital() && !world.waiting && world.sol.stone == no_stone;
  const bool is_new = name_shown_.now() == 0;
  if (is_named && is_new) named_noun_ = world.things[beside].noun;
  const bool stays = is_named && named_noun_ == world.things[beside].noun;
  const glm::vec3 at = stays ? sphere_of(world.things[beside]).centre : name_at_.now();
  if (is_new) name_at_ = Spring<glm::vec3>(at);
  name_at_.follow(at, 0.25F);
  name_shown_.follow(stays, 12);
}

void ThingCaptions::observe(const VisitView& visit) {
  for (const Event& event : visit.events()) {
    if (std::holds_alternative<event::WaveBegan>(event)) {
      complaint_.reset();
      is_obeyed_ = false;
      const std::optional<Wave>& wave = visit.world().wave;
      commanded_ = wave && wave->command
                       ? meaning_of(visit.rules().lexicon, visit.world().laws, wave->command->verb)
                       : WordId::none;
    }
    is_obeyed_ = is_obeyed_ || std::holds_alternative<event::Affected>(event);
    const auto* shrug = std::get_if<event::Shrugged>(&event);
    // An old law's shrug would be taken for the answer to the command.
    if (shrug != nullptr && commanded_ != WordId::none && shrug->verb != WordId::none &&
        shrug->verb != commanded_)
      continue;
    // A cause that the player could remove says more than one that they could not.
    if (shrug != nullptr &&
        (!complaint_ || (complaint_->cause <= Shrug::already && shrug->cause > Shrug::already)))
      complaint_ = {shrug->thing, shrug->cause};
  }
  // It would seem that the sentence had failed.
  if (complaint_ && is_obeyed_ && complaint_->cause <= Shrug::already) complaint_.reset();
  if (complaint_ &&
      (++complaint_->age > complaint_ticks || has_notice(visit.notices(), Notice::Kind::rewound)))
    complaint_.reset();
  name_what_is_near(visit);
}

void ThingCaptions::draw(const Painter& painter) const {
  if (const float shown = name_shown_.at(painter.blend); shown > 0) {
    painter.frame.labels.push_back({{name_at_.at(painter.blend), 0.65F},
                                    name_if_any(painter.visit, named_noun_),
                                    "",
                                    painter.hue(Hue::noun),
                                    shown,
                                    named_noun_});
  }
  if (!complaint_) return;
  const Rules& rules = painter.visit.rules();
  const World& world = painter.visit.world();
  const Thing& thing = world.things[complaint_->thing];
  const Thing& bearer = complaint_->thing == rules.time ? world.things[rules.sol] : thing;
  const Content& content = painter.content();
  const std::string noun = to_lower(name_for(painter.visit, thing.noun));
  const bool is_unique = complaint_->thing == rules.sol || complaint_->thing == rules.time;
  const std::string subject =
      is_unique ? content.texts(complaint_->thing == rules.sol ? "subject.sol" : "subject.time")
                : content.texts("subject.thing", noun);
  painter.frame.labels.push_back(
      {sphere_of(bearer), "", content.texts(fmt::format("shrug.{}", enum_name(complaint_->cause)), subject),
       Colour{}, swell(static_cast<float>(complaint_->age), 0, 10, complaint_ticks, 25)});
}

}  // namespace rephrased
