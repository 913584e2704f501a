# The lessons are one screen, and see what any screen sees.
coyote_add_layer(lessons USES game WITHOUT game/game game/screens/screen_stack game/toolbox game/window)
