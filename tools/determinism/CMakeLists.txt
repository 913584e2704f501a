# The script beside this file builds play.c again with each compiler that it compares.

foreach(program flatten play)
    add_executable(determinism_${program} ${program}.c)
    coyote_set_compile_options(determinism_${program})
endforeach()
target_link_libraries(determinism_flatten PRIVATE coyote_content)
target_link_libraries(determinism_play PRIVATE coyote_core)
