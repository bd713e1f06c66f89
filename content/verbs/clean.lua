function applied(thing)
  return thing:mark("dirty", false)
end
