/* A level written as text, played by the real step and shown through a playback. */
#ifndef VIEW_RIG_H
#define VIEW_RIG_H

#include "support/check.h"
#include "view/scene/scene_state.h"
#include "view/scene.h"

typedef struct rig {
    level level;
    cy_tuning tuning;
    cy_state state;
    cy_events events;
    playback playback;
    scene *scene; /* told of each tick too, unless it is NULL */
} rig;

/* Rows are separated by ';', and "#{40}" repeats a symbol, or ";{9}" a whole row. */
void rig_open(rig *r, const char *rows, const cy_entity *entities, int32_t entity_count);
void rig_close(rig *r);

void rig_set(rig *r, tuning_key key, double value);
void rig_step(rig *r, cy_frame_input input, int ticks);

/* Fails if the event does not come within ten seconds. */
void rig_step_until(rig *r, cy_frame_input input, cy_event_kind kind);

/* The canvas pixel at which a place is drawn. */
SDL_Point rig_pixel(const rig *r, vec2 at, double alpha);

extern const cy_frame_input hold_nothing, hold_left, hold_right, hold_jump;

#endif
