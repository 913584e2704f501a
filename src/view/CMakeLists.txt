coyote_add_layer(view USES analysis ui)
target_link_libraries(coyote_view PUBLIC PkgConfig::SDL2_MIXER)

# The game looks for its files from where its program is, so it holds no path of the checkout.
foreach(folder assets levels)
    if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
        file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${folder} SYMBOLIC)
    endif()
endforeach()
