coyote_add_layer(cli USES lab editor lessons WITHOUT game/game_state)
target_compile_definitions(coyote_cli PUBLIC COYOTE_VERSION="${PROJECT_VERSION}")

function(coyote_add_program target)
    add_executable(${target} main.c)
    coyote_set_compile_options(${target})
    target_link_libraries(${target} PRIVATE coyote_cli)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

coyote_add_program(coyote)

# A Windows program either opens a console at a double click, or is not waited for by a shell. So it
# is linked both ways, and a shell prefers coyote.com to coyote.exe.
if(WIN32)
    coyote_add_program(coyote_console)
    set_target_properties(coyote_console PROPERTIES OUTPUT_NAME coyote SUFFIX .com)
    set_target_properties(coyote PROPERTIES WIN32_EXECUTABLE ON)
    target_link_libraries(coyote PRIVATE coyote_windows_resources)
    target_link_libraries(coyote_console PRIVATE coyote_windows_resources)
endif()
