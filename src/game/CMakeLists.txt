coyote_add_layer(game USES view)
