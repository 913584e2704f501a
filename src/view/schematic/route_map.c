#include "view/schematic/route_map.h"

#include <math.h>

#include "base/assets.h"
#include "base/number.h"
#include "ui/paint.h"
#include "view/overlay/debug_draw.h"
#include "view/schematic/plan.h"

/* In pixels, unless noted. */
enum {
    MARGIN = 20,
    RULER = 20,      /* above a strip, for its columns' numbers */
    SIDE_RULER = 36, /* beside it, for its rows' */
    LEAST_WIDTH = 860,
    MOST_WIDTH = 2048,
    MOST_HEIGHT = 4096,
    USUAL_HEIGHT = 1400, /* exceeded only to keep cells legible */
    LARGEST_CELL = 24,
    LEGIBLE_CELL = 6,
    SKY_ROWS = 2,
    NUMBER_SPACING = 56
};

/* A long level is cut into strips, which are stacked like lines of text. */
typedef struct layout {
    double scale;    /* pixels a tile */
    int32_t columns; /* of a strip */
    int strips;
    SDL_Point strip; /* the size of one */
    int top;         /* of the first one's ruler */
    SDL_Point size;
} layout;

typedef struct drawing {
    const route_map *map;
    painter *painter;
    draw_list *list;
    layout layout;
} drawing;

static layout layout_at_scale(const cy_world *world, double scale)
{
    layout l = {.scale = scale, .strips = (int)ceil(world->width * scale / MOST_WIDTH)};
    l.columns = (world->width + l.strips - 1) / l.strips;
    l.strip =
        (SDL_Point){(int)ceil(l.columns * scale), (int)ceil((world->height + SKY_ROWS) * scale)};
    l.size = (SDL_Point){SDL_max(l.strip.x + SIDE_RULER, LEAST_WIDTH) + 2 * MARGIN,
                         l.strips * (RULER + l.strip.y + MARGIN)};
    return l;
}

/* The largest cells at which the level fits in one piece, or else in strips. */
static layout layout_for(const cy_world *world)
{
    double scale = LARGEST_CELL;
    for (;;) {
        const layout l = layout_at_scale(world, scale);
        if (scale > LEGIBLE_CELL ? l.strips == 1 && l.size.y <= USUAL_HEIGHT
                                 : l.size.y <= MOST_HEIGHT) {
            return l;
        }
        scale = scale > 1 ? scale - 1 : 1 / (round(1 / scale) + 1);
    }
}

static viewport strip_view(const layout *l, int strip)
{
    const int top = l->top + strip * (RULER + l->strip.y + MARGIN) + RULER;
    return (viewport){{MARGIN + SIDE_RULER, top, l->strip.x, l->strip.y},
                      {(double)strip * l->columns, -SKY_ROWS},
                      l->scale};
}

static void flush(drawing *e)
{
    painter_paint(e->painter, e->list);
    draw_list_clear(e->list);
}

/* A list holds only so much, and a level may have more. */
static void make_room(drawing *e, const viewport *view)
{
    if (e->list->count > DRAW_MAX_COMMANDS / 2) {
        flush(e);
        draw_clip(e->list, view->area);
    }
}

static text_style style_of(SDL_Color colour, text_align align)
{
    return (text_style){.face = {1, false}, .colour = colour, .align = align};
}

static void draw_rulers(drawing *e, const viewport *view)
{
    const cy_world *world = e->map->shown->world;
    int32_t step = 5;
    while (step * view->scale < NUMBER_SPACING) {
        step = step == 20 || step == 200 ? step / 2 * 5 : step * 2;
    }
    const int32_t first = (int32_t)view->corner.x;
    const int32_t until = int_min(first + e->layout.columns, world->width);
    for (int32_t column = (first + step - 1) / step * step; column < until; column += step) {
        const int x = viewport_pixel(view, (vec2){column + 0.5, 0}).x;
        draw_fill(e->list, (SDL_Rect){x, view->area.y - 4, 1, 4}, THEME_FAINT);
        draw_text(e->list, x, view->area.y - RULER, style_of(THEME_FAINT, ALIGN_CENTRE),
                  number_of_double(column).text);
    }
    for (int32_t row = 0; row < world->height; row += step) {
        const int y = viewport_pixel(view, (vec2){0, row + 0.5}).y;
        draw_fill(e->list, (SDL_Rect){view->area.x - 4, y, 4, 1}, THEME_FAINT);
        draw_text(e->list, view->area.x - 8, y - FONT_LINE_HEIGHT / 2,
                  style_of(THEME_FAINT, ALIGN_RIGHT), number_of_double(row).text);
    }
}

static vec2 middle_of(cy_vec corner, cy_vec size)
{
    return vec2_of((cy_vec){corner.x + size.x / 2, corner.y + size.y / 2});
}

static void draw_entities(drawing *e, const debug_draw *p)
{
    const cy_world *world = e->map->shown->world;
    for (int32_t i = 0; i < world->entity_count; i++) {
        const world_entity *entity = &world->entities[i];
        const SDL_Color colour = entity->kind == CY_ENTITY_PLATFORM ? THEME_DIM : THEME_VIOLET;
        if (entity->kind == CY_ENTITY_TRIGGER) {
            continue;
        }
        make_room(e, p->view);
        for (int32_t leg = 1; leg < entity->route_count; leg++) {
            debug_draw_line(p, middle_of(entity->route[leg - 1].place, entity->size),
                            middle_of(entity->route[leg].place, entity->size), THEME_FAINT);
        }
        debug_draw_box(p, world_entity_box(world, i, 0), colour);
        if (entity->kind == CY_ENTITY_WIND) {
            const vec2 from = middle_of(entity->position, entity->size);
            const vec2 way = vec2_of(vec_with_length(entity->velocity, 2 * CY_ONE));
            debug_draw_arrow(p, from, (vec2){from.x + way.x, from.y + way.y}, colour);
        }
    }
}

/* Drawn a little above the feet, so that it does not hide the ground that was stood on. */
static vec2 traced_place(cy_vec feet)
{
    return vec2_of((cy_vec){feet.x, feet.y - CY_ONE / 2});
}

static void draw_route(drawing *e, const debug_draw *p)
{
    const route_map *map = e->map;
    const route *way = &map->result->way;
    const debug_draw thick = {p->list, p->view, p->view->scale >= LEGIBLE_CELL ? 2 : 1};
    cy_state state;
    state_start(&state, map->shown->world, map->tuning);
    vec2 last = traced_place(state.player.position);
    for (size_t i = 0; i < way->count; i++) {
        for (uint32_t left = way->legs[i].ticks; left-- > 0;) {
            cy_step(map->shown->world, map->tuning, &state, controls_input(way->legs[i].held),
                    NULL);
            const vec2 now = traced_place(state.player.position);
            if (left == 0 || hypot(now.x - last.x, now.y - last.y) * p->view->scale >= 3) {
                make_room(e, p->view);
                debug_draw_line(&thick, last, now,
                                state.player.mode == MODE_DASH ? THEME_TEXT : THEME_ORANGE);
                last = now;
            }
        }
    }
}

static void draw_ring(const debug_draw *p, vec2 at, SDL_Color colour)
{
    const int half = SDL_max((int)(p->view->scale * 0.75), 6);
    const SDL_Point middle = debug_draw_point(p, at);
    if (debug_draw_sees(p, at, half)) {
        draw_frame(p->list, (SDL_Rect){middle.x - half, middle.y - half, 2 * half, 2 * half}, 2,
                   colour);
    }
}

static void draw_unreached(drawing *e, const debug_draw *p, const cell_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        make_room(e, p->view);
        draw_ring(p, (vec2){list->cells[i].column + 0.5, list->cells[i].row + 0.5}, THEME_RED);
    }
}

/* The name goes above the ring, or below it where there is no room. */
static void draw_landmark(const debug_draw *p, cy_vec feet, const char *name, SDL_Color colour,
                          bool above)
{
    vec2 at = traced_place(feet);
    at.y = fmax(at.y, -SKY_ROWS / 2.0);
    if (!debug_draw_sees(p, at, 0)) {
        return;
    }
    draw_ring(p, at, colour);
    const int gap = SDL_max((int)p->view->scale, 8);
    SDL_Rect area = debug_draw_tag_area(p, at, name);
    const int y = debug_draw_point(p, at).y;
    const bool fits_above = y - gap - area.h >= p->view->area.y;
    const bool fits_below = y + gap + area.h <= p->view->area.y + p->view->area.h + MARGIN;
    area.y = fits_above && (above || !fits_below) ? y - gap - area.h : y + gap;
    debug_draw_tag(p, area, name, colour);
}

static void draw_landmarks(const drawing *e, const debug_draw *p)
{
    const cy_world *world = e->map->shown->world;
    const solver_result *result = e->map->result;
    const timing_window *jump = &result->tightest;
    draw_landmark(p, world->spawn, "Start", THEME_DIM, true);
    if (world->goal_count > 0) {
        draw_landmark(p, result->goal, "Goal", result->solved ? THEME_GREEN : THEME_RED, true);
        if (!result->solved) {
            draw_landmark(p, result->closest, "Closest", THEME_ORANGE, false);
        }
    }
    if (jump->found && timing_window_ticks(jump) < TIMING_WINDOW_MAX_TICKS) {
        draw_landmark(p, jump->feet, "Tightest jump", THEME_YELLOW, false);
    }
}

static void draw_strip(drawing *e, const viewport *view)
{
    const debug_draw p = {e->list, view, 1};
    draw_rulers(e, view);
    draw_clip(e->list, view->area);
    draw_entities(e, &p);
    draw_route(e, &p);
    draw_unreached(e, &p, &e->map->result->unreached_coins);
    draw_unreached(e, &p, &e->map->result->unreached_checkpoints);
    draw_unclip(e->list);
    draw_landmarks(e, &p);
    flush(e);
}

static void draw_legend(draw_list *list, int y, bool is_partial)
{
    const struct {
        const char *name;
        SDL_Color colour;
        int height; /* of the sample; 0 for a ring */
    } entries[] = {
        {is_partial ? "Reached before the search was cut short" : "Reached", PLAN_REACHED, 12},
        {"Stood on", PLAN_STOOD, 3},
        {"Route", THEME_ORANGE, 2},
        {"Dash", THEME_TEXT, 2},
        {"Checkpoint", THEME_CYAN, 3},
        {"Not reached", THEME_RED, 0},
    };
    int x = MARGIN;
    for (size_t i = 0; i < SDL_arraysize(entries); i++) {
        const int height = entries[i].height > 0 ? entries[i].height : 12;
        const SDL_Rect sample = {x, y + (FONT_LINE_HEIGHT - height) / 2, 12, height};
        if (entries[i].height > 0) {
            draw_fill(list, sample, entries[i].colour);
        } else {
            draw_frame(list, sample, 2, entries[i].colour);
        }
        x += 18;
        x += draw_text(list, x, y, style_of(THEME_DIM, ALIGN_LEFT), entries[i].name) + MARGIN;
    }
}

/* Returns the height of the title, the caption and the legend. */
static int draw_heading(drawing *e)
{
    const int width = e->layout.size.x - 2 * MARGIN;
    const text_style title = {.face = {2, true},
                              .colour = e->map->result->solved ? THEME_GREEN : THEME_ORANGE};
    int y = MARGIN / 2;
    draw_label(e->list, (SDL_Rect){MARGIN, y, width, 2 * FONT_LINE_HEIGHT}, title,
               e->map->shown->name);
    y += 2 * FONT_LINE_HEIGHT + 4;
    y += draw_paragraph(e->list, MARGIN, y, width, style_of(THEME_TEXT, ALIGN_LEFT),
                        e->map->caption);
    draw_legend(e->list, y, e->map->result->marks_are_partial);
    return y + FONT_LINE_HEIGHT + MARGIN / 2;
}

static SDL_Surface *draw_picture(drawing *e)
{
    layout *l = &e->layout;
    l->top = draw_heading(e);
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, l->size.x, l->top + l->size.y, 32,
                                                          SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = picture != NULL ? SDL_CreateSoftwareRenderer(picture) : NULL;
    e->painter = renderer != NULL ? painter_create(renderer, e->list->font) : NULL;
    if (e->painter != NULL) {
        const SDL_Color paper = THEME_PANEL;
        SDL_FillRect(picture, NULL, SDL_MapRGB(picture->format, paper.r, paper.g, paper.b));
        for (int strip = 0; strip < l->strips; strip++) {
            const viewport view = strip_view(l, strip);
            plan_paint(picture, &view, e->map->shown->world, e->map->result->marks);
            draw_strip(e, &view);
        }
        SDL_RenderFlush(renderer);
        painter_destroy(e->painter);
    }
    if (renderer != NULL) {
        SDL_DestroyRenderer(renderer);
    }
    if (e->painter == NULL) {
        SDL_FreeSurface(picture);
        return NULL;
    }
    return picture;
}

SDL_Surface *route_map_draw(const route_map *map)
{
    char path[ASSETS_PATH_SIZE];
    font *letters = assets_path("assets/fonts/coyote.png", path) ? font_load(path) : NULL;
    if (letters == NULL) {
        return NULL;
    }
    drawing e = {map, NULL, draw_list_create(letters), layout_for(map->shown->world)};
    SDL_Surface *picture = NULL;
    if (e.list != NULL) {
        picture = draw_picture(&e);
        draw_list_destroy(e.list);
    } else {
        SDL_OutOfMemory();
    }
    font_destroy(letters);
    return picture;
}
