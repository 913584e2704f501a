# The first example against each library of an installation. .ci/library builds it.
cmake_minimum_required(VERSION 3.21)
project(installed_host LANGUAGES C)

find_package(coyote 0.1 REQUIRED)

foreach(library coyote shared)
    add_executable(leap_${library} ../../../examples/leap.c)
    target_link_libraries(leap_${library} PRIVATE coyote::${library})
endforeach()
