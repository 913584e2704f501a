coyote_add_layer(editor USES game)
