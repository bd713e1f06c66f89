-- Douses a fire or a lamp, guards against fire, and makes a seed sprout.
function applied(thing)
  if thing:has("liquid") then return "already" end
  local shrug = thing:mark("wet")
  if shrug == "unfit" then return shrug end
  if not thing:mark("burning", false) then shrug = nil end
  if thing:has("shines") and not thing:mark("lit", false) then shrug = nil end
  if thing:has("sprouts") and not thing:ripen(1) then shrug = nil end
  return shrug
end
