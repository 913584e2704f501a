#include "editor/view/selection_draw.h"

enum {
    GRIP_LENGTH = 36, /* pixels before scaling, as are the next */
    GRIP_THICKNESS = 4,
    GRIP_GAP = 5,
    AREA_ALPHA = 40
};

static SDL_Rect pixels_of(const debug_draw *dd, SDL_Rect cells)
{
    return viewport_rect(dd->view, (vec2){cells.x, cells.y},
                         (vec2){cells.x + cells.w, cells.y + cells.h});
}

static void draw_outline(const debug_draw *dd, SDL_Rect area, SDL_Color colour)
{
    draw_frame(dd->list, rect_inset(area, -2 * dd->scale, -2 * dd->scale), 4 * dd->scale,
               THEME_SHADE);
    draw_frame(dd->list, rect_inset(area, -dd->scale, -dd->scale), 2 * dd->scale, colour);
}

static void draw_handle(const debug_draw *dd, cy_vec at)
{
    debug_draw_dot(dd, vec2_of(at), 2 * HANDLE_REACH - 2, THEME_SHADE);
    debug_draw_dot(dd, vec2_of(at), 2 * HANDLE_REACH - 4, THEME_TEXT);
}

static void draw_entity(const debug_draw *dd, const cy_entity *entity)
{
    const box area = entity_box(entity);
    for (int32_t i = 0; i < entity->path_count; i++) {
        const box stop = box_at(entity->path[i], entity->size);
        char number[16];
        SDL_snprintf(number, sizeof number, "%d", i + 1);
        draw_outline(dd, viewport_box(dd->view, stop), THEME_CYAN);
        const vec2 top = vec2_of((cy_vec){box_middle(stop).x, stop.top});
        if (debug_draw_sees(dd, top, 0)) {
            debug_draw_tag(dd, debug_draw_tag_area(dd, top, number), number, THEME_CYAN);
        }
    }
    draw_outline(dd, viewport_box(dd->view, area), THEME_ORANGE);
    draw_handle(dd, (cy_vec){area.left, area.top});
    draw_handle(dd, (cy_vec){area.right, area.top});
    draw_handle(dd, (cy_vec){area.left, area.bottom});
    draw_handle(dd, (cy_vec){area.right, area.bottom});
}

static void draw_area(const debug_draw *dd, SDL_Rect cells)
{
    draw_fill(dd->list, pixels_of(dd, cells), colour_with_alpha(THEME_ORANGE, AREA_ALPHA));
    draw_outline(dd, pixels_of(dd, cells), THEME_ORANGE);
}

/* A bar outside the middle of as much of each edge as is in view. */
static void draw_grips(const debug_draw *dd, const cy_world *world, edge_set lit)
{
    const SDL_Rect grid = pixels_of(dd, (SDL_Rect){0, 0, world->width, world->height});
    SDL_Rect seen;
    if (!SDL_IntersectRect(&grid, &dd->view->area, &seen)) {
        return;
    }
    const int length = GRIP_LENGTH * dd->scale;
    const int thickness = GRIP_THICKNESS * dd->scale;
    const int gap = GRIP_GAP * dd->scale;
    const SDL_Point start = {seen.x + (seen.w - length) / 2, seen.y + (seen.h - length) / 2};
    const SDL_Rect grips[] = {{grid.x - gap - thickness, start.y, thickness, length},
                              {start.x, grid.y - gap - thickness, length, thickness},
                              {grid.x + grid.w + gap, start.y, thickness, length},
                              {start.x, grid.y + grid.h + gap, length, thickness}};
    for (size_t i = 0; i < SDL_arraysize(grips); i++) {
        draw_fill(dd->list, rect_inset(grips[i], -dd->scale, -dd->scale), THEME_SHADE);
        draw_fill(dd->list, grips[i], (lit >> i & 1) != 0 ? THEME_ORANGE : THEME_DIM);
    }
}

static void draw_size(const debug_draw *dd, SDL_Rect cells, vec2 pointed)
{
    char text[32];
    SDL_snprintf(text, sizeof text, "%d × %d", cells.w, cells.h);
    pointed.y -= 2.0 * HANDLE_REACH * dd->scale / dd->view->scale;
    debug_draw_tag(dd, debug_draw_tag_area(dd, pointed, text), text, THEME_TEXT);
}

static void draw_gesture(const debug_draw *dd, const editing *ed, const gesture *g)
{
    const SDL_Rect area = gesture_area(g, ed);
    switch (g->kind) {
    case GESTURE_MOVE_AREA:
    case GESTURE_PASTE:
        draw_area(dd, area);
        break;
    case GESTURE_SELECT_AREA:
    case GESTURE_RESIZE_LEVEL:
        draw_outline(dd, pixels_of(dd, area), THEME_ORANGE);
        draw_size(dd, area, g->to.at);
        break;
    case GESTURE_LINE:
    case GESTURE_RECTANGLE:
        draw_size(dd, area, g->to.at);
        break;
    case GESTURE_LINK:
        debug_draw_arrow(&(debug_draw){dd->list, dd->view, 2 * dd->scale}, g->from, g->to.at,
                         THEME_ORANGE);
        break;
    default:
        break;
    }
}

void selection_draw(const debug_draw *dd, const editing *ed, const gesture *g,
                    const level_pointer *pointer)
{
    const level *shown = session_level(ed->with->session);
    const bool is_idle = g->kind == GESTURE_NONE;
    draw_grips(dd, shown->world, pointer != NULL && is_idle ? hit_level_edges(shown, *pointer) : 0);
    if (ed->selected.entity != NO_ENTITY && ed->selected.entity < shown->world->entity_count) {
        draw_entity(dd, &shown->entities[ed->selected.entity].definition);
    } else if (is_idle && !SDL_RectEmpty(&ed->selected.area)) {
        draw_area(dd, ed->selected.area);
    }
    draw_gesture(dd, ed, g);
}
