/* What a gesture does to the level as it goes on, and when it ends. */
#include "editor/editing/gesture.h"

#include <math.h>

#include "editor/edits/region.h"
#include "view/object_art.h"

enum {
    FINE_STEPS = 4 /* to a tile */
};

static SDL_Point cells_dragged(const gesture *g)
{
    const SDL_Point from = hit_cell(g->from);
    const SDL_Point to = hit_cell(g->to.at);
    return (SDL_Point){to.x - from.x, to.y - from.y};
}

static cy_fixed snapped(const gesture *g, double tiles)
{
    const double steps = g->to.is_fine ? FINE_STEPS : 1;
    return fixed_from_double(round(tiles * steps) / steps);
}

static cy_vec distance_dragged(const gesture *g)
{
    if (g->to.is_fine) {
        return (cy_vec){snapped(g, g->to.at.x - g->from.x), snapped(g, g->to.at.y - g->from.y)};
    }
    return (cy_vec){cells_dragged(g).x * CY_ONE, cells_dragged(g).y * CY_ONE};
}

/* Moves the dragged edges of a box to the pointer, within the sizes that it may have. */
static box with_edges_dragged(const gesture *g, box area, cy_fixed least, cy_fixed most)
{
    const cy_fixed x = snapped(g, g->to.at.x);
    const cy_fixed y = snapped(g, g->to.at.y);
    if ((g->edges & EDGE_LEFT) != 0) {
        area.left = area.right - int_clamp(area.right - x, least, most);
    } else if ((g->edges & EDGE_RIGHT) != 0) {
        area.right = area.left + int_clamp(x - area.left, least, most);
    }
    if ((g->edges & EDGE_TOP) != 0) {
        area.top = area.bottom - int_clamp(area.bottom - y, least, most);
    } else if ((g->edges & EDGE_BOTTOM) != 0) {
        area.bottom = area.top + int_clamp(y - area.top, least, most);
    }
    return area;
}

/* The edges move by the distance dragged, so that a click beside one changes nothing. */
static SDL_Rect resized_grid(const gesture *g, const editable_level *e)
{
    const int right = (int)lround(g->to.at.x - g->from.x);
    const int down = (int)lround(g->to.at.y - g->from.y);
    const int left = (g->edges & EDGE_LEFT) != 0 ? int_min(right, e->width - 1) : 0;
    const int top = (g->edges & EDGE_TOP) != 0 ? int_min(down, e->height - 1) : 0;
    return (SDL_Rect){left, top,
                      int_max(e->width - left + ((g->edges & EDGE_RIGHT) != 0 ? right : 0), 1),
                      int_max(e->height - top + ((g->edges & EDGE_BOTTOM) != 0 ? down : 0), 1)};
}

SDL_Rect gesture_area(const gesture *g, const editing *ed)
{
    const SDL_Point from = hit_cell(g->from);
    const SDL_Point to = hit_cell(g->to.at);
    const SDL_Rect selected = ed->selected.area;
    const SDL_Point copied = {ed->clipboard.width, ed->clipboard.height};
    switch (g->kind) {
    case GESTURE_MOVE_AREA:
        return (SDL_Rect){selected.x + to.x - from.x, selected.y + to.y - from.y, selected.w,
                          selected.h};
    case GESTURE_PASTE:
        return (SDL_Rect){to.x - copied.x / 2, to.y - copied.y / 2, copied.x, copied.y};
    case GESTURE_RESIZE_LEVEL:
        return resized_grid(g, document_level(ed->doc));
    default:
        return (SDL_Rect){int_min(from.x, to.x), int_min(from.y, to.y), int_abs(to.x - from.x) + 1,
                          int_abs(to.y - from.y) + 1};
    }
}

static cy_fixed largest_size(const cy_entity *entity)
{
    const cy_fixed most = object_type_of(entity->kind)->max_size;
    return most != 0 ? most : WORLD_MAX_SIDE * CY_ONE;
}

/* A click gives it its usual size, and a drag the size of the rectangle. */
static void place_object(const gesture *g, const editing *ed, editable_level *e)
{
    level_entity entity = palette_item_at(ed->item).object;
    cy_entity *placed = &entity.definition;
    const SDL_Rect area = gesture_area(g, ed);
    placed->position = (cy_vec){area.x * CY_ONE, area.y * CY_ONE};
    if (object_art_of(placed->kind)->has_channel) {
        placed->channel = ed->channel;
    }
    if (area.w > 1 || area.h > 1) {
        placed->size = (cy_vec){int_min(area.w * CY_ONE, largest_size(placed)),
                                int_min(area.h * CY_ONE, largest_size(placed))};
    }
    editable_level_add_entity(e, &entity);
}

/* Its stops move with its corner, so that it keeps its course. */
static void resize_object(const gesture *g, editable_level *e, int32_t index)
{
    const box was = entity_box(&e->entities[index].definition);
    const box area = with_edges_dragged(g, was, g->to.is_fine ? ENTITY_MIN_SIZE : CY_ONE,
                                        largest_size(&e->entities[index].definition));
    region_move_entity(e, index, (cy_vec){area.left - was.left, area.top - was.top});
    level_entity entity = e->entities[index];
    entity.definition.size = (cy_vec){area.right - area.left, area.bottom - area.top};
    editable_level_set_entity(e, index, &entity);
}

/* A new stop begins with the entity's middle in the pressed cell. */
static void move_stop(const gesture *g, editable_level *e, int32_t index)
{
    level_entity entity = e->entities[index];
    cy_entity *moved = &entity.definition;
    cy_vec path[PLATFORM_MAX_PATH];
    for (int32_t i = 0; i < moved->path_count; i++) {
        path[i] = moved->path[i];
    }
    cy_vec start = {(hit_cell(g->from).x - fixed_cell(moved->size.x / 2)) * CY_ONE,
                    (hit_cell(g->from).y - fixed_cell(moved->size.y / 2)) * CY_ONE};
    if (g->stop < moved->path_count) {
        start = moved->path[g->stop];
    }
    path[g->stop] = (cy_vec){start.x + distance_dragged(g).x, start.y + distance_dragged(g).y};
    moved->path = path;
    moved->path_count = int_max(moved->path_count, g->stop + 1);
    editable_level_set_entity(e, index, &entity);
}

static void change_level(const gesture *g, const editing *ed, editable_level *e)
{
    const SDL_Rect area = gesture_area(g, ed);
    switch (g->kind) {
    case GESTURE_LINE:
        paint_line(e, g->brush, hit_cell(g->from), hit_cell(g->to.at));
        break;
    case GESTURE_RECTANGLE:
        paint_rectangle(e, g->brush, area);
        break;
    case GESTURE_FILL:
        paint_fill(e, g->brush, hit_cell(g->from));
        break;
    case GESTURE_SPAWN:
        paint_spawn(e, hit_cell(g->to.at));
        break;
    case GESTURE_MOVE_AREA:
        region_move(e, ed->selected.area, cells_dragged(g));
        break;
    case GESTURE_PASTE:
        region_paste(e, &ed->clipboard, (SDL_Point){area.x, area.y});
        break;
    case GESTURE_PLACE_OBJECT:
        place_object(g, ed, e);
        break;
    case GESTURE_MOVE_OBJECT:
        region_move_entity(e, ed->selected.entity, distance_dragged(g));
        break;
    case GESTURE_RESIZE_OBJECT:
        resize_object(g, e, ed->selected.entity);
        break;
    default:
        move_stop(g, e, ed->selected.entity);
        break;
    }
}

/* Changes with each quarter of a tile that an object can go, and otherwise with each cell. */
static SDL_Point place_of(const gesture *g, level_pointer pointer)
{
    const double steps = pointer.is_fine || g->kind == GESTURE_RESIZE_OBJECT ? 2 * FINE_STEPS : 1;
    return hit_cell((vec2){pointer.at.x * steps, pointer.at.y * steps});
}

void gesture_move(gesture *g, level_pointer pointer)
{
    const SDL_Point was = place_of(g, g->to);
    const SDL_Point now = place_of(g, pointer);
    if (now.x != was.x || now.y != was.y) {
        g->is_previewed = false;
        if (g->kind == GESTURE_STROKE) {
            paint_line(&g->stroke, g->brush, hit_cell(g->to.at), hit_cell(pointer.at));
        }
    }
    g->to = pointer;
}

void gesture_preview(gesture *g, editing *ed)
{
    if (g->is_previewed || g->kind == GESTURE_NONE || g->kind >= GESTURE_SELECT_AREA) {
        return;
    }
    g->is_previewed = true;
    if (g->kind == GESTURE_STROKE) {
        g->was_refused = !document_preview(ed->doc, &g->stroke);
        return;
    }
    editable_level edited = editing_begin(ed);
    if (edited.problem == NULL) {
        change_level(g, ed, &edited);
    }
    g->was_refused = !document_preview(ed->doc, &edited);
    editable_level_free(&edited);
}

/* A click selects the room or wind that it is in, and a drag the cells. */
static void finish_selecting(const gesture *g, editing *ed)
{
    const level *lvl = session_level(ed->with->session);
    const SDL_Rect area = gesture_area(g, ed);
    ed->selected = NO_SELECTION;
    if (area.w == 1 && area.h == 1) {
        ed->selected.entity = hit_entity(lvl, g->from, 0);
    }
    if (ed->selected.entity == NO_ENTITY &&
        (area.w > 1 || area.h > 1 ||
         editable_level_cell(document_level(ed->doc), area.x, area.y) != CY_CELL_EMPTY)) {
        SDL_IntersectRect(&area, &(SDL_Rect){0, 0, lvl->world->width, lvl->world->height},
                          &ed->selected.area);
    }
}

static void finish_link(const gesture *g, editing *ed)
{
    const level *lvl = session_level(ed->with->session);
    const int32_t target = hit_entity(lvl, g->to.at, 0);
    if (target != NO_ENTITY && target != ed->selected.entity &&
        object_art_of(lvl->entities[target].definition.kind)->has_channel) {
        editing_link(ed, ed->selected.entity, target);
    }
}

static void finish_resizing(const gesture *g, editing *ed)
{
    const editable_level *e = document_level(ed->doc);
    const SDL_Rect grid = gesture_area(g, ed);
    editing_resize(ed, (level_margins){-grid.x, -grid.y, grid.x + grid.w - e->width,
                                       grid.y + grid.h - e->height});
}

static void end(gesture *g)
{
    editable_level_free(&g->stroke);
    *g = (gesture){0};
}

void gesture_release(gesture *g, editing *ed)
{
    gesture_preview(g, ed);
    if (g->kind == GESTURE_SELECT_AREA) {
        finish_selecting(g, ed);
    } else if (g->kind == GESTURE_LINK) {
        finish_link(g, ed);
    } else if (g->kind == GESTURE_RESIZE_LEVEL) {
        finish_resizing(g, ed);
    } else if (g->was_refused && g->kind != GESTURE_STROKE) {
        gesture_cancel(g, ed);
    } else if (g->kind != GESTURE_NONE) {
        if (g->kind == GESTURE_MOVE_AREA) {
            ed->selected.area = gesture_area(g, ed);
        }
        document_commit(ed->doc);
    }
    end(g);
}

void gesture_cancel(gesture *g, editing *ed)
{
    if (g->kind == GESTURE_PLACE_OBJECT) {
        ed->selected = NO_SELECTION;
    }
    if (g->kind != GESTURE_NONE) {
        document_cancel(ed->doc);
    }
    end(g);
}
