# Each tests/LAYER/NAME_test.c is a cmocka program, run by CTest as LAYER/NAME. The folder's other C
# files, and those in tests/support, are its helpers.

pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# The others start programs and make links as POSIX does.
if(WIN32)
    add_subdirectory(windows)
    return()
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
coyote_set_compile_options(test_support)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC coyote_base PkgConfig::CMOCKA)
target_compile_definitions(test_support PUBLIC
    _XOPEN_SOURCE=700
    SANITIZED=$<BOOL:${COYOTE_SANITIZE}>
    SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    COYOTE_PROGRAM="${PROJECT_BINARY_DIR}/coyote")

# cmocka exits with 0 after a skip. Its count of skipped tests comes last only if none failed.
option(COYOTE_REQUIRE_ALL_TESTS "Fail a test program that skips any of its tests" OFF)
if(COYOTE_REQUIRE_ALL_TESTS)
    set(on_skip FAIL_REGULAR_EXPRESSION "SKIPPED TEST")
else()
    set(on_skip SKIP_REGULAR_EXPRESSION "SKIPPED TEST.S.\n*$")
endif()

# coyote_add_tests(LAYER [library...])
function(coyote_add_tests layer)
    file(GLOB_RECURSE helpers CONFIGURE_DEPENDS ${layer}/*.c)
    set(programs ${helpers})
    list(FILTER programs INCLUDE REGEX "_test\\.c$")
    list(FILTER helpers EXCLUDE REGEX "_test\\.c$")

    set(libraries test_support coyote_${layer} ${ARGN})
    if(helpers)
        add_library(${layer}_helpers STATIC ${helpers})
        coyote_set_compile_options(${layer}_helpers)
        target_link_libraries(${layer}_helpers PUBLIC ${libraries})
        set(libraries ${layer}_helpers)
    endif()

    foreach(source IN LISTS programs)
        get_filename_component(file ${source} NAME_WE)
        string(REGEX REPLACE "_test$" "" name ${file})
        add_executable(${layer}_${file} ${source})
        coyote_set_compile_options(${layer}_${file})
        target_link_libraries(${layer}_${file} PRIVATE ${libraries})
        add_test(NAME ${layer}/${name} COMMAND ${layer}_${file})
        set_tests_properties(${layer}/${name} PROPERTIES TIMEOUT 900 ${on_skip} ENVIRONMENT
            "LSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp':print_suppressions=0")
    endforeach()
endfunction()

coyote_add_tests(core)
coyote_add_tests(base)
coyote_add_tests(content coyote_analysis)
coyote_add_tests(analysis content_helpers)
coyote_add_tests(ui)
coyote_add_tests(view)
coyote_add_tests(game)
coyote_add_tests(lab game_helpers)
coyote_add_tests(editor game_helpers content_helpers coyote_lab)
coyote_add_tests(lessons game_helpers)
coyote_add_tests(cli)
