coyote_add_layer(ui USES base)
target_link_libraries(coyote_ui PRIVATE PkgConfig::SDL2_TTF)
