#include "mesh/gltf/nodes.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "mesh/gltf/file.hpp"

namespace rephrased {

NodeMotion::NodeMotion(const tinygltf::Model& model) : model_(model) {
  constexpr double longest = 60;
  constexpr std::size_t most_keys = 1'000'000;
  if (model.animations.empty()) return;
  const tinygltf::Animation& animation = model.animations[played_animation(model)];
  std::size_t keys = 0;
  for (const tinygltf::AnimationChannel& channel : animation.channels) {
    if (channel.target_path == "weights" || channel.target_node < 0) continue;
    const tinygltf::AnimationSampler& sampler =
        gltf_item(animation.samplers, channel.sampler, "animation sampler");
    Track track{.is_stepped = sampler.interpolation == "STEP"};
    for (const glm::dvec4 time : read_accessor(model, sampler.input, 1)) track.times.push_back(time.x);
    const std::vector<glm::dvec4> values =
        read_accessor(model, sampler.output, channel.target_path == "rotation" ? 4 : 3);
    if ((keys += values.size()) > most_keys)
      throw BrokenModel(fmt::format("its animation is over the limit of {} keys", most_keys));
    // A spline has a tangent on each side of each value. It is played through its values in straight lines.
    const std::size_t each = sampler.interpolation == "CUBICSPLINE" ? 3 : 1;
    if (track.times.empty() || values.size() != each * track.times.size() ||
        !std::ranges::is_sorted(track.times))
      throw BrokenModel("an animation's times and values do not match");
    if (!(track.times.back() <= longest))
      throw BrokenModel(fmt::format("its animation is over the limit of {} seconds", longest));
    for (std::size_t i = each / 2; i < values.size(); i += each) track.values.push_back(values[i]);
    seconds_ = std::max(seconds_, static_cast<float>(track.times.back()));
    tracks_[channel.target_node][channel.target_path] = std::move(track);
  }
}

glm::dvec4 NodeMotion::Track::at(double time, bool is_turn) const {
  const auto next = static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin());
  if (next == 0 || next == times.size() || is_stepped) return values[std::max<std::size_t>(next, 1) - 1];
  const double part = (time - times[next - 1]) / (times[next] - times[next - 1]);
  const bool is_long_way = is_turn && glm::dot(values[next - 1], values[next]) < 0;
  return glm::mix(values[next - 1], is_long_way ? -values[next] : values[next], part);
}

glm::mat4 NodeMotion::place_of(int node, std::optional<float> time) const {
  const tinygltf::Node& source = gltf_item(model_.nodes, node, "node");
  if (source.matrix.size() == 16) return glm::make_mat4(source.matrix.data());
  const auto part = [&](const char* path, const std::vector<double>& own, glm::dvec4 value) {
    if (time && moves(node) && tracks_.at(node).contains(path))
      return tracks_.at(node).at(path).at(*time, &own == &source.rotation);
    std::copy_n(own.begin(), std::min<std::size_t>(own.size(), 4), &value.x);
    return value;
  };
  const glm::dvec4 turn = part("rotation", source.rotation, {0, 0, 0, 1});
  return glm::scale(glm::translate(glm::dmat4(1), glm::dvec3(part("translation", source.translation, {}))) *
                        glm::mat4_cast(glm::normalize(glm::dquat(turn.w, turn.x, turn.y, turn.z))),
                    glm::dvec3(part("scale", source.scale, glm::dvec4(1))));
}

}  // namespace rephrased
