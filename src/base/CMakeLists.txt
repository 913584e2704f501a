if(WIN32)
    coyote_add_layer(base USES core SKIP /os_posix)
else()
    coyote_add_layer(base USES core SKIP /os_windows)
endif()
target_link_libraries(coyote_base PUBLIC
    PkgConfig::CJSON PkgConfig::SDL2 PkgConfig::SDL2_IMAGE coyote_math)
set_source_files_properties(os_posix.c PROPERTIES
    COMPILE_DEFINITIONS "_XOPEN_SOURCE=700;$<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>")
# Under clang-tidy, SDL would otherwise turn SDL_strdup into strdup, which C11 does not declare.
target_compile_definitions(coyote_base PUBLIC SDL_DISABLE_ANALYZE_MACROS)

# How a program in the build folder finds assets/ and levels/ while holding no path of the checkout.
file(WRITE ${PROJECT_BINARY_DIR}/data-folder.txt ${PROJECT_SOURCE_DIR}/)
