coyote_add_layer(lab USES game)
