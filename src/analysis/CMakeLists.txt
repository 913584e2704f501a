coyote_add_layer(analysis USES core formats)
target_link_libraries(coyote_analysis PUBLIC coyote_math)
