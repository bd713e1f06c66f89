-- The power throws Sol back and scares birds. What is old or frozen beside the thing breaks.
function applied(thing)
  return thing:lend("dangerous")
end

function beat(thing)
  for _, other in ipairs(thing:neighbours()) do
    local is_brittle = other.age == "old" or other:is("frozen")
    if is_brittle and not other:is("broken") and (not thing.object or other.noun == thing.object) then
      other:mark("broken")
    end
  end
end
