#include "editor/view/design_draw.h"

#include "view/object_art.h"

enum {
    GRID_MIN_PIXELS = 8,   /* closer lines would hide the level */
    LABEL_MIN_PIXELS = 44, /* between two numbers on a ruler */
    GRID_FINE_ALPHA = 44,
    GRID_BOLD_ALPHA = 110,
    STOP_DOT_PIXELS = 6
};

static SDL_Point corner_of(const debug_draw *dd, int32_t column, int32_t row)
{
    return viewport_pixel(dd->view, (vec2){column, row});
}

static SDL_Rect rect_between(SDL_Point from, SDL_Point to)
{
    return (SDL_Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

/* The smallest of 1, 5, 10, 50 and so on cells that spans this many pixels. */
static int32_t cells_apart(const debug_draw *dd, int pixels)
{
    int32_t cells = 1;
    for (int i = 0; cells * dd->view->scale < pixels * dd->scale; i++) {
        cells *= i % 2 == 0 ? 5 : 2;
    }
    return cells;
}

/* The game draws rock beyond the sides and the bottom, which a designer would take for cells. */
static void cover_outside(const debug_draw *dd, const level *shown)
{
    const SDL_Rect area = dd->view->area;
    const SDL_Point end = {area.x + area.w, area.y + area.h};
    const int left = int_clamp(corner_of(dd, 0, 0).x, area.x, end.x);
    const SDL_Point far = corner_of(dd, shown->world->width, shown->world->height);
    draw_fill(dd->list, (SDL_Rect){area.x, area.y, left - area.x, area.h}, THEME_SHADE);
    draw_fill(dd->list, rect_between((SDL_Point){int_min(far.x, end.x), area.y}, end), THEME_SHADE);
    draw_fill(dd->list, rect_between((SDL_Point){area.x, int_min(far.y, end.y)}, end), THEME_SHADE);
}

void design_draw_grid(const debug_draw *dd, const level *shown)
{
    cover_outside(dd, shown);
    const cell_range cells = viewport_world_cells(dd->view, shown->world, 1);
    const int32_t fine = cells_apart(dd, GRID_MIN_PIXELS);
    const int32_t bold = cells_apart(dd, LABEL_MIN_PIXELS);
    const SDL_Rect area = rect_between(corner_of(dd, cells.left, cells.top),
                                       corner_of(dd, cells.right, cells.bottom));
    for (int32_t column = cells.left / fine * fine; column < cells.right; column += fine) {
        draw_fill(
            dd->list, (SDL_Rect){corner_of(dd, column, 0).x, area.y, dd->scale, area.h},
            colour_with_alpha(THEME_TEXT, column % bold == 0 ? GRID_BOLD_ALPHA : GRID_FINE_ALPHA));
    }
    for (int32_t row = cells.top / fine * fine; row < cells.bottom; row += fine) {
        draw_fill(
            dd->list, (SDL_Rect){area.x, corner_of(dd, 0, row).y, area.w, dd->scale},
            colour_with_alpha(THEME_TEXT, row % bold == 0 ? GRID_BOLD_ALPHA : GRID_FINE_ALPHA));
    }
    draw_frame(dd->list, rect_inset(area, -dd->scale, -dd->scale), dd->scale, THEME_TEXT);
}

void design_draw_rulers(const debug_draw *dd, const level *shown)
{
    const cell_range cells = viewport_world_cells(dd->view, shown->world, 1);
    const int32_t step = cells_apart(dd, LABEL_MIN_PIXELS);
    const int height = RULER_HEIGHT * dd->scale;
    const int width = RULER_WIDTH * dd->scale;
    const SDL_Rect inside = dd->view->area;
    const SDL_Rect area = {inside.x - width, inside.y - height, inside.w + width,
                           inside.h + height};
    const int half_cell = (int)(dd->view->scale / 2);
    const text_style style = {{dd->scale, false}, THEME_DIM, ALIGN_CENTRE, false};
    char number[16];
    draw_clip(dd->list, area);
    draw_fill(dd->list, (SDL_Rect){area.x, area.y, area.w, height}, THEME_PANEL);
    for (int32_t column = cells.left / step * step; column < cells.right; column += step) {
        SDL_snprintf(number, sizeof number, "%d", column);
        draw_text(dd->list, corner_of(dd, column, 0).x + half_cell, area.y, style, number);
    }
    draw_fill(dd->list, (SDL_Rect){area.x, area.y, width, area.h}, THEME_PANEL);
    for (int32_t row = cells.top / step * step; row < cells.bottom; row += step) {
        SDL_snprintf(number, sizeof number, "%d", row);
        draw_text(dd->list, area.x + width / 2, corner_of(dd, 0, row).y + half_cell - height / 2,
                  style, number);
    }
    draw_fill(dd->list, (SDL_Rect){area.x, area.y, width, height}, THEME_PANEL);
    draw_unclip(dd->list);
}

/* A box at each point that the file gives, or at the two ends of a walker's patrol. */
static void draw_path(const debug_draw *dd, const world_entity *entity, SDL_Color colour)
{
    const int32_t last = entity_route_count(entity) - 1;
    for (int32_t i = 0; i <= last; i++) {
        const box stop = box_at(entity_route_point(entity, i), entity->size);
        if (i == 0 || i == last || (entity->type->traits & OBJECT_HAS_PATH) != 0) {
            debug_draw_edged_box(dd, stop, colour);
            debug_draw_dot(dd, vec2_of(box_middle(stop)), last > 0 ? STOP_DOT_PIXELS : 0, colour);
        }
    }
    debug_draw_route(&(debug_draw){dd->list, dd->view, 2 * dd->scale}, entity, colour);
}

/* It has a dark edge, to show against any sky. */
static void draw_room(const debug_draw *dd, SDL_Rect area, SDL_Color colour)
{
    draw_frame(dd->list, area, 4 * dd->scale, THEME_SHADE);
    draw_frame(dd->list, rect_inset(area, dd->scale, dd->scale), 2 * dd->scale, colour);
}

static void draw_boxes(const debug_draw *dd, const cy_world *world)
{
    visible_objects visible;
    visible_objects_find(world, dd->view, &visible);
    for (int32_t i = 0; i < visible.count; i++) {
        const world_entity *entity = &world->entities[visible.items[i]];
        const SDL_Color colour =
            colour_with_alpha(*object_art_of(entity->kind)->overlay_colour, SDL_ALPHA_OPAQUE);
        if ((entity->type->traits & OBJECT_ENEMY) != 0) {
            draw_path(dd, entity, colour);
        } else if ((entity->type->traits & OBJECT_HAS_PATH) != 0) {
            draw_path(dd, entity, THEME_CYAN);
        } else if (entity->kind == CY_ENTITY_ROOM) {
            draw_room(dd, viewport_box(dd->view, entity->range), colour);
        } else {
            draw_frame(dd->list, viewport_box(dd->view, entity->range), dd->scale, colour);
        }
    }
    const cy_vec feet = world->spawn;
    const box spawn = {feet.x - CY_ONE / 2, feet.y - CY_ONE, feet.x + CY_ONE / 2, feet.y};
    draw_frame(dd->list, viewport_box(dd->view, spawn), dd->scale, THEME_GREEN);
}

/* Joins a key or switch to its doors, or a door to its keys and switches. */
static void draw_channel_links(const debug_draw *dd, const cy_world *world, int32_t pointed)
{
    if (pointed == NO_ENTITY || !object_art_of(world->entities[pointed].kind)->has_channel) {
        return;
    }
    const world_entity *from = &world->entities[pointed];
    for (int32_t i = 0; i < world->entity_count; i++) {
        const world_entity *to = &world->entities[i];
        if (object_art_of(to->kind)->has_channel &&
            to->definition.channel == from->definition.channel &&
            (to->kind == CY_ENTITY_DOOR) != (from->kind == CY_ENTITY_DOOR)) {
            debug_draw_line(&(debug_draw){dd->list, dd->view, 2 * dd->scale},
                            vec2_of(box_middle(from->range)), vec2_of(box_middle(to->range)),
                            THEME_ORANGE);
        }
    }
}

void design_draw_entities(const debug_draw *dd, const level *shown, int32_t linked)
{
    draw_channel_links(dd, shown->world, linked);
    draw_boxes(dd, shown->world); /* last, as a thousand of them could fill the list */
}
