# The system libraries that the game needs. libcoyote needs none.

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18)
pkg_check_modules(SDL2_IMAGE REQUIRED IMPORTED_TARGET GLOBAL SDL2_image)
pkg_check_modules(SDL2_MIXER REQUIRED IMPORTED_TARGET GLOBAL SDL2_mixer>=2.0.4)
# Its flags include those of its decoders, such as a _XOPEN_SOURCE, which its header does not need.
set_target_properties(PkgConfig::SDL2_MIXER PROPERTIES INTERFACE_COMPILE_OPTIONS "")
pkg_check_modules(SDL2_TTF REQUIRED IMPORTED_TARGET GLOBAL SDL2_ttf>=2.0.18)
if(WIN32)
    # SDL's flags would rename main, and take the console away from every program.
    foreach(library SDL2 SDL2_IMAGE SDL2_MIXER SDL2_TTF)
        set_target_properties(PkgConfig::${library} PROPERTIES INTERFACE_COMPILE_OPTIONS ""
            INTERFACE_LINK_OPTIONS "" INTERFACE_COMPILE_DEFINITIONS SDL_MAIN_HANDLED)
    endforeach()
endif()
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)
# The JSON reader appends to long lists, whose last item cJSON keeps track of from 1.7.14.
if(CJSON_VERSION VERSION_LESS 1.7.14)
    message(FATAL_ERROR "Coyote needs cJSON 1.7.14 or later, but pkg-config found "
        "${CJSON_VERSION}. Install a newer one, and name its pkgconfig folder in PKG_CONFIG_PATH "
        "when configuring a new build folder.")
endif()

# Only some Tiled maps need these. Without one, the game names it when a map does.
add_library(coyote_map_libraries INTERFACE)
function(coyote_use_if_found name module purpose)
    option(COYOTE_USE_${name} "Read ${purpose} if ${module} is installed" ON)
    if(COYOTE_USE_${name})
        pkg_check_modules(${name} IMPORTED_TARGET GLOBAL ${module})
    endif()
    if(COYOTE_USE_${name} AND ${name}_FOUND)
        target_link_libraries(coyote_map_libraries INTERFACE PkgConfig::${name})
        target_compile_definitions(coyote_map_libraries INTERFACE COYOTE_HAS_${name})
    else()
        message(STATUS "Building without ${module}: Coyote will not read ${purpose}")
    endif()
endfunction()
coyote_use_if_found(ZLIB zlib "Tiled layers compressed with zlib or gzip")
coyote_use_if_found(ZSTD libzstd "Tiled layers compressed with zstd")
coyote_use_if_found(EXPAT expat "Tiled's XML maps, tilesets and templates")

add_library(coyote_math INTERFACE)
target_link_libraries(coyote_math INTERFACE $<$<BOOL:${UNIX}>:m>)
