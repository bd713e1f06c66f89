#include "render/geometry.hpp"

#include <algorithm>
#include <cstddef>

namespace rephrased {
namespace {

// NOLINTBEGIN(performance-no-int-to-ptr): OpenGL takes an offset in place of a pointer.
const void* as_pointer(std::size_t offset) {
  return reinterpret_cast<const void*>(offset);
}
// NOLINTEND(performance-no-int-to-ptr)

// Declares a struct's members as attributes, in the order of the shaders' locations.
struct Attributes {
  const Gl& gl;
  GLsizei stride = 0;
  GLuint location = 0;
  GLuint divisor = 0;

  // Four bytes are a colour.
  void add(std::size_t offset, GLint count, GLenum type = GL_FLOAT) {
    gl.EnableVertexAttribArray(location);
    gl.VertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE && count == 4 ? GL_TRUE : GL_FALSE,
                           stride, as_pointer(offset));
    gl.VertexAttribDivisor(location++, divisor);
  }
};

template <class Items>
void fill_buffer(const Gl& gl, GLenum kind, const GlObject& buffer, const Items& items, GLenum usage) {
  gl.BindBuffer(kind, buffer.name());
  gl.BufferData(kind, static_cast<GLsizeiptr>(items.size() * sizeof(items[0])), items.data(), usage);
}

std::size_t run_of(std::span<const Vertex, 3> face) {
  constexpr float least_broad_area = 0.02F;
  if (face[0].coat != no_coat) return 2 + face[0].coat;
  const glm::vec3 twice_area =
      glm::cross(face[1].position - face[0].position, face[2].position - face[0].position);
  return face[0].normal.y > 0.99F && twice_area.y > 2 * least_broad_area ? 0 : 1;
}

}  // namespace

Geometry::Geometry(const Gl& gl)
    : gl_(&gl),
      instances_(gl.GenBuffers, gl.DeleteBuffers),
      no_attributes_(gl.GenVertexArrays, gl.DeleteVertexArrays),
      ink_(begin_array()),
      white_(std::make_shared<const Image>(Image{{1, 1}, {255, 255, 255, 255}, 4})) {
  Attributes ink{gl, sizeof(InkVertex)};
  ink.add(offsetof(InkVertex, position), 3);
  ink.add(offsetof(InkVertex, uv), 2);
  ink.add(offsetof(InkVertex, colour), 4, GL_UNSIGNED_BYTE);
  ink.add(offsetof(InkVertex, kind), 1);
}

Geometry::Buffered Geometry::begin_array() const {
  Buffered buffered{{gl_->GenVertexArrays, gl_->DeleteVertexArrays},
                    {gl_->GenBuffers, gl_->DeleteBuffers},
                    {gl_->GenBuffers, gl_->DeleteBuffers}};
  gl_->BindVertexArray(buffered.array.name());
  gl_->BindBuffer(GL_ARRAY_BUFFER, buffered.vertices.name());
  return buffered;
}

Geometry::Buffered Geometry::upload(const Mesh& mesh) const {
  std::vector<std::vector<std::size_t>> faces_by_run(2 + mesh.coats.size());
  for (std::size_t i = 0; i < mesh.size(); i += 3)
    faces_by_run[run_of(std::span(mesh).subspan(i).first<3>())].push_back(i);

  // Triangles that share corners are made together, so the last few vertices are enough to look through.
  constexpr std::ptrdiff_t recent = 8;
  Buffered buffered = begin_array();
  std::vector<Vertex> vertices;
  std::vector<GLuint> indices;
  for (const std::vector<std::size_t>& faces : faces_by_run) {
    buffered.runs.push_back({indices.size(), 3 * faces.size()});
    for (const std::size_t face : faces) {
      for (const Vertex& corner : std::span(mesh).subspan(face, 3)) {
        const auto known =
            std::find(vertices.end() - std::min(recent, std::ssize(vertices)), vertices.end(), corner);
        indices.push_back(static_cast<GLuint>(known - vertices.begin()));
        if (known == vertices.end()) vertices.push_back(corner);
      }
    }
  }
  fill_buffer(*gl_, GL_ELEMENT_ARRAY_BUFFER, buffered.indices, indices, GL_STATIC_DRAW);
  fill_buffer(*gl_, GL_ARRAY_BUFFER, buffered.vertices, vertices, GL_STATIC_DRAW);
  Attributes vertex{*gl_, sizeof(Vertex)};
  vertex.add(offsetof(Vertex, position), 3);
  vertex.add(offsetof(Vertex, normal), 3);
  vertex.add(offsetof(Vertex, colour), 4, GL_UNSIGNED_BYTE);
  vertex.add(offsetof(Vertex, glow), 3);  // With the sway and the sprout.
  vertex.add(offsetof(Vertex, uv), 2);
  vertex.add(offsetof(Vertex, material), 1, GL_UNSIGNED_BYTE);
  vertex.add(offsetof(Vertex, lamplight), 4, GL_UNSIGNED_BYTE);

  gl_->BindBuffer(GL_ARRAY_BUFFER, instances_.name());
  Attributes instance{*gl_, sizeof(Instance), vertex.location, 1};
  for (std::size_t column = 0; column < 4; ++column)
    instance.add(offsetof(Instance, transform) + column * sizeof(glm::vec4), 4);
  instance.add(offsetof(Instance, tint), 4, GL_UNSIGNED_BYTE);
  instance.add(offsetof(Instance, glow), 3);  // With the frost and the opacity.
  instance.add(offsetof(Instance, marks), 4);
  instance.add(offsetof(Instance, flow), 4);
  instance.add(offsetof(Instance, lamplight), 4, GL_UNSIGNED_BYTE);
  return buffered;
}

void Geometry::draw(Run run, std::size_t instances) {
  gl_->DrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(run.count), GL_UNSIGNED_INT,
                             as_pointer(run.first * sizeof(GLuint)), static_cast<GLsizei>(instances));
  tally_ = {tally_.calls + 1, tally_.triangles + static_cast<int>(run.count / 3 * instances)};
}

void Geometry::draw(const Batches& batches, MeshPrograms programs) {
  const Program* in_use = nullptr;
  const auto draw_with = [&](const Program* program, Run run, std::size_t instances) {
    if (program == nullptr || run.count == 0) return;
    if (std::exchange(in_use, program) != program) program->use();
    draw(run, instances);
  };
  for (const auto& [mesh, instances] : batches.all()) {
    auto found = meshes_.find(mesh);
    if (found == meshes_.end()) found = meshes_.emplace(mesh, upload(*mesh)).first;
    const std::vector<Run>& runs = found->second.runs;
    gl_->BindVertexArray(found->second.array.name());
    fill_buffer(*gl_, GL_ARRAY_BUFFER, instances_, instances, GL_STREAM_DRAW);
    if (programs.broad == programs.small) {
      draw_with(programs.broad, {0, runs[0].count + runs[1].count}, instances.size());
    } else {
      draw_with(programs.broad, runs[0], instances.size());
      draw_with(programs.small, runs[1], instances.size());
    }
    for (std::size_t i = 0; i < mesh->coats.size() && programs.coated != nullptr; ++i) {
      const Coat& coat = mesh->coats[i];
      if (programs.coated != programs.small && runs[2 + i].count > 0) {
        show(coat.colour ? coat.colour : white_, Sampler::coat_colour);
        show(coat.light ? coat.light : white_, Sampler::coat_light);
        (in_use = programs.coated)->use({coat.emission, coat.cut_out_below});
      }
      draw_with(programs.coated, runs[2 + i], instances.size());
    }
  }
}

void Geometry::draw(std::span<const InkVertex> inking) {
  if (inking.empty()) return;
  gl_->BindVertexArray(ink_.array.name());
  fill_buffer(*gl_, GL_ARRAY_BUFFER, ink_.vertices, inking, GL_STREAM_DRAW);
  const auto vertices = static_cast<GLsizei>(inking.size());
  gl_->DrawArrays(GL_TRIANGLES, 0, vertices);
  tally_ = {tally_.calls + 1, tally_.triangles + vertices / 3};
}

void Geometry::draw_unbuffered(int vertices) {
  gl_->BindVertexArray(no_attributes_.name());
  gl_->DrawArrays(GL_TRIANGLES, 0, vertices);
  tally_ = {tally_.calls + 1, tally_.triangles + vertices / 3};
}

void Geometry::show(const SharedImage& image, Sampler sampler) {
  if (image) images_.try_emplace(image, *gl_, sampler, *image).first->second.bind(*gl_, sampler);
}

void Geometry::begin_frame() {
  tally_ = {};
  const auto is_expired = [](const auto& entry) { return entry.first.expired(); };
  std::erase_if(meshes_, is_expired);
  std::erase_if(images_, is_expired);
}

}  // namespace rephrased
