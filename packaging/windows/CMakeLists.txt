# What every Windows program of the project links: the manifest, the icon and the version.

configure_file(coyote.rc.in coyote.rc @ONLY)
foreach(file coyote.ico coyote.manifest)
    configure_file(${file} ${file} COPYONLY)
endforeach()
set(script ${CMAKE_CURRENT_BINARY_DIR}/coyote.rc)
add_library(coyote_compiled_resources OBJECT ${script})
set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS
    "${CMAKE_CURRENT_BINARY_DIR}/coyote.ico;${CMAKE_CURRENT_BINARY_DIR}/coyote.manifest")

add_library(coyote_windows_resources INTERFACE)
target_link_libraries(coyote_windows_resources INTERFACE
    coyote_compiled_resources $<TARGET_OBJECTS:coyote_compiled_resources>)
# As much stack as on Linux, for each thread; MinGW's default is a quarter of that.
target_link_options(coyote_windows_resources INTERFACE LINKER:--stack,8388608)
