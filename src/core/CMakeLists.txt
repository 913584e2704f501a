# The same sources make libcoyote for other games, static and shared, and a layer for this one.

# GCC packs x and y into vector registers, and the packing costs more than it saves.
add_compile_options($<$<C_COMPILER_ID:GNU>:-fno-tree-vectorize>)
add_compile_definitions(CORE_SOURCE)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

# Makes coyote::NAME. All but the cy_ functions are static in it, so no list of exports is needed.
function(coyote_add_library target type name)
    add_library(${target} ${type} ${sources})
    add_library(coyote::${name} ALIAS ${target})
    coyote_set_compile_options(${target})
    set_target_properties(${target} PROPERTIES
        OUTPUT_NAME coyote EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON
        UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_definitions(${target} PRIVATE CORE_ONE_UNIT CORE_HIDE_INTERNALS)
    target_include_directories(${target}
        PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
        PRIVATE ${PROJECT_SOURCE_DIR}/src)
    # What only the game's other layers call is static here, and so unused.
    target_compile_options(${target} PRIVATE
        $<$<C_COMPILER_ID:GNU,Clang,AppleClang>:-Wno-unused-function>)
endfunction()

coyote_add_library(libcoyote STATIC coyote)

get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(can_share)
    coyote_add_library(libcoyote_shared SHARED shared)
    set_target_properties(libcoyote_shared PROPERTIES
        # Raise it when a struct of coyote.h changes its size or layout.
        SOVERSION 1
        # -lcoyote must find the static library: not this one, nor its import library on Windows.
        LIBRARY_OUTPUT_DIRECTORY shared ARCHIVE_OUTPUT_NAME coyote-shared
        # A host's own default for visibility must not hide the functions.
        C_VISIBILITY_PRESET default WINDOWS_EXPORT_ALL_SYMBOLS ON
        EXCLUDE_FROM_ALL $<NOT:$<BOOL:${COYOTE_INSTALL}>>)
endif()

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
