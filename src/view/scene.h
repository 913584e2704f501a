/*
 * The picture of a run: level, character, camera and effects. It is told of each tick and never
 * affects one. A frame is:
 *
 *     canvas_begin(&canvas);
 *     viewport view = scene_draw(scene, alpha);
 *     view = viewport_stretched(&view, canvas_present(&canvas, space));
 *
 * after which view maps tiles to the window's pixels.
 */
#ifndef VIEW_SCENE_H
#define VIEW_SCENE_H

#include "content/level/level.h"
#include "core/state.h"
#include "ui/canvas.h"
#include "view/viewport.h"

typedef struct scene scene;

/* Loads the art. NULL, with the file and the cause in SDL_GetError, if it cannot. */
scene *scene_create(SDL_Renderer *renderer);
void scene_destroy(scene *s);

/* Loads the art again, as after SDL_RENDER_DEVICE_RESET. A failure is reported likewise. */
bool scene_reload(scene *s);

/* Turns off screen shake, wipes, parallax and weather. */
void scene_set_reduced_motion(scene *s, bool reduced);

/* Begins or restarts a level, with a transition. The level is borrowed until the next one. */
void scene_start(scene *s, const level *lvl, const cy_tuning *tuning, const cy_state *state);

/* Swaps in an edited level, leaving the camera where it is unless its room has changed. */
void scene_replace_level(scene *s, const level *lvl, const cy_tuning *tuning,
                         const cy_state *state);

/* Shows a state that did not follow from the last, at once and without effects. For scrubbing. */
void scene_cut(scene *s, const cy_tuning *tuning, const cy_state *state);

/* Opens the wipe at once. */
void scene_end_transition(scene *s);

/*
 * Call it after every step, with what was held, and go on after the goal so that the effects play
 * out. Events may be NULL, as when rewinding.
 */
void scene_tick(scene *s, const cy_tuning *tuning, const cy_state *state, cy_frame_input held,
                const cy_events *events);

/* What the canvas shows, between the last two ticks: alpha 0 is the previous and 1 the current. */
viewport scene_viewport(const scene *s, double alpha);

/* Where the player's feet are drawn. */
vec2 scene_player_feet(const scene *s, double alpha);

/* Fills the canvas, and returns scene_viewport. */
viewport scene_draw(scene *s, double alpha);

/* Whether the last frame showed an imported map's own art in place of the game's tiles. */
bool scene_shows_own_art(const scene *s);

/* The rest draw on the current render target, at any size. */

/* The level and the player through a free camera, on a plain sky and clipped to the view's area. */
void scene_draw_through(scene *s, const viewport *view, double alpha);

/* The same for any level, standing still as it is before its first tick. */
void scene_draw_at_start(scene *s, const viewport *view, const level *lvl, const cy_tuning *tuning);

typedef enum ghost_style {
    GHOST_TINTED,    /* the character's own colours, multiplied by the ghost's */
    GHOST_SILHOUETTE /* one flat colour */
} ghost_style;

/* A second copy of the player, such as a replay or a step of a trail. */
typedef struct ghost {
    const player *body;
    vec2 feet; /* vec2_of(body->position), or a position between two ticks */
    uint32_t tick;
    ghost_style style;
    SDL_Color colour; /* with its opacity */
} ghost;

void scene_draw_ghost(scene *s, const viewport *view, const ghost *g);

/* Fills the canvas with a drifting landscape and the coyote on a rock, to go behind a menu. */
void scene_draw_backdrop(scene *s, level_theme theme, double seconds);

enum {
    ENDING_SCENE_SECONDS = 7 /* after which the coyote sits on, and howls now and then */
};

/* Fills the canvas with a moment of a pack's ending, or with one still for reduced motion. */
void scene_draw_ending(scene *s, level_theme theme, double seconds);

typedef enum scene_icon {
    ICON_COIN,
    ICON_SKULL,
    ICON_CLOCK,
    ICON_FLAG,
    ICON_STAR,
    ICON_LOCK,
    ICON_PAW,
    ICON_TICK,
    /* The rest are not in icons.png, and come in variants. */
    ICON_KEY,     /* for each channel; 16 pixels square */
    ICON_CHANNEL, /* likewise, at the usual size */
    ICON_ABILITY, /* for each cy_ability */
    ICON_MEDAL,   /* for each column of medals.png */
    ICON_LARGE_MEDAL
} scene_icon;

enum {
    ICON_SHEET_COLUMNS = ICON_TICK + 1,
    ICON_PIXELS = 12, /* square */
    MEDAL_SHEET_COLUMNS = 6,
    LARGE_MEDAL_WIDTH = 24,
    LARGE_MEDAL_HEIGHT = 32,
    LOGO_WIDTH = 256,
    LOGO_HEIGHT = 72
};

void scene_draw_icon(scene *s, scene_icon icon, int32_t variant, SDL_Point corner);

/*
 * A piece of the level's own art, as large as fits in an area and clipped to another. False if the
 * last frame had no picture of it.
 */
bool scene_draw_map_piece(scene *s, uint32_t piece, SDL_Rect area, SDL_Rect clip);

/* It looks best at a whole multiple of its size. */
void scene_draw_logo(scene *s, SDL_Rect area);

#endif
