-- A frozen liquid bears weight, and anything else stops its own motion. No fire outlasts it.
function applied(thing)
  thing:mark("burning", false)
  return thing:mark("frozen")
end
