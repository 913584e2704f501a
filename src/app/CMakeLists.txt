if(TARGET coyote_analysis)
    coyote_add_layer(app USES view)
endif()
