#include "editor/view/guides.h"

#include <math.h>

#include "base/translate.h"
#include "ui/canvas.h"
#include "view/overlay/marks.h"
#include "view/scene/camera.h"

enum {
    LANDING_TICKS = CY_TICK_RATE / 4, /* for a body to come to rest on the ledge under it */
    SCREEN_ALPHA = 190
};

/* Tiles. A body that is placed further off was in something, such as a door. */
static const double farthest_push = 0.5;

static bool is_floor(const cy_world *world, int32_t column, int32_t row)
{
    return row >= 0 && row < world->height &&
           (world_cell_type(world, column, row)->traits & (TRAIT_SOLID | TRAIT_ONE_WAY)) != 0;
}

/* Stands the body on the pointed cell, or on the one below. False if neither is a ledge. */
static bool stand_on_ledge(cy_state *state, const cy_world *world, const cy_tuning *tuning,
                           vec2 pointed)
{
    const int32_t column = (int32_t)floor(pointed.x);
    int32_t row = (int32_t)floor(pointed.y);
    row += !is_floor(world, column, row);
    if (!is_floor(world, column, row) || is_floor(world, column, row - 1)) {
        return false;
    }
    cy_state_place(state, world, tuning, (cy_vec){fixed_from_double(pointed.x), row * CY_ONE});
    for (int32_t tick = 0; tick < LANDING_TICKS && !cy_state_body(state).grounded; tick++) {
        cy_step(world, tuning, state, (cy_frame_input){0}, NULL);
    }
    return state_phase(state) == PHASE_ALIVE && cy_state_body(state).grounded &&
           fixed_cell(state_feet(state).y - 1) <= row &&
           fabs(fixed_to_double(state_feet(state).x) - pointed.x) < farthest_push;
}

void guides_draw_screen(const debug_draw *dd, vec2 corner)
{
    const SDL_Rect frame =
        viewport_rect(dd->view, corner, vec2_plus_pixels(corner, CANVAS_WIDTH, CANVAS_HEIGHT));
    const SDL_Color colour = colour_with_alpha(THEME_CYAN, SCREEN_ALPHA);
    draw_frame(dd->list, frame, 2 * dd->scale, colour);
    const char *label = tr_in("camera", "Screen");
    SDL_Rect tag = debug_draw_tag_area(dd, corner, label);
    tag.x = frame.x + 2 * dd->scale;
    tag.y = frame.y + 2 * dd->scale;
    debug_draw_tag(dd, tag, label, THEME_CYAN);
}

void guides_draw(const debug_draw *dd, const cy_world *world, const cy_tuning *tuning, vec2 pointed)
{
    cy_state state;
    state_start(&state, world, tuning);
    cy_state standing = state;
    if (stand_on_ledge(&standing, world, tuning, pointed)) {
        trajectory arc;
        for (int32_t direction = -1; direction <= 1; direction += 2) {
            trajectory_running_jump(&arc, world, tuning, &standing, direction);
            marks_draw_arc(dd, &arc, THEME_TEXT);
        }
    }
    state_set_feet(&state, (cy_vec){fixed_from_double(pointed.x), fixed_from_double(pointed.y)});
    const camera shot = camera_start(world, tuning, &state);
    guides_draw_screen(dd, camera_corner(&shot));
}
