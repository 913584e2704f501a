/*
 * Turns presses and releases, which come at any time, into what is held on each tick.
 *
 * Every action has a queue of its own, and a tick takes one change from each. So a press shows on
 * the next tick, a tap between two ticks lasts for one, and two such taps are two presses.
 */
#ifndef GAME_INPUT_LATCH_H
#define GAME_INPUT_LATCH_H

#include "content/profile/actions.h"
#include "coyote.h"

/* All zeros is a latch with nothing held. */
typedef struct input_latch {
    bool shown[ACTION_COUNT];          /* held in the last tick */
    int pending[ACTION_COUNT];         /* changes that no tick has taken yet */
    uint64_t pressed_at[ACTION_COUNT]; /* by the count of presses */
    uint64_t presses;
} input_latch;

void latch_set(input_latch *latch, action which, bool held);

/* As it was last set, whether or not a tick has taken that yet. */
bool latch_holds(const input_latch *latch, action which);

/* Of two opposite directions the later wins. The stick steers an axis on which neither is held. */
cy_frame_input latch_take(input_latch *latch, cy_vec stick);

/* Skips to what is held now, dropping the taps that were waiting. */
void latch_flush(input_latch *latch);

#endif
