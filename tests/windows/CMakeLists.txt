add_executable(windows_file_test file_test.c ../support/check.c)
coyote_set_compile_options(windows_file_test)
target_include_directories(windows_file_test PRIVATE ..)
target_link_libraries(windows_file_test PRIVATE
    coyote_base coyote_windows_resources PkgConfig::CMOCKA)
add_test(NAME windows/file COMMAND windows_file_test)
