#include "view/scene.h"

#include <stdlib.h>

#include "base/assets.h"
#include "view/cell_art.h"
#include "view/scene/background.h"
#include "view/scene/ending_scene.h"
#include "view/scene/item_sprite.h"
#include "view/scene/map_art/texture_draw.h"
#include "view/scene/map_art/tile_layers.h"
#include "view/scene/room_shade.h"
#include "view/scene/scene_state.h"
#include "view/schematic/schematic.h"

static const double backdrop_speed = 2; /* tiles/s */
static const SDL_Rect off_screen_arrow = {240, 0, 16, 16};

struct scene {
    SDL_Renderer *renderer;
    char folder[ASSETS_PATH_SIZE];
    sprite_sheets sheets;
    const level *lvl;
    level_theme theme; /* the level's; icons are drawn before there is one */
    autotile_grid grid;
    texture_cache map_textures;
    bool map_textures_are_current;
    scene_state state;
};

bool scene_reload(scene *s)
{
    sprite_sheets_free(&s->sheets);
    texture_cache_free(&s->map_textures);
    s->map_textures_are_current = false;
    return sprite_sheets_load(&s->sheets, s->renderer, s->folder);
}

scene *scene_create(SDL_Renderer *renderer)
{
    scene *s = calloc(1, sizeof *s);
    if (s == NULL) {
        SDL_OutOfMemory();
        return NULL;
    }
    s->renderer = renderer;
    if (!assets_path("assets/sprites", s->folder) || !scene_reload(s)) {
        free(s);
        return NULL;
    }
    return s;
}

void scene_destroy(scene *s)
{
    if (s != NULL) {
        sprite_sheets_free(&s->sheets);
        texture_cache_free(&s->map_textures);
        free(s);
    }
}

void scene_set_reduced_motion(scene *s, bool reduced)
{
    s->state.reduced_motion = reduced;
}

static void set_level(scene *s, const level *lvl)
{
    s->lvl = lvl;
    s->theme = lvl->theme;
    s->map_textures_are_current = false;
    s->grid = autotile_grid_of(lvl->world);
    s->state.world = lvl->world;
    s->state.theme_dust = s->sheets.themes[lvl->theme].colours[COLOUR_DUST];
    s->state.channel_colours = s->sheets.channel_colours;
}

void scene_start(scene *s, const level *lvl, const cy_tuning *tuning, const cy_state *state)
{
    set_level(s, lvl);
    scene_state_start(&s->state, tuning, state);
}

void scene_replace_level(scene *s, const level *lvl, const cy_tuning *tuning, const cy_state *state)
{
    set_level(s, lvl);
    scene_state_follow_edit(&s->state, tuning, state);
}

void scene_cut(scene *s, const cy_tuning *tuning, const cy_state *state)
{
    scene_state_cut(&s->state, tuning, state);
}

void scene_end_transition(scene *s)
{
    s->state.previous.wipe = s->state.current.wipe = 0;
}

void scene_tick(scene *s, const cy_tuning *tuning, const cy_state *state, cy_frame_input held,
                const cy_events *events)
{
    scene_state_tick(&s->state, tuning, state, held, events);
}

viewport scene_viewport(const scene *s, double alpha)
{
    viewport view = scene_state_viewport(&s->state, alpha);
    const SDL_Point origin = viewport_pixel(&view, (vec2){0, 0});
    view.corner = vec2_plus_pixels((vec2){0, 0}, -origin.x, -origin.y);
    return view;
}

vec2 scene_player_feet(const scene *s, double alpha)
{
    return scene_state_player(&s->state, alpha).feet;
}

static draw_context context_for(const scene *s, const viewport *view, double alpha)
{
    return (draw_context){.renderer = s->renderer,
                          .sheets = &s->sheets,
                          .theme = &s->sheets.themes[s->theme],
                          .view = *view,
                          .seconds = (s->state.clock + alpha) / CY_TICK_RATE,
                          .reduced_motion = s->state.reduced_motion,
                          .grid = s->grid,
                          .lvl = s->lvl,
                          .map_textures = &s->map_textures,
                          .state = &s->state.run,
                          .time = scene_state_time(&s->state, alpha),
                          .recent = s->state.recent,
                          .changes = s->state.changes};
}

static void fill(void *ctx, SDL_Rect area, SDL_Color colour)
{
    context_fill_pixels(ctx, colour, area);
}

/* Every cell as a flat colour, for a view that is zoomed far out. */
static void draw_schematic(const draw_context *ctx)
{
    const SDL_Color dust = ctx->theme->colours[COLOUR_DUST];
    const SDL_Color item = {255, 190, 51, 255};
    const SDL_Color palette[SCHEMATIC_COLOUR_COUNT] = {
        [SCHEMATIC_ROCK] = ctx->theme->colours[COLOUR_ROCK],
        [SCHEMATIC_ICE] = {102, 203, 234, 255},
        [SCHEMATIC_LEDGE] = dust,
        [SCHEMATIC_FRAGILE] = dust,
        [SCHEMATIC_LADDER] = dust,
        [SCHEMATIC_HAZARD] = {226, 61, 79, 255},
        [SCHEMATIC_DEVICE] = item,
        [SCHEMATIC_PICKUP] = item,
        [SCHEMATIC_CHECKPOINT] = item,
        [SCHEMATIC_GOAL] = item,
    };
    const schematic map = {
        .world = ctx->grid.world, .palette = palette, .extended = &ctx->grid, .state = ctx->state};
    draw_context target = *ctx;
    schematic_draw(&map, &ctx->view, fill, &target);
}

/*
 * Draws a level from back to front, on the theme's background or else on a plain sky. Returns
 * whether it has art of its own, part of which is still to go in front of the player.
 */
static bool draw_level(scene *s, const draw_context *ctx, bool with_background)
{
    const level *lvl = ctx->lvl;
    if (!s->map_textures_are_current) {
        texture_cache_load(&s->map_textures, s->renderer, s->lvl->art);
        s->map_textures_are_current = true;
    }
    const bool uses_map_art =
        lvl == s->lvl && s->map_textures.has_any && !context_is_zoomed_out(ctx);
    visible_objects objects;
    visible_objects_find(lvl->world, &ctx->view, &objects);

    if (!uses_map_art || !tile_layers_draw_sky(ctx)) {
        const vec2 bottom_left = viewport_to_level(&ctx->view, 0, CANVAS_HEIGHT);
        SDL_Texture *picture =
            with_background ? sprite_sheets_background(&s->sheets, s->renderer, lvl->theme) : NULL;
        background_draw(ctx, picture, lvl->theme,
                        (vec2){bottom_left.x, lvl->world->height - bottom_left.y});
    }
    if (uses_map_art) {
        tile_layers_draw_behind(ctx);
        objects_draw(ctx, &objects, OBJECT_LAYER_STATUS);
        tile_layers_draw_objects(ctx, &objects);
        objects_draw(ctx, &objects, OBJECT_LAYER_SCENERY);
    } else if (context_is_zoomed_out(ctx)) {
        draw_schematic(ctx);
        objects_draw(ctx, &objects, OBJECT_LAYER_STATUS);
    } else {
        decoration_draw(ctx);
        objects_draw(ctx, &objects, OBJECT_LAYER_SCENERY);
        cells_draw(ctx, CELL_LAYER_TALL);
        cells_draw(ctx, CELL_LAYER_TERRAIN);
        cells_draw(ctx, CELL_LAYER_ITEMS);
        objects_draw(ctx, &objects, OBJECT_LAYER_STATUS);
    }
    objects_draw(ctx, &objects, OBJECT_LAYER_BODY);
    return uses_map_art;
}

static void draw_run(scene *s, const draw_context *ctx, bool with_background)
{
    const bool uses_map_art = draw_level(s, ctx, with_background);
    effects_draw_particles(ctx, &s->state.effects);
    const player_sprite sprite = scene_state_player(&s->state, ctx->time.alpha);
    player_animation_draw(ctx, &s->state.animation, &sprite);
    if (uses_map_art) {
        tile_layers_draw_in_front(ctx);
    }
}

viewport scene_draw(scene *s, double alpha)
{
    const viewport view = scene_state_viewport(&s->state, alpha);
    const draw_context ctx = context_for(s, &view, alpha);
    draw_run(s, &ctx, true);
    room_shade_draw(&ctx, &s->state.previous.camera, &s->state.current.camera);

    /* The player can leave by the top of a level, but the camera stays inside it. */
    const vec2 feet = scene_player_feet(s, alpha);
    if (feet.y < view.corner.y && s->state.animation.visible) {
        context_blit_standing(&ctx, s->sheets.objects, off_screen_arrow,
                              (vec2){feet.x, view.corner.y + 1});
    }
    const double height = fixed_to_double(cy_state_body(&s->state.run).size.y);
    wipe_draw(&ctx, (vec2){feet.x, feet.y - height / 2}, scene_state_wipe(&s->state, alpha));
    return scene_viewport(s, alpha);
}

bool scene_shows_own_art(const scene *s)
{
    return s->map_textures.has_any;
}

/* Returns the last clip. An empty one is none. */
static SDL_Rect set_clip(const scene *s, SDL_Rect area)
{
    SDL_Rect last;
    SDL_RenderGetClipRect(s->renderer, &last);
    SDL_RenderSetClipRect(s->renderer, SDL_RectEmpty(&area) ? NULL : &area);
    return last;
}

void scene_draw_through(scene *s, const viewport *view, double alpha)
{
    const draw_context ctx = context_for(s, view, alpha);
    const SDL_Rect last_clip = set_clip(s, view->area);
    draw_run(s, &ctx, false);
    set_clip(s, last_clip);
}

static void draw_ghost(const draw_context *ctx, const ghost *g)
{
    const cy_body body = player_body(g->body);
    const pose_history history = {.tick = g->tick, .distance_walked = g->feet.x * body.facing};
    player_sprite sprite = player_sprite_of(ctx->lvl->world, g->body, &history);
    sprite.feet = (vec2){g->feet.x, g->feet.y + sprite.feet.y - fixed_to_double(body.position.y)};
    player_sprite_draw(ctx, &sprite,
                       g->style == GHOST_TINTED ? ctx->sheets->player : ctx->sheets->silhouette,
                       g->colour);
}

void scene_draw_ghost(scene *s, const viewport *view, const ghost *g)
{
    const draw_context ctx = context_for(s, view, 0);
    draw_ghost(&ctx, g);
}

void scene_draw_at_start(scene *s, const viewport *view, const level *lvl, const cy_tuning *tuning)
{
    static const recent_event no_events[EVENT_KIND_COUNT] = {0};
    cy_state state;
    state_start(&state, lvl->world, tuning);
    object_change changes[WORLD_MAX_ENTITIES];
    object_changes_reset(changes, lvl->world, &state);
    const draw_context ctx = {.renderer = s->renderer,
                              .sheets = &s->sheets,
                              .theme = &s->sheets.themes[lvl->theme],
                              .view = *view,
                              .grid = autotile_grid_of(lvl->world),
                              .lvl = lvl,
                              .map_textures = &s->map_textures,
                              .state = &state,
                              .recent = no_events,
                              .changes = changes};
    const SDL_Rect last_clip = set_clip(s, view->area);
    if (draw_level(s, &ctx, false)) {
        tile_layers_draw_in_front(&ctx);
    }
    draw_ghost(
        &ctx, &(ghost){state_player(&state), vec2_of(lvl->world->spawn), 0, GHOST_TINTED, NO_TINT});
    set_clip(s, last_clip);
}

static draw_context context_without_level(const scene *s, level_theme theme, double seconds)
{
    return (draw_context){.renderer = s->renderer,
                          .sheets = &s->sheets,
                          .theme = &s->sheets.themes[theme],
                          .view = {{0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}, {0, 0}, TILE_PIXELS},
                          .seconds = seconds,
                          .reduced_motion = s->state.reduced_motion};
}

void scene_draw_backdrop(scene *s, level_theme theme, double seconds)
{
    const draw_context ctx = context_without_level(s, theme, seconds);
    background_draw(&ctx, sprite_sheets_background(&s->sheets, s->renderer, theme), theme,
                    (vec2){seconds * backdrop_speed, 0});
    background_draw_cliffs(&ctx);
}

void scene_draw_ending(scene *s, level_theme theme, double seconds)
{
    const draw_context ctx = context_without_level(s, theme, seconds);
    SDL_Texture *sheet = sprite_sheets_ending(&s->sheets, s->renderer);
    if (sheet != NULL) {
        ending_scene_draw(&ctx, sheet, theme);
    } else {
        scene_draw_backdrop(s, theme, seconds);
    }
}

void scene_draw_icon(scene *s, scene_icon icon, int32_t variant, SDL_Point corner)
{
    const int size = icon == ICON_LARGE_MEDAL ? LARGE_MEDAL_HEIGHT : TILE_PIXELS;
    const viewport view = {{corner.x, corner.y, size, size}, {0, 0}, TILE_PIXELS};
    const draw_context ctx = context_for(s, &view, 0);
    const item_sprite sprite = {view.corner, 1, 1};
    if (icon == ICON_KEY) {
        item_sprite_draw_key(&ctx, sprite, variant, 0);
    } else if (icon == ICON_CHANNEL) {
        item_sprite_draw_lock_plate(&ctx, sprite, variant);
    } else if (icon == ICON_ABILITY) {
        item_sprite_draw_emblem(&ctx, sprite, (cy_ability)variant, (SDL_Point){0, 0});
    } else if (icon == ICON_MEDAL || icon == ICON_LARGE_MEDAL) {
        const SDL_Rect small = {0, LARGE_MEDAL_HEIGHT, ICON_PIXELS, ICON_PIXELS};
        const SDL_Rect large = {0, 0, LARGE_MEDAL_WIDTH, LARGE_MEDAL_HEIGHT};
        context_blit(&ctx, s->sheets.medals,
                     sheet_frame(icon == ICON_MEDAL ? small : large, variant), view.corner);
    } else {
        context_blit(&ctx, s->sheets.icons,
                     sheet_frame((SDL_Rect){0, 0, ICON_PIXELS, ICON_PIXELS}, (int)icon),
                     view.corner);
    }
}

bool scene_draw_map_piece(scene *s, uint32_t piece, SDL_Rect area, SDL_Rect clip)
{
    const texture_cache *cache = &s->map_textures;
    if (piece >= (uint32_t)cache->texture_count || cache->textures[piece].part_count == 0) {
        return false;
    }
    const cached_texture *cached = &cache->textures[piece];
    const int longest = SDL_max(cached->size.x, cached->size.y);
    const SDL_Point size = {SDL_max(area.w * cached->size.x / longest, 1),
                            SDL_max(area.h * cached->size.y / longest, 1)};
    const SDL_Rect last_clip = set_clip(s, clip);
    texture_draw_plain(
        s->renderer, cached,
        (SDL_Rect){area.x + (area.w - size.x) / 2, area.y + (area.h - size.y) / 2, size.x, size.y});
    set_clip(s, last_clip);
    return true;
}

void scene_draw_logo(scene *s, SDL_Rect area)
{
    SDL_RenderCopy(s->renderer, s->sheets.logo, NULL, &area);
}
