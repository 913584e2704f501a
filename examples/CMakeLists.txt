# A project of its own: copy this folder to start one.
cmake_minimum_required(VERSION 3.21)
project(coyote_example LANGUAGES C)

if(NOT TARGET coyote::coyote)
    find_package(coyote 0.1 REQUIRED)
endif()

add_executable(leap leap.c)
target_link_libraries(leap PRIVATE coyote::coyote)

find_library(CHIPMUNK_LIBRARY chipmunk)
find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h)
if(CHIPMUNK_LIBRARY AND CHIPMUNK_INCLUDE_DIR)
    add_executable(crates crates.c)
    target_include_directories(crates SYSTEM PRIVATE ${CHIPMUNK_INCLUDE_DIR})
    target_link_libraries(crates PRIVATE coyote::coyote ${CHIPMUNK_LIBRARY} $<$<BOOL:${UNIX}>:m>)
else()
    message(STATUS "The crates example is left out, as it needs Chipmunk (libchipmunk-dev)")
endif()
