# A host game in C++ that takes libcoyote through FetchContent. .ci/library builds it.
cmake_minimum_required(VERSION 3.21)
project(host LANGUAGES CXX)

# The cache, but for what enabling C and using FetchContent add to it and for Coyote's own options.
function(list_settings result)
    get_cmake_property(names CACHE_VARIABLES)
    list(FILTER names INCLUDE REGEX "^(CMAKE|CPACK|BUILD)_")
    list(FILTER names EXCLUDE REGEX "^CMAKE_C_")
    foreach(name IN LISTS names)
        list(APPEND settings "${name}=${${name}}")
    endforeach()
    set(${result} "${settings}" PARENT_SCOPE)
endfunction()

list_settings(before)
include(FetchContent)
FetchContent_Declare(coyote GIT_REPOSITORY ${COYOTE_URL} GIT_TAG ${COYOTE_TAG})
FetchContent_MakeAvailable(coyote)
list_settings(after)
list(REMOVE_ITEM after ${before})
if(after)
    message(FATAL_ERROR "Coyote changed its host's settings: ${after}")
endif()

# A shared library, as an engine's plug-in would be, needs position-independent code.
add_library(plugin SHARED plugin.cpp)
target_link_libraries(plugin PRIVATE coyote::coyote)
target_compile_options(plugin PRIVATE -Wall -Wextra -Wpedantic -Werror)
set_target_properties(plugin PROPERTIES CXX_STANDARD 11 CXX_EXTENSIONS OFF)

add_executable(host host.cpp)
target_link_libraries(host PRIVATE plugin)

add_executable(shared_host host.cpp plugin.cpp)
target_link_libraries(shared_host PRIVATE coyote::shared)
