-- Mends what is broken, and a mended light shines again.
function applied(thing)
  local shrug = thing:mark("broken", false)
  if not shrug and thing:has("shines") then thing:mark("lit") end
  return shrug
end
