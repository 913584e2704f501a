/* What a draw function is given, and the calls with which it draws in the level. */
#ifndef VIEW_SCENE_DRAW_CONTEXT_H
#define VIEW_SCENE_DRAW_CONTEXT_H

#include "core/state.h"
#include "view/scene/cells/autotile.h"
#include "view/scene/map_art/texture_cache.h"
#include "view/scene/object_changes.h"
#include "view/scene/sprite_sheets.h"

#define NO_TINT ((SDL_Color){255, 255, 255, 255})

/* A frame falls between two ticks: alpha is 0 at the previous one and 1 at the current one. */
typedef struct frame_time {
    uint32_t previous_tick, current_tick;
    double alpha;
} frame_time;

typedef struct recent_event {
    cy_event event;
    int32_t age; /* 1 on the event's tick, and counting up; 0 if there has been none */
} recent_event;

static inline double tuning_number(const cy_tuning *tuning, tuning_key key)
{
    return fixed_to_double(tuning->value[key]);
}

typedef struct draw_context {
    SDL_Renderer *renderer;
    const sprite_sheets *sheets;
    const theme_sheets *theme;
    viewport view;
    double seconds; /* the clock of looping animations */
    bool reduced_motion;
    autotile_grid grid;

    /* These are unset behind the menus, where only rock and plants are drawn. */
    const level *lvl;
    const texture_cache *map_textures; /* the level's own art */
    const cy_state *state;
    frame_time time;
    const recent_event *recent;   /* the latest of each cy_event_kind */
    const object_change *changes; /* of each entity */
} draw_context;

/* With so few pixels per tile, flat colours are drawn: sprites would be slow and illegible. */
static inline bool context_is_zoomed_out(const draw_context *ctx)
{
    return ctx->view.scale < 5;
}

/* Draws part of a sheet at its own size, given its top-left corner. */
void context_blit(const draw_context *ctx, SDL_Texture *sheet, SDL_Rect part, vec2 corner);

/* The same, given the middle of its bottom edge. */
void context_blit_standing(const draw_context *ctx, SDL_Texture *sheet, SDL_Rect part, vec2 foot);

/* These three take an area in the art's pixels, measured from an origin in the level. */
void context_blit_stretched(const draw_context *ctx, SDL_Texture *sheet, SDL_Rect part, vec2 origin,
                            SDL_Rect area);
void context_blit_tinted(const draw_context *ctx, SDL_Texture *sheet, SDL_Rect part, vec2 origin,
                         SDL_Rect area, SDL_Color tint);
void context_fill(const draw_context *ctx, SDL_Color colour, vec2 origin, SDL_Rect area);

/* These two take an area in the render target's pixels. */
void context_blit_pixels(const draw_context *ctx, SDL_Texture *sheet, SDL_Rect part, SDL_Rect area);
void context_fill_pixels(const draw_context *ctx, SDL_Color colour, SDL_Rect area);

/* The current frame of a looping animation. */
int context_loop_frame(const draw_context *ctx, int frames, double frames_per_second);

/* The same, some frames on, so that neighbours do not move as one. */
int context_staggered_frame(const draw_context *ctx, int frames, double frames_per_second,
                            int32_t offset);

/* The same for one that rests on its first frame and glints now and then, later further right. */
int context_glint_frame(const draw_context *ctx, int frames, vec2 place);

#endif
