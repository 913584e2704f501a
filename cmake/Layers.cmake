# How every C target of the project is compiled, and how a folder of src/ becomes a layer.

function(coyote_set_compile_options target)
    set_target_properties(${target} PROPERTIES
        C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
    if(NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        return()
    endif()
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
        -Wformat=2 -Wundef -Wvla -Wwrite-strings $<$<BOOL:${COYOTE_WERROR}>:-Werror>)
    # In C an enum's constants are plain ints, but newer clangs warn as they would for C++.
    target_compile_options(${target} PRIVATE $<$<C_COMPILER_ID:Clang>:-Wno-enum-float-conversion>)
    # MinGW's isnan and isfinite draw this warning from a branch for floats that they do not take.
    target_compile_options(${target} PRIVATE $<$<BOOL:${MINGW}>:-Wno-float-conversion>)
    # An assertion names its file from the project's root, so a package holds no path of the checkout.
    target_compile_options(${target} PRIVATE "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
    if(COYOTE_SANITIZE)
        set(sanitize -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
        target_compile_options(${target} PRIVATE ${sanitize} -fno-omit-frame-pointer)
        target_compile_definitions(${target} PRIVATE COYOTE_SANITIZE)
        target_link_options(${target} PUBLIC ${sanitize})
    endif()
endfunction()

# coyote_add_layer(NAME [USES layer...] [WITHOUT pattern...] [SKIP pattern])
#
# Makes the static library coyote_NAME from every C file below the current folder, except main.c and
# those that match SKIP. Including a header of any layer that it does not use, directly or not, fails
# the build. So does one from the core's subfolders, which are private, or one whose path starts with
# a pattern of WITHOUT.
function(coyote_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "SKIP" "USES;WITHOUT")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    if(layer_SKIP)
        list(FILTER sources EXCLUDE REGEX "${layer_SKIP}[^/]*$")
    endif()

    set(target coyote_${name})
    set(visible ${name})
    add_library(${target} STATIC ${sources} layering.stamp)
    coyote_set_compile_options(${target})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    foreach(used IN LISTS layer_USES)
        target_link_libraries(${target} PUBLIC coyote_${used})
        get_target_property(inherited coyote_${used} COYOTE_VISIBLE_LAYERS)
        list(APPEND visible ${inherited})
    endforeach()
    set_target_properties(${target} PROPERTIES COYOTE_VISIBLE_LAYERS "${visible}")

    if(NOT name STREQUAL core)
        list(APPEND layer_WITHOUT "core/[a-z]+/")
    endif()
    list(JOIN visible "|" visible)
    list(JOIN layer_WITHOUT "|" hidden)
    add_custom_command(OUTPUT layering.stamp
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR} "-DVISIBLE=${visible}"
                "-DHIDDEN=${hidden}" -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake
        COMMAND ${CMAKE_COMMAND} -E touch layering.stamp
        DEPENDS ${sources} COMMENT "Checking the includes of ${name}" VERBATIM)
endfunction()
