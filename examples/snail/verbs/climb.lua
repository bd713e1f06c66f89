-- CLIMB: wait for a rider, crawl forward to the first wall, go up it, and rest on its top.
local CEILING = 4 -- metres: the level's edge is a wall with no top

-- A step does not say whether it was blocked, so memory keeps the place that it was tried from.
-- CLIMBING is added to that once the thing has left the ground.
local CLIMBING, RESTING = 1000, -1

function applied(thing)
  if thing:has("player") then return "wilful" end
  if not thing:has("living") then return "unfit" end
  if thing:is("frozen") then return "stopped" end
  if thing.height >= CEILING then return "already" end
  thing:remember(0)
  thing:stay_awake()
end

local function ridden(thing)
  for _, other in ipairs(thing:neighbours()) do
    local above = other.x == thing.x and other.y == thing.y and other.height > thing.height
    if above and other:has("player") then return true end
  end
  return false
end

-- A thing cannot both rise and step in one beat, so on a wall it does each in turn.
function beat(thing)
  if thing.memory == RESTING then return end
  if thing.memory == 0 and not ridden(thing) then return thing:stay_awake() end
  local tried_from = thing.memory % CLIMBING
  local stage = thing.memory - tried_from
  local here = 1 + thing.x + thing.y -- never 0, and every step changes it

  if tried_from == here then -- blocked
    local rose = thing.height < CEILING and thing:lift()
    thing:remember(rose and CLIMBING or RESTING)
  elseif stage == CLIMBING and tried_from > 0 then -- over the top
    thing:remember(RESTING)
  else
    thing:step(thing.facing)
    thing:remember(stage + here)
  end
  thing:stay_awake()
end
