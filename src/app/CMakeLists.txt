coyote_add_layer(app USES view)
