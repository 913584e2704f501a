coyote_add_layer(view USES analysis ui)
target_link_libraries(coyote_view PUBLIC PkgConfig::SDL2_MIXER)
