coyote_add_layer(formats USES core)
target_link_libraries(coyote_formats PUBLIC PkgConfig::CJSON coyote_math)
target_compile_definitions(coyote_formats PRIVATE _XOPEN_SOURCE=700)
