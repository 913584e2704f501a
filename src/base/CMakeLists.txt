coyote_add_layer(base USES core)
target_link_libraries(coyote_base PUBLIC
    PkgConfig::CJSON PkgConfig::SDL2 PkgConfig::SDL2_IMAGE coyote_math)
set_source_files_properties(os_posix.c PROPERTIES COMPILE_DEFINITIONS _XOPEN_SOURCE=700)
# Under clang-tidy, SDL would otherwise turn SDL_strdup into strdup, which C11 does not declare.
target_compile_definitions(coyote_base PUBLIC SDL_DISABLE_ANALYZE_MACROS)
