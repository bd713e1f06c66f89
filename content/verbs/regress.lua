function applied(thing)
  return thing:ripen(-1)
end
