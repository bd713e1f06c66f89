function applied(thing)
  return thing:lend("hidden")
end
