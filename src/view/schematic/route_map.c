#include "view/schematic/route_map.h"

#include <math.h>

#include "base/assets.h"
#include "base/number.h"
#include "ui/paint.h"
#include "view/object_art.h"
#include "view/overlay/debug_draw.h"
#include "view/schematic/schematic.h"

/* In pixels, unless noted. */
enum {
    MARGIN = 20,
    RULER = 20,      /* above a strip, for its columns' numbers */
    SIDE_RULER = 36, /* beside it, for its rows' */
    MIN_WIDTH = 860,
    MAX_WIDTH = 2048,
    MAX_HEIGHT = 4096,
    USUAL_HEIGHT = 1400, /* exceeded only to keep cells legible */
    LARGEST_CELL = 24,
    LEGIBLE_CELL = 6,
    SKY_ROWS = 2,
    NUMBER_SPACING = 56
};

/* A long level is cut into strips, which are stacked like lines of text. */
typedef struct layout {
    double scale;    /* pixels per tile */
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
    layout l = {.scale = scale, .strips = (int)ceil(world->width * scale / MAX_WIDTH)};
    l.columns = (world->width + l.strips - 1) / l.strips;
    l.strip =
        (SDL_Point){(int)ceil(l.columns * scale), (int)ceil((world->height + SKY_ROWS) * scale)};
    l.size = (SDL_Point){SDL_max(l.strip.x + SIDE_RULER, MIN_WIDTH) + 2 * MARGIN,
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
                                 : l.size.y <= MAX_HEIGHT) {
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

static void draw_cells(const route_map *map, const viewport *view, SDL_Surface *picture)
{
    const SDL_Color wood = {176, 128, 88, 255};
    const SDL_Color palette[SCHEMATIC_COLOUR_COUNT] = {
        [SCHEMATIC_AIR] = THEME_SHADE,
        [SCHEMATIC_ROCK] = {84, 77, 110, 255},
        [SCHEMATIC_ICE] = {128, 170, 208, 255},
        [SCHEMATIC_LEDGE] = wood,
        [SCHEMATIC_FRAGILE] = wood,
        [SCHEMATIC_LADDER] = {142, 112, 86, 255},
        [SCHEMATIC_HAZARD] = THEME_RED,
        [SCHEMATIC_DEVICE] = THEME_VIOLET,
        [SCHEMATIC_PICKUP] = THEME_YELLOW,
        [SCHEMATIC_CHECKPOINT] = THEME_CYAN,
        [SCHEMATIC_GOAL] = THEME_TEXT,
        [SCHEMATIC_REACHED] = ROUTE_MAP_REACHED,
        [SCHEMATIC_STOOD] = THEME_GREEN,
    };
    const schematic cells = {map->lvl->world, palette, DETAIL_SYMBOLS, .marks = map->result->marks};
    schematic_draw_on_surface(&cells, view, picture);
}

static void flush(drawing *d)
{
    painter_paint(d->painter, d->list);
    draw_list_clear(d->list);
}

/* A large level has more to draw than a list holds, so it is painted in batches. */
static void flush_if_filling(drawing *d, const viewport *view)
{
    if (d->list->count > DRAW_MAX_COMMANDS / 2 || d->list->text_size > DRAW_MAX_TEXT / 2) {
        flush(d);
        draw_clip(d->list, view->area);
    }
}

static text_style style_of(SDL_Color colour, text_align align)
{
    return (text_style){.face = {1, false}, .colour = colour, .align = align};
}

static void draw_rulers(drawing *d, const viewport *view)
{
    const cy_world *world = d->map->lvl->world;
    int32_t step = 5;
    while (step * view->scale < NUMBER_SPACING) {
        step = step == 20 || step == 200 ? step / 2 * 5 : step * 2;
    }
    const int32_t first = (int32_t)view->corner.x;
    const int32_t until = int_min(first + d->layout.columns, world->width);
    for (int32_t column = (first + step - 1) / step * step; column < until; column += step) {
        const int x = viewport_pixel(view, (vec2){column + 0.5, 0}).x;
        draw_fill(d->list, (SDL_Rect){x, view->area.y - 4, 1, 4}, THEME_FAINT);
        draw_text(d->list, x, view->area.y - RULER, style_of(THEME_FAINT, ALIGN_CENTRE),
                  number_of_double(column).text);
    }
    for (int32_t row = 0; row < world->height; row += step) {
        const int y = viewport_pixel(view, (vec2){0, row + 0.5}).y;
        draw_fill(d->list, (SDL_Rect){view->area.x - 4, y, 4, 1}, THEME_FAINT);
        draw_text(d->list, view->area.x - 8, y - FONT_LINE_HEIGHT / 2,
                  style_of(THEME_FAINT, ALIGN_RIGHT), number_of_double(row).text);
    }
}

static vec2 middle_of(cy_vec corner, cy_vec size)
{
    return vec2_of((cy_vec){corner.x + size.x / 2, corner.y + size.y / 2});
}

/* Items and doors are all small boxes, so each is named. */
static void draw_object_name(const debug_draw *dd, const world_entity *entity, SDL_Color colour)
{
    const vec2 top = {middle_of(entity->position, entity->size).x, vec2_of(entity->position).y};
    const bool is_named =
        (entity->type->traits & OBJECT_ITEM) != 0 || object_art_of(entity->kind)->has_channel;
    if (is_named && debug_draw_sees(dd, top, 0)) {
        const object_label name = object_label_of(entity);
        text_style style = style_of(colour, ALIGN_CENTRE);
        style.shadow = true;
        draw_label(dd->list, debug_draw_tag_area(dd, top, name.text), style, name.text);
    }
}

static void draw_objects(drawing *d, const debug_draw *dd)
{
    const cy_world *world = d->map->lvl->world;
    for (int32_t i = 0; i < world->entity_count; i++) {
        const world_entity *entity = &world->entities[i];
        const SDL_Color *colour = object_art_of(entity->kind)->map_colour;
        if (colour == NULL) {
            continue;
        }
        flush_if_filling(d, dd->view);
        debug_draw_route(dd, entity, THEME_FAINT);
        debug_draw_box(dd, world_entity_box(world, i, 0), *colour);
        if (entity->velocity.x != 0 || entity->velocity.y != 0) {
            const vec2 from = middle_of(entity->position, entity->size);
            const vec2 arrow = vec2_of(vec_with_length(entity->velocity, 2 * CY_ONE));
            debug_draw_arrow(dd, from, (vec2){from.x + arrow.x, from.y + arrow.y}, *colour);
        }
        if (dd->view->scale >= LEGIBLE_CELL) {
            draw_object_name(dd, entity, *colour);
        }
    }
}

/* A little above the feet, so that the route does not hide the marks on the ground. */
static vec2 above_feet(cy_vec feet)
{
    return vec2_of((cy_vec){feet.x, feet.y - CY_ONE / 2});
}

static void draw_route(drawing *d, const debug_draw *dd)
{
    const route_map *map = d->map;
    const route *found = &map->result->route;
    const debug_draw thick = {dd->list, dd->view, dd->view->scale >= LEGIBLE_CELL ? 2 : 1};
    cy_state state;
    state_start(&state, map->lvl->world, map->tuning);
    vec2 last = above_feet(state_feet(&state));
    for (size_t i = 0; i < found->count; i++) {
        for (uint32_t left = found->legs[i].ticks; left-- > 0;) {
            cy_step(map->lvl->world, map->tuning, &state, controls_input(found->legs[i].held),
                    NULL);
            const vec2 now = above_feet(state_feet(&state));
            if (left == 0 || hypot(now.x - last.x, now.y - last.y) * dd->view->scale >= 3) {
                flush_if_filling(d, dd->view);
                debug_draw_line(&thick, last, now,
                                player_activity_of(state_player(&state)).mode == MODE_DASH
                                    ? THEME_TEXT
                                    : THEME_ORANGE);
                last = now;
            }
        }
    }
}

static void draw_outline(const debug_draw *dd, vec2 at, SDL_Color colour)
{
    const int half = SDL_max((int)(dd->view->scale * 0.75), 6);
    const SDL_Point middle = viewport_pixel(dd->view, at);
    if (debug_draw_sees(dd, at, half)) {
        draw_frame(dd->list, (SDL_Rect){middle.x - half, middle.y - half, 2 * half, 2 * half}, 2,
                   colour);
    }
}

static void draw_unreached(drawing *d, const debug_draw *dd, const cell_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        flush_if_filling(d, dd->view);
        draw_outline(dd, (vec2){list->cells[i].column + 0.5, list->cells[i].row + 0.5}, THEME_RED);
    }
}

/* Outlines a point, with its name on the side asked for if that fits. */
static void draw_named_point(const debug_draw *dd, cy_vec feet, const char *name, SDL_Color colour,
                             bool above)
{
    vec2 at = above_feet(feet);
    at.y = fmax(at.y, -SKY_ROWS / 2.0);
    if (!debug_draw_sees(dd, at, 0)) {
        return;
    }
    draw_outline(dd, at, colour);
    const int gap = SDL_max((int)dd->view->scale, 8);
    SDL_Rect area = debug_draw_tag_area(dd, at, name);
    const int y = viewport_pixel(dd->view, at).y;
    const bool fits_above = y - gap - area.h >= dd->view->area.y;
    const bool fits_below = y + gap + area.h <= dd->view->area.y + dd->view->area.h + MARGIN;
    area.y = fits_above && (above || !fits_below) ? y - gap - area.h : y + gap;
    debug_draw_tag(dd, area, name, colour);
}

static void draw_named_points(const drawing *d, const debug_draw *dd)
{
    const cy_world *world = d->map->lvl->world;
    const playtest_result *result = d->map->result;
    const timed_move *jump = d->map->tightest;
    draw_named_point(dd, world->spawn, "Start", THEME_DIM, true);
    if (world->goal_count > 0) {
        draw_named_point(dd, result->goal, "Goal", result->solved ? THEME_GREEN : THEME_RED, true);
        if (!result->solved) {
            draw_named_point(dd, result->closest, "Closest", THEME_ORANGE, false);
        }
    }
    if (jump != NULL && timed_move_window(jump) < WINDOW_MAX_TICKS) {
        draw_named_point(dd, jump->feet, "Tightest jump", THEME_YELLOW, false);
    }
}

static void draw_strip(drawing *d, const viewport *view)
{
    const debug_draw dd = {d->list, view, 1};
    draw_rulers(d, view);
    draw_clip(d->list, view->area);
    draw_objects(d, &dd);
    draw_route(d, &dd);
    draw_unreached(d, &dd, &d->map->result->unreached_coins);
    draw_unreached(d, &dd, &d->map->result->unreached_checkpoints);
    draw_unclip(d->list);
    draw_named_points(d, &dd);
    flush(d);
}

static void draw_legend(draw_list *list, int y, bool is_partial)
{
    const struct {
        const char *name;
        SDL_Color colour;
        int height; /* of the sample; 0 for an outline */
    } entries[] = {
        {is_partial ? "Reached before the search was cut short" : "Reached", ROUTE_MAP_REACHED, 12},
        {"Stood on", THEME_GREEN, 3},
        {"Route", THEME_ORANGE, 2},
        {"Dash", THEME_TEXT, 2},
        {"Checkpoint", THEME_CYAN, 3},
        {"Not reached", THEME_RED, 0},
        {"Enemy", THEME_PINK, 0},
        {"Room", THEME_BLUE, 0},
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
static int draw_heading(drawing *d)
{
    const int width = d->layout.size.x - 2 * MARGIN;
    const text_style title = {.face = {2, true},
                              .colour = d->map->result->solved ? THEME_GREEN : THEME_ORANGE};
    int y = MARGIN / 2;
    draw_label(d->list, (SDL_Rect){MARGIN, y, width, 2 * FONT_LINE_HEIGHT}, title,
               d->map->lvl->name);
    y += 2 * FONT_LINE_HEIGHT + 4;
    y += draw_paragraph(d->list, MARGIN, y, width, style_of(THEME_TEXT, ALIGN_LEFT),
                        d->map->caption);
    draw_legend(d->list, y, (d->map->result->known_parts & PART_REACH) == 0);
    return y + FONT_LINE_HEIGHT + MARGIN / 2;
}

static SDL_Surface *draw_picture(drawing *d)
{
    layout *l = &d->layout;
    l->top = draw_heading(d);
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, l->size.x, l->top + l->size.y, 32,
                                                          SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = picture != NULL ? SDL_CreateSoftwareRenderer(picture) : NULL;
    d->painter = renderer != NULL ? painter_create(renderer, d->list->font) : NULL;
    if (d->painter != NULL) {
        surface_fill(picture, picture->clip_rect, THEME_PANEL);
        for (int strip = 0; strip < l->strips; strip++) {
            const viewport view = strip_view(l, strip);
            draw_cells(d->map, &view, picture);
            draw_strip(d, &view);
        }
        SDL_RenderFlush(renderer);
        painter_destroy(d->painter);
    }
    if (renderer != NULL) {
        SDL_DestroyRenderer(renderer);
    }
    if (d->painter == NULL) {
        SDL_FreeSurface(picture);
        return NULL;
    }
    return picture;
}

SDL_Surface *route_map_draw(const route_map *map)
{
    char path[ASSETS_PATH_SIZE];
    font *text_font = assets_path("assets/fonts/coyote.png", path) ? font_load(path) : NULL;
    draw_list *list = text_font != NULL ? draw_list_create(text_font) : NULL;
    SDL_Surface *picture =
        list != NULL ? draw_picture(&(drawing){map, NULL, list, layout_for(map->lvl->world)})
                     : NULL;
    draw_list_destroy(list);
    font_destroy(text_font);
    return picture;
}
