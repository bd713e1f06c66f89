#include "render/geometry.hpp"

#include <algorithm>
#include <cstddef>

namespace rephrased {
namespace {

constexpr GLint colour_bytes = 0;  // In place of a count of floats.

// Declares a struct's members as attributes, in the order of the shaders' locations.
struct Attributes {
  const Gl& gl;
  GLsizei stride = 0;
  GLuint location = 0;
  GLuint divisor = 0;

  void add(std::size_t offset, GLint floats) {
    const bool is_colour = floats == colour_bytes;
    gl.EnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset in place of a pointer.
    const auto* start = reinterpret_cast<const void*>(offset);
    gl.VertexAttribPointer(location, is_colour ? 4 : floats, is_colour ? GL_UNSIGNED_BYTE : GL_FLOAT,
                           is_colour ? GL_TRUE : GL_FALSE, stride, start);
    gl.VertexAttribDivisor(location++, divisor);
  }
};

template <class Items>
void fill_buffer(const Gl& gl, const GlObject& buffer, const Items& items, GLenum usage) {
  gl.BindBuffer(GL_ARRAY_BUFFER, buffer.name());
  gl.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(items.size() * sizeof(items[0])), items.data(),
                usage);
}

}  // namespace

Geometry::Geometry(const Gl& gl)
    : gl_(&gl),
      instances_(gl.GenBuffers, gl.DeleteBuffers),
      no_attributes_(gl.GenVertexArrays, gl.DeleteVertexArrays),
      ink_(begin_array()) {
  Attributes ink{gl, sizeof(InkVertex)};
  ink.add(offsetof(InkVertex, position), 3);
  ink.add(offsetof(InkVertex, uv), 2);
  ink.add(offsetof(InkVertex, colour), colour_bytes);
  ink.add(offsetof(InkVertex, kind), 1);
}

Geometry::Buffered Geometry::begin_array() const {
  Buffered buffered{{gl_->GenVertexArrays, gl_->DeleteVertexArrays}, {gl_->GenBuffers, gl_->DeleteBuffers}};
  gl_->BindVertexArray(buffered.array.name());
  gl_->BindBuffer(GL_ARRAY_BUFFER, buffered.vertices.name());
  return buffered;
}

Geometry::Buffered Geometry::upload(const Mesh& mesh) const {
  Buffered buffered = begin_array();
  fill_buffer(*gl_, buffered.vertices, mesh, GL_STATIC_DRAW);
  buffered.sways = std::ranges::any_of(mesh, [](const Vertex& each) { return each.sway > 0; });
  Attributes vertex{*gl_, sizeof(Vertex)};
  vertex.add(offsetof(Vertex, position), 3);
  vertex.add(offsetof(Vertex, normal), 3);
  vertex.add(offsetof(Vertex, colour), colour_bytes);
  vertex.add(offsetof(Vertex, glow), 3);  // With the sway and the sprout.

  gl_->BindBuffer(GL_ARRAY_BUFFER, instances_.name());
  Attributes instance{*gl_, sizeof(Instance), vertex.location, 1};
  for (std::size_t column = 0; column < 4; ++column) {
    instance.add(offsetof(Instance, transform) + column * sizeof(glm::vec4), 4);
  }
  instance.add(offsetof(Instance, tint), colour_bytes);
  instance.add(offsetof(Instance, glow), 3);  // With the frost and the opacity.
  instance.add(offsetof(Instance, marks), 4);
  instance.add(offsetof(Instance, flow), 4);
  return buffered;
}

void Geometry::draw(const Batches& batches) {
  for (const Batches::Batch& batch : batches.all()) draw(batch);
}

void Geometry::draw(const Batches::Batch& batch) {
  auto buffered = meshes_.find(batch.mesh);
  if (buffered == meshes_.end()) buffered = meshes_.emplace(batch.mesh, upload(*batch.mesh)).first;
  gl_->BindVertexArray(buffered->second.array.name());
  fill_buffer(*gl_, instances_, batch.instances, GL_STREAM_DRAW);
  const auto vertices = static_cast<GLsizei>(batch.mesh->size());
  const auto instances = static_cast<GLsizei>(batch.instances.size());
  gl_->DrawArraysInstanced(GL_TRIANGLES, 0, vertices, instances);
  tally_ = {tally_.calls + 1, tally_.triangles + vertices / 3 * instances};
}

void Geometry::draw(std::span<const InkVertex> inking) {
  if (inking.empty()) return;
  gl_->BindVertexArray(ink_.array.name());
  fill_buffer(*gl_, ink_.vertices, inking, GL_STREAM_DRAW);
  const auto vertices = static_cast<GLsizei>(inking.size());
  gl_->DrawArrays(GL_TRIANGLES, 0, vertices);
  tally_ = {tally_.calls + 1, tally_.triangles + vertices / 3};
}

void Geometry::cover_screen() {
  gl_->BindVertexArray(no_attributes_.name());
  gl_->DrawArrays(GL_TRIANGLES, 0, 3);
  ++tally_.calls;
}

void Geometry::begin_frame() {
  tally_ = {};
  std::erase_if(meshes_, [](const auto& entry) { return entry.first.expired(); });
}

}  // namespace rephrased
