# What `cmake --install` and CPack deliver, as the components "library" and "game". No installed
# file names the prefix, so an installation can be moved.

include(GNUInstallDirs)

include(Library.cmake)
if(COYOTE_BUILD_GAME)
    include(Game.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL)
    include(Packages.cmake)
endif()
