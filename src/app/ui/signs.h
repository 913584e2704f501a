/* The bubble that shows a sign's text while the player is near it. */
#ifndef APP_UI_SIGNS_H
#define APP_UI_SIGNS_H

#include "app/ui/prompt.h"
#include "core/state.h"
#include "formats/level.h"
#include "view/viewport.h"

/* The index of the nearest sign within reading distance, or NO_ENTITY. */
int32_t sign_in_reach(const level *stage, const cy_state *state);

void signs_draw(draw_list *list, const devices *input, const level *stage, const cy_state *state,
                const viewport *view);

#endif
