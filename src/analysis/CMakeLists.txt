coyote_add_layer(analysis USES content)
