coyote_add_layer(ui USES base)
