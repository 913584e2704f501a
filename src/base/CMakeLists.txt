coyote_add_layer(base USES core)
target_link_libraries(coyote_base PUBLIC
    PkgConfig::CJSON PkgConfig::SDL2 PkgConfig::SDL2_IMAGE coyote_math)
target_compile_definitions(coyote_base PRIVATE _XOPEN_SOURCE=700)
