# libcoyote, static and shared, with its header, its CMake package and its pkg-config files.

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/coyote)
set(pc_folder ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

file(RELATIVE_PATH pc_to_include
    ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})

# There is no unversioned link to the shared library, since -lcoyote would prefer it to the static.
function(coyote_install_library target pc_name pc_libs)
    install(TARGETS ${target} EXPORT coyote
        ARCHIVE COMPONENT library
        LIBRARY COMPONENT library NAMELINK_SKIP
        RUNTIME COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    configure_file(coyote.pc.in ${pc_name}.pc @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${pc_name}.pc
        DESTINATION ${pc_folder} COMPONENT library)
endfunction()

coyote_install_library(libcoyote coyote [[-L${libdir} -lcoyote]])
if(TARGET libcoyote_shared)
    get_target_property(abi libcoyote_shared SOVERSION)
    if(WIN32 OR CYGWIN)
        set(shared_libs [[-L${libdir} -lcoyote-shared]])
    elseif(APPLE)
        set(shared_libs "-L\${libdir} -lcoyote.${abi}")
    else()
        set(shared_libs "-L\${libdir} -l:libcoyote.so.${abi}")
    endif()
    coyote_install_library(libcoyote_shared coyote-shared ${shared_libs})
endif()
install(FILES ${PROJECT_SOURCE_DIR}/src/core/include/coyote.h TYPE INCLUDE COMPONENT library)

install(EXPORT coyote NAMESPACE coyote:: FILE coyoteConfig.cmake
    DESTINATION ${package_folder} COMPONENT library)
write_basic_package_version_file(coyoteConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/coyoteConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT library)
