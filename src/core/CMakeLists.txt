coyote_add_layer(core)
target_include_directories(coyote_core PUBLIC include)
