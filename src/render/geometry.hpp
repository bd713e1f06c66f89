// Sends a frame's meshes and inkings to the graphics card, and draws them.
#pragma once

#include <map>

#include "frame/frame.hpp"
#include "render/program.hpp"
#include "render/target.hpp"

namespace rephrased {

// The programs for each kind of face. Where one is null, those faces are left out.
struct MeshPrograms {
  const Program* broad = nullptr;  // Level, and large enough for a shadow's edge to show on.
  const Program* small = nullptr;
  const Program* coated = nullptr;
};

inline MeshPrograms all_with(const Program& program) {
  return {&program, &program, &program};
}

class Geometry {
public:
  // `gl` must outlive this.
  explicit Geometry(const Gl& gl);

  // Each mesh takes a call or two, however many instances it has.
  void draw(const Batches& batches, MeshPrograms programs);
  // These two use the program that is in use.
  void draw(std::span<const InkVertex> inking);
  void draw_unbuffered(int vertices);

  // Uploads only an image that it does not hold already.
  void show(const SharedImage& image, Sampler sampler);

  // Frees the copies of what nothing holds any more, and starts the tally again.
  void begin_frame();
  Tally tally() const { return tally_; }

private:
  // Indices of one kind of face.
  struct Run {
    std::size_t first = 0;
    std::size_t count = 0;
  };
  struct Buffered {
    GlObject array;
    GlObject vertices;
    GlObject indices;
    std::vector<Run> runs;  // Broad, small, and then one for each coat.
  };

  Buffered begin_array() const;
  Buffered upload(const Mesh& mesh) const;
  void draw(Run run, std::size_t instances);

  const Gl* gl_;
  GlObject instances_;
  GlObject no_attributes_;
  Tally tally_;
  Buffered ink_;
  SharedImage white_;
  std::map<std::weak_ptr<const Mesh>, Buffered, std::owner_less<>> meshes_;
  std::map<std::weak_ptr<const Image>, Texture, std::owner_less<>> images_;
};

}  // namespace rephrased
