# The program with its data, manual, desktop entry and icon.

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)

# The program looks for its data in its own folder, or in ../share/coyote (see base/assets.c).
if(WIN32)
    set(data_folder .)
    set(manual_folder .)
    install(TARGETS coyote coyote_console DESTINATION .)
else()
    cmake_path(GET CMAKE_INSTALL_BINDIR PARENT_PATH data_folder)
    cmake_path(APPEND data_folder share coyote)
    set(manual_folder ${CMAKE_INSTALL_DOCDIR})
    install(TARGETS coyote)
endif()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets ${PROJECT_SOURCE_DIR}/levels
    DESTINATION ${data_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual_folder})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/README.zh-CN.md
    DESTINATION ${manual_folder} OPTIONAL)

if(WIN32)
    set(COYOTE_BUNDLE "" CACHE PATH "A folder of DLLs, fonts and licences to install with the game")
    if(COYOTE_BUNDLE)
        install(DIRECTORY ${COYOTE_BUNDLE}/ DESTINATION .)
    endif()
    return()
endif()

install(FILES coyote.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/assets/sprites/icon.png RENAME coyote.png
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/128x128/apps)

# The man page is written by a program of this build, which must therefore be able to run here.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
    add_executable(man_page man_page.c)
    coyote_set_compile_options(man_page)
    target_link_libraries(man_page PRIVATE coyote_cli)
    add_custom_command(OUTPUT coyote.6
        COMMAND man_page ${CMAKE_CURRENT_SOURCE_DIR}/coyote.6.in coyote.6
        DEPENDS man_page coyote.6.in VERBATIM)
    add_custom_target(manual ALL DEPENDS coyote.6)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/coyote.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()
