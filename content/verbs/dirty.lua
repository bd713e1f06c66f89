-- Dirt blocks beams, and covers a rune that is cut into the thing.
function applied(thing)
  return thing:mark("dirty")
end
