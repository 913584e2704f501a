/* Keys and buttons drawn as they look, and rows of hints that say what each one does. */
#ifndef GAME_HUD_KEY_CAPS_H
#define GAME_HUD_KEY_CAPS_H

#include "game/input/labels.h"
#include "ui/draw.h"
#include "view/abilities.h"

/* One cap, or two side by side. */
typedef struct key_caps {
    key_label labels[2];
    int count;
} key_caps;

key_caps caps_of_action(const devices *input, action which);
key_caps caps_of_control(const devices *input, device_control which);

/* Left and right, or the stick. */
key_caps caps_of_move(const devices *input);

/* Its first control on the device in use. */
key_caps caps_of_command(const devices *input, command_id id);

int caps_width(const font *f, const key_caps *caps);

/* They stand in a line of text whose top is at y. Returns their width. */
int caps_draw(draw_list *list, int x, int y, const key_caps *caps);

typedef struct key_hint {
    key_caps caps;
    const char *text;
} key_hint;

/* In a bar along the bottom of the canvas, leaving off the last ones if they do not fit. */
void hints_draw(draw_list *list, const key_hint *hints, size_t count);

/* The bar of a menu: how to choose and how to go back. */
void hints_draw_for_menu(draw_list *list, const devices *input, const char *choose);

/* The bar of the game's own controls, with only the optional moves that are given. */
void hints_draw_for_play(draw_list *list, const devices *input, ability_set usable);

#endif
