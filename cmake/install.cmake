# The game is one folder, with its content beside it; ./package packs that component. On Linux the rest makes
# it an application of the system.
if(WIN32)
  set(game_folder .)
else()
  set(game_folder lib/rephrased)
endif()

install(TARGETS rephrased DESTINATION ${game_folder} COMPONENT game)
install(DIRECTORY content docs examples DESTINATION ${game_folder} COMPONENT game PATTERN "*.unsaved" EXCLUDE)
install(FILES packaging/README.txt CHANGELOG.md DESTINATION ${game_folder} COMPONENT game)

if(NOT WIN32)
  file(MAKE_DIRECTORY "${CMAKE_BINARY_DIR}/launcher")
  file(CREATE_LINK ../${game_folder}/rephrased "${CMAKE_BINARY_DIR}/launcher/rephrased" SYMBOLIC)
  install(FILES "${CMAKE_BINARY_DIR}/launcher/rephrased" DESTINATION bin)
  install(FILES packaging/rephrased.desktop DESTINATION share/applications)
  install(FILES packaging/rephrased.png DESTINATION share/icons/hicolor/256x256/apps)
endif()
