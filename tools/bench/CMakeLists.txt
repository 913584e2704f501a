find_library(CHIPMUNK_LIBRARY chipmunk)
if(NOT CHIPMUNK_LIBRARY)
    message(STATUS "The benchmark is left out, as it needs Chipmunk: run tools/packages bench")
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c cases/*.c)
add_executable(coyote-bench ${sources})
coyote_set_compile_options(coyote-bench)
target_include_directories(coyote-bench PRIVATE ${PROJECT_SOURCE_DIR}/tools)
target_compile_definitions(coyote-bench PRIVATE _GNU_SOURCE
    GOLDEN="${PROJECT_SOURCE_DIR}/tests/formats/golden/"
    COYOTE_PROGRAM="$<TARGET_FILE:coyote>"
    BARE_WINDOW_PROGRAM="$<TARGET_FILE:bare_window>"
    FIRST_FRAME_LIBRARY="$<TARGET_FILE:first_frame>")
target_link_libraries(coyote-bench PRIVATE coyote_lab coyote_editor ${CHIPMUNK_LIBRARY})
set_target_properties(coyote-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(bare_window programs/bare_window.c)
add_library(first_frame MODULE programs/first_frame.c)
target_compile_definitions(first_frame PRIVATE _GNU_SOURCE)
foreach(target bare_window first_frame)
    coyote_set_compile_options(${target})
    target_link_libraries(${target} PRIVATE PkgConfig::SDL2 ${CMAKE_DL_LIBS})
endforeach()
add_dependencies(coyote-bench coyote bare_window first_frame)
