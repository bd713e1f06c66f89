// Sends a frame's meshes and inkings to the graphics card, and draws them with whatever program is in use.
#pragma once

#include <map>

#include "frame/frame.hpp"
#include "render/gl.hpp"

namespace rephrased {

class Geometry {
public:
  // `gl` must outlive this.
  explicit Geometry(const Gl& gl);

  void draw(const Batches& batches);
  void draw(const Batches::Batch& batch);
  void draw(std::span<const InkVertex> inking);
  void cover_screen();
  // Whether a mesh that has been drawn bends in the wind.
  bool sways(const SharedMesh& mesh) const { return meshes_.at(mesh).sways; }

  // Frees the copies of meshes that nothing holds any more, and starts the tally again.
  void begin_frame();
  Tally tally() const { return tally_; }

private:
  struct Buffered {
    GlObject array;
    GlObject vertices;
    bool sways = false;
  };

  Buffered begin_array() const;
  Buffered upload(const Mesh& mesh) const;

  const Gl* gl_;
  GlObject instances_;
  GlObject no_attributes_;
  Tally tally_;
  Buffered ink_;
  std::map<std::weak_ptr<const Mesh>, Buffered, std::owner_less<>> meshes_;
};

}  // namespace rephrased
