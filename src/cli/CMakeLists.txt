coyote_add_layer(cli USES lab editor lessons WITHOUT game/game_state)
target_compile_definitions(coyote_cli PUBLIC COYOTE_VERSION="${PROJECT_VERSION}")

add_executable(coyote main.c)
coyote_set_compile_options(coyote)
target_link_libraries(coyote PRIVATE coyote_cli)
set_target_properties(coyote PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
