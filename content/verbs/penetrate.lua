function applied(thing)
  return thing:lend("penetrating")
end
