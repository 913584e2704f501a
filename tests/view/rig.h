/* A level written as text and played by the real step, with a scene_state following the run. */
#ifndef VIEW_RIG_H
#define VIEW_RIG_H

#include "support/check.h"
#include "view/scene.h"
#include "view/scene/scene_state.h"

typedef struct rig {
    level lvl;
    cy_tuning tuning;
    cy_state state;
    cy_events events;
    scene_state shown;
    scene *scene; /* follows the run too, after rig_show */
} rig;

/* Rows are separated by ';', and "#{40}" repeats a symbol, or ";{9}" a whole row. */
void rig_open(rig *r, const char *rows, const cy_entity *entities, int32_t entity_count);
void rig_open_file(rig *r, const char *path);

/* An object with its kind's defaults, and its corner and size in tiles. */
cy_entity rig_object(cy_entity_kind kind, double x, double y, double width, double height);
void rig_close(rig *r);

/* Gives the level and the current state to a scene, with no opening wipe. */
void rig_show(rig *r, scene *s);

void rig_set(rig *r, tuning_key key, double value);
void rig_step(rig *r, cy_frame_input input, int ticks);

/* Fails if the event does not come within ten seconds. */
void rig_step_until(rig *r, cy_frame_input input, cy_event_kind kind);

/* The canvas pixel at which a position is drawn. */
SDL_Point rig_pixel(const rig *r, vec2 at, double alpha);

/* These two are at the current tick. */
vec2 rig_camera(const rig *r);
player_sprite rig_sprite(const rig *r);

extern const cy_frame_input hold_nothing, hold_left, hold_right, hold_jump;

#endif
