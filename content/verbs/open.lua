-- Doors swing, pods burst, and what age has cracked comes apart; but not while it is broken.
function applied(thing)
  local is_cracked = thing:has("cracks") and thing.age == "old"
  if not (thing:has("opens") or is_cracked) then return "unfit" end
  if thing:is("broken") then return "broken" end
  return thing:mark("open")
end
