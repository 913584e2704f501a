# In a host that has no version of its own, project() has just made ours the whole build's.

if(NOT ${CMAKE_PROJECT_NAME}_VERSION AND CMAKE_PROJECT_VERSION STREQUAL PROJECT_VERSION)
    foreach(part "" _MAJOR _MINOR _PATCH _TWEAK)
        unset(CMAKE_PROJECT_VERSION${part} CACHE)
    endforeach()
endif()
