file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c ../lab/*.c ../editor/*.c)
add_library(coyote_game STATIC ${sources})
coyote_set_compile_options(coyote_game)
target_link_libraries(coyote_game PUBLIC coyote_view)
set_target_properties(coyote_game PROPERTIES COYOTE_VISIBLE_LAYERS
    "core;base;content;analysis;ui;view;game;lab;editor")
add_library(coyote_lab ALIAS coyote_game)
add_library(coyote_editor ALIAS coyote_game)
