#include "game/input/latch.h"

enum {
    MAX_PENDING = 32 /* far more than fingers can do in a frame; it bounds the lag after a stall */
};

bool latch_holds(const input_latch *latch, action which)
{
    return latch->shown[which] != (latch->pending[which] % 2 == 1);
}

void latch_set(input_latch *latch, action which, bool held)
{
    if (held == latch_holds(latch, which)) {
        return;
    }
    latch->pending[which] += latch->pending[which] < MAX_PENDING ? 1 : -1;
    if (held) {
        latch->pressed_at[which] = ++latch->presses;
    }
}

static cy_fixed axis_value(const input_latch *latch, action negative, action positive,
                           cy_fixed stick)
{
    if (latch->shown[negative] && latch->shown[positive]) {
        return latch->pressed_at[negative] > latch->pressed_at[positive] ? -CY_ONE : CY_ONE;
    }
    if (latch->shown[negative]) {
        return -CY_ONE;
    }
    return latch->shown[positive] ? CY_ONE : stick;
}

cy_frame_input latch_take(input_latch *latch, cy_vec stick)
{
    for (action which = 0; which < ACTION_COUNT; which++) {
        if (latch->pending[which] > 0) {
            latch->pending[which]--;
            latch->shown[which] = !latch->shown[which];
        }
    }
    return (cy_frame_input){
        .x = axis_value(latch, ACTION_LEFT, ACTION_RIGHT, stick.x),
        .y = axis_value(latch, ACTION_UP, ACTION_DOWN, stick.y),
        .buttons = (latch->shown[ACTION_JUMP] ? CY_BUTTON_JUMP : 0U) |
                   (latch->shown[ACTION_DASH] ? CY_BUTTON_DASH : 0U) |
                   (latch->shown[ACTION_GRAB] ? CY_BUTTON_GRAB : 0U) |
                   (latch->shown[ACTION_RUN] ? CY_BUTTON_RUN : 0U) |
                   (latch->shown[ACTION_RESTART] ? CY_BUTTON_RETRY : 0U),
    };
}

void latch_flush(input_latch *latch)
{
    for (action which = 0; which < ACTION_COUNT; which++) {
        latch->shown[which] = latch_holds(latch, which);
        latch->pending[which] = 0;
    }
}
