-- Whatever is lit casts a beam, unless it is broken.
function applied(thing)
  if thing:is("broken") then return "broken" end
  if thing:has("overhead") then return "already" end
  return thing:mark("lit")
end
