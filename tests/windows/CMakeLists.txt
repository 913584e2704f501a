foreach(name console file resources)
    add_executable(windows_${name}_test ${name}_test.c child.c ../support/check.c)
    coyote_set_compile_options(windows_${name}_test)
    target_include_directories(windows_${name}_test PRIVATE ..)
    target_link_libraries(windows_${name}_test PRIVATE
        coyote_base coyote_windows_resources PkgConfig::CMOCKA)
    add_test(NAME windows/${name} COMMAND windows_${name}_test)
endforeach()
