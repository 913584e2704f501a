# A tool sees the session, and not the whole game.
coyote_add_layer(lab USES game WITHOUT game/game game/screens/ game/toolbox game/window)
