# A libFuzzer program for each reader; the script beside this file builds and runs them. In any other
# build they are only compiled, so that they keep up with the readers.

option(COYOTE_FUZZ "Link the fuzz targets with libFuzzer (needs Clang)" OFF)

foreach(reader level map_part options pack progress replay tuning)
    set(sources ${reader}.c report.c)
    if(NOT reader MATCHES "level|map_part") # whose inputs need not be JSON
        list(APPEND sources harness.c)
    endif()
    if(COYOTE_FUZZ)
        add_executable(fuzz_${reader} ${sources})
        target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${reader} OBJECT ${sources})
    endif()
    coyote_set_compile_options(fuzz_${reader})
    target_link_libraries(fuzz_${reader} PRIVATE coyote_analysis coyote_ui)
endforeach()
