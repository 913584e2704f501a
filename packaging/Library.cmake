# libcoyote with its header, its CMake package and its pkg-config file.

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/coyote)
set(pc_folder ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(TARGETS libcoyote EXPORT coyote
    ARCHIVE COMPONENT library
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${PROJECT_SOURCE_DIR}/src/core/include/coyote.h TYPE INCLUDE COMPONENT library)

install(EXPORT coyote NAMESPACE coyote:: FILE coyoteConfig.cmake
    DESTINATION ${package_folder} COMPONENT library)
write_basic_package_version_file(coyoteConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/coyoteConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT library)

file(RELATIVE_PATH pc_to_include
    ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(coyote.pc.in coyote.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/coyote.pc DESTINATION ${pc_folder} COMPONENT library)
