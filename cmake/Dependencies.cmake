# The system libraries that the game needs. libcoyote needs none.

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18)
pkg_check_modules(SDL2_IMAGE REQUIRED IMPORTED_TARGET GLOBAL SDL2_image)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)

add_library(coyote_math INTERFACE)
target_link_libraries(coyote_math INTERFACE $<$<BOOL:${UNIX}>:m>)
