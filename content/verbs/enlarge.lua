function applied(thing)
  return thing:grow(1)
end
