# A project of its own: copy this folder to start one.
cmake_minimum_required(VERSION 3.21)
project(coyote_example LANGUAGES C)

if(NOT TARGET coyote::coyote)
    find_package(coyote 0.1 REQUIRED)
endif()

add_executable(leap leap.c)
target_link_libraries(leap PRIVATE coyote::coyote)
