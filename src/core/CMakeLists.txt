# The same sources make two libraries: libcoyote for other games, and a layer for this one.

# GCC packs x and y into vector registers, and the packing costs more than it saves.
add_compile_options($<$<C_COMPILER_ID:GNU>:-fno-tree-vectorize>)
add_compile_definitions(CORE_SOURCE)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(libcoyote STATIC ${sources})
add_library(coyote::coyote ALIAS libcoyote)
coyote_set_compile_options(libcoyote)
set_target_properties(libcoyote PROPERTIES
    OUTPUT_NAME coyote EXPORT_NAME coyote POSITION_INDEPENDENT_CODE ON
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(libcoyote PRIVATE CORE_ONE_UNIT CORE_HIDE_INTERNALS)
target_include_directories(libcoyote
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
# What only the game's other layers call is static here, and so unused.
target_compile_options(libcoyote PRIVATE
    $<$<C_COMPILER_ID:GNU,Clang,AppleClang>:-Wno-unused-function>)

if(NOT COYOTE_BUILD_GAME)
    return()
endif()

option(COYOTE_UNITY "Compile the core as one unit (see linkage.h); off only to lint it" ON)

coyote_add_layer(core)
target_include_directories(coyote_core PUBLIC include)
if(COYOTE_UNITY)
    set_target_properties(coyote_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_definitions(coyote_core PRIVATE CORE_ONE_UNIT)
endif()
