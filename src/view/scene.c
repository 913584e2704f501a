#include "view/scene.h"

#include <stdlib.h>

#include "base/assets.h"
#include "view/scene/map_art/tile_layers.h"
#include "view/scene/scene_state.h"
#include "view/scene/effects/wipe.h"
#include "view/scene/menu_backdrop.h"
#include "view/scene/background.h"
#include "view/scene/cells/items.h"
#include "view/scene/cells/terrain.h"

static const double backdrop_speed = 2; /* tiles/s */
static const SDL_Rect off_screen_arrow = {240, 0, 16, 16};

struct scene {
    SDL_Renderer *renderer;
    char folder[ASSETS_PATH_SIZE];
    sheets art;
    background backgrounds[THEME_COUNT];
    bool background_tried[THEME_COUNT];
    const level *level;
    land land;
    gallery gallery;
    bool gallery_is_current;
    playback playback;
};

static void unload(scene *s)
{
    sheets_close(&s->art);
    gallery_close(&s->gallery);
    s->gallery_is_current = false;
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        background_close(&s->backgrounds[theme]);
        s->background_tried[theme] = false;
    }
}

bool scene_reload(scene *s)
{
    unload(s);
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        if (!background_check(s->folder, (level_theme)theme)) {
            return false;
        }
    }
    return sheets_open(&s->art, s->renderer, s->folder);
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
        unload(s);
        free(s);
    }
}

void scene_set_reduced_motion(scene *s, bool reduced)
{
    s->playback.reduced_motion = reduced;
}

static void show_level(scene *s, const level *shown)
{
    s->level = shown;
    s->gallery_is_current = false;
    s->land = land_of(shown->world);
    s->playback.world = shown->world;
    s->playback.swatches = s->art.themes[shown->theme].swatches;
}

void scene_start(scene *s, const level *shown, const cy_tuning *tuning, const cy_state *state)
{
    show_level(s, shown);
    playback_start(&s->playback, tuning, state);
}

void scene_replace_level(scene *s, const level *shown, const cy_tuning *tuning,
                         const cy_state *state)
{
    show_level(s, shown);
    playback_tick(&s->playback, tuning, state, NULL);
    s->playback.older = s->playback.newer;
}

void scene_cut(scene *s, const cy_tuning *tuning, const cy_state *state)
{
    playback_cut(&s->playback, tuning, state);
}

void scene_end_transition(scene *s)
{
    s->playback.older.wipe = s->playback.newer.wipe = 0;
}

void scene_tick(scene *s, const cy_tuning *tuning, const cy_state *state, const cy_events *events)
{
    playback_tick(&s->playback, tuning, state, events);
}

viewport scene_viewport(const scene *s, double alpha)
{
    viewport view = playback_viewport(&s->playback, alpha);
    const SDL_Point origin = viewport_pixel(&view, (vec2){0, 0});
    view.corner = vec2_moved((vec2){0, 0}, -origin.x, -origin.y);
    return view;
}

vec2 scene_player_feet(const scene *s, double alpha)
{
    return playback_feet(&s->playback, alpha);
}

static easel easel_for(const scene *s, const viewport *view, double alpha)
{
    const level_theme theme = s->level != NULL ? s->level->theme : THEME_DESERT;
    return (easel){s->renderer, &s->art, &s->art.themes[theme], *view,
                   (s->playback.clock + alpha) / CY_TICK_RATE};
}

static void draw_plain_sky(const easel *e)
{
    const SDL_Color sky = e->theme->swatches[SWATCH_SKY];
    SDL_SetRenderDrawBlendMode(e->renderer, SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(e->renderer, sky.r, sky.g, sky.b, sky.a);
    SDL_RenderFillRect(e->renderer, &e->view.area);
}

static void draw_background(scene *s, const easel *e, level_theme theme, vec2 travel)
{
    background *picture = &s->backgrounds[theme];
    if (!s->background_tried[theme] && !background_open(picture, s->renderer, s->folder, theme)) {
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "%s", SDL_GetError());
    }
    s->background_tried[theme] = true;

    if (picture->layers == NULL) {
        draw_plain_sky(e);
    } else if (s->playback.reduced_motion) {
        background_draw(picture, s->renderer, (vec2){0, 0});
    } else {
        background_draw(picture, s->renderer, travel);
        background_draw_specks(e, theme);
    }
}

/* Whether the level has art of its own that can be drawn. If so, fills in how. */
static bool find_mural(scene *s, const easel *e, mural *found)
{
    if (!s->gallery_is_current) {
        gallery_hang(&s->gallery, s->renderer, s->level->art);
        s->gallery_is_current = true;
    }
    *found = (mural){e, &s->gallery, s->level, &s->playback.state, !s->playback.reduced_motion};
    return s->gallery.has_any && !easel_is_far(e);
}

/* The level from back to front, with its own art unless that is NULL. */
static void draw_level(const scene *s, const easel *e, const mural *own, double alpha)
{
    const playback *p = &s->playback;
    entity_set seen;
    entities_in_view(p->world, &e->view, &seen);

    if (own != NULL) {
        mural_draw_behind(own, &s->land, &p->effects);
        mural_draw_bodies(own, &seen, playback_moment(p, alpha));
        entities_draw_scenery(e, s->level, &seen);
    } else if (easel_is_far(e)) {
        terrain_draw_plan(e, &s->land);
    } else {
        terrain_draw_decoration(e, &s->land);
        entities_draw_scenery(e, s->level, &seen);
        items_draw_flags(e, p->world, &p->state);
        terrain_draw(e, &s->land);
        items_draw(e, p->world, &p->state, &p->effects);
    }
    entities_draw_bodies(e, p->world, &seen, playback_moment(p, alpha), &p->effects);
    particles_draw(e, &p->effects.particles, alpha);
    actor_draw(e, &p->actor, playback_feet(p, alpha));
    if (own != NULL) {
        mural_draw_in_front(own);
    }
}

viewport scene_draw(scene *s, double alpha)
{
    const playback *p = &s->playback;
    const viewport view = playback_viewport(p, alpha);
    const easel e = easel_for(s, &view, alpha);
    const vec2 foot = viewport_to_level(&view, 0, CANVAS_HEIGHT);
    mural own;
    const bool has_own = find_mural(s, &e, &own);
    if (!has_own || !mural_draw_sky(&own)) {
        draw_background(s, &e, s->level->theme, (vec2){foot.x, p->world->height - foot.y});
    }
    draw_level(s, &e, has_own ? &own : NULL, alpha);

    /* The top of a level is open, but the camera stays inside it. */
    const vec2 feet = playback_feet(p, alpha);
    if (feet.y < view.corner.y && p->actor.visible) {
        easel_stand(&e, s->art.objects, off_screen_arrow, (vec2){feet.x, view.corner.y + 1});
    }
    wipe_draw(&e, (vec2){feet.x, feet.y - fixed_to_double(p->state.player.height) / 2},
              p->older.wipe + (p->newer.wipe - p->older.wipe) * alpha);
    return scene_viewport(s, alpha);
}

bool scene_shows_own_art(const scene *s)
{
    return s->gallery.has_any;
}

void scene_draw_through(scene *s, const viewport *view, double alpha)
{
    const easel e = easel_for(s, view, alpha);
    const bool was_clipped = SDL_RenderIsClipEnabled(s->renderer);
    SDL_Rect old_clip;
    SDL_RenderGetClipRect(s->renderer, &old_clip);
    SDL_RenderSetClipRect(s->renderer, &view->area);
    mural own;
    const bool has_own = find_mural(s, &e, &own);
    if (!has_own || !mural_draw_sky(&own)) {
        draw_plain_sky(&e);
    }
    draw_level(s, &e, has_own ? &own : NULL, alpha);
    SDL_RenderSetClipRect(s->renderer, was_clipped ? &old_clip : NULL);
}

void scene_draw_ghost(scene *s, const viewport *view, const ghost *shown)
{
    const easel e = easel_for(s, view, 0);
    const player *body = shown->body;
    const pose_memory memory = {.tick = shown->tick, .stride = shown->feet.x * body->facing};
    figure f = figure_of(s->playback.world, body, &memory);
    f.feet = (vec2){shown->feet.x, shown->feet.y + f.feet.y - fixed_to_double(body->position.y)};
    figure_draw(&e, &f, shown->style == GHOST_TINTED ? s->art.figure : s->art.silhouette,
                shown->colour);
}

void scene_draw_backdrop(scene *s, level_theme theme, double seconds)
{
    const viewport view = {{0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}, {0, 0}, TILE_PIXELS};
    const easel e = {s->renderer, &s->art, &s->art.themes[theme], view, seconds};
    draw_background(s, &e, theme, (vec2){seconds * backdrop_speed, 0});
    backdrop_draw(&e);
}

void scene_draw_icon(scene *s, scene_icon icon, SDL_Rect area)
{
    const SDL_Rect part = sheet_frame((SDL_Rect){0, 0, ICON_PIXELS, ICON_PIXELS}, (int)icon);
    SDL_RenderCopy(s->renderer, s->art.icons, &part, &area);
}

void scene_draw_logo(scene *s, SDL_Rect area)
{
    SDL_RenderCopy(s->renderer, s->art.logo, NULL, &area);
}
