/* Which gesture a press begins: that depends on the mode, the button and what is pointed at. */
#include "editor/editing/gesture.h"

#include "content/level/level_native.h"
#include "view/object_art.h"

static const level *shown_level(const editing *ed)
{
    return session_level(ed->with->session);
}

/* As hit_entity, but for areas. */
static int32_t pointed_object(const editing *ed, vec2 at)
{
    const int32_t index = hit_entity(shown_level(ed), at, 0);
    return index != NO_ENTITY && !entity_is_area(&shown_level(ed)->entities[index]) ? index
                                                                                    : NO_ENTITY;
}

static void select_entity(editing *ed, int32_t index)
{
    ed->selected = (selection){.entity = index};
}

/* A corner or a stop of the selected entity. */
static gesture_kind grab_handle(gesture *g, const editing *ed)
{
    const level_entity *selected = editing_selected_entity(ed);
    if (selected == NULL) {
        return GESTURE_NONE;
    }
    g->edges = hit_corner(&selected->definition, g->to);
    g->stop = hit_stop(&selected->definition, g->from);
    if (g->edges != 0) {
        return GESTURE_RESIZE_OBJECT;
    }
    return g->stop != NO_STOP ? GESTURE_MOVE_STOP : GESTURE_NONE;
}

/* An area is moved only once it is selected, so that a drag inside a room selects cells. */
static gesture_kind grab_object(gesture *g, editing *ed)
{
    const gesture_kind on_handle = grab_handle(g, ed);
    if (on_handle != GESTURE_NONE) {
        return on_handle;
    }
    const int32_t any = hit_entity(shown_level(ed), g->from, 0);
    const bool moves_area = ed->mode == MOUSE_SELECT && any == ed->selected.entity;
    select_entity(ed, moves_area ? any : pointed_object(ed, g->from));
    return ed->selected.entity != NO_ENTITY ? GESTURE_MOVE_OBJECT : GESTURE_NONE;
}

static gesture_kind start_selecting(gesture *g, editing *ed)
{
    const SDL_Point cell = hit_cell(g->from);
    if (SDL_PointInRect(&cell, &ed->selected.area)) {
        return GESTURE_MOVE_AREA;
    }
    const gesture_kind grabbed = grab_object(g, ed);
    return grabbed != GESTURE_NONE ? grabbed : GESTURE_SELECT_AREA;
}

static gesture_kind start_painting(gesture *g, editing *ed, cy_cell cell)
{
    g->brush = (cell_brush){cell, ed->turns_to_fit};
    ed->selected = NO_SELECTION;
    switch (ed->mode) {
    case MOUSE_LINE:
        return GESTURE_LINE;
    case MOUSE_RECTANGLE:
        return GESTURE_RECTANGLE;
    case MOUSE_FILL:
        return GESTURE_FILL;
    default:
        g->stroke = editing_begin(ed);
        paint_line(&g->stroke, g->brush, hit_cell(g->from), hit_cell(g->from));
        return GESTURE_STROKE;
    }
}

static void remove_stop(editing *ed, level_entity entity, int32_t stop)
{
    cy_vec path[PLATFORM_MAX_PATH];
    cy_entity *definition = &entity.definition;
    definition->path_count--;
    for (int32_t i = 0; i < definition->path_count; i++) {
        path[i] = definition->path[i < stop ? i : i + 1];
    }
    definition->path = path;
    editing_replace_selected(ed, &entity);
}

/* A press on a stop or an object removes that alone, so a stroke never takes one by surprise. */
static gesture_kind start_erasing(gesture *g, editing *ed)
{
    const level_entity *selected = editing_selected_entity(ed);
    const int32_t stop = selected != NULL ? hit_stop(&selected->definition, g->from) : NO_STOP;
    const int32_t object = pointed_object(ed, g->from);
    if (stop != NO_STOP) {
        remove_stop(ed, *selected, stop);
    } else if (object != NO_ENTITY) {
        select_entity(ed, object);
        editing_delete(ed);
    } else if (ed->mode <= MOUSE_ERASE) {
        return start_painting(g, ed, CY_CELL_EMPTY);
    } else {
        ed->selected = NO_SELECTION;
    }
    return GESTURE_NONE;
}

static gesture_kind start_with_item(gesture *g, editing *ed)
{
    const palette_item item = palette_item_at(ed->item);
    if (item.kind == ITEM_CELL) {
        return start_painting(g, ed, item.cell);
    }
    if (item.kind == ITEM_SPAWN) {
        return GESTURE_SPAWN;
    }
    const gesture_kind grabbed = grab_object(g, ed);
    if (grabbed != GESTURE_NONE || !hit_is_in_level(shown_level(ed), g->from)) {
        return grabbed;
    }
    select_entity(ed, shown_level(ed)->world->entity_count);
    return GESTURE_PLACE_OBJECT;
}

static void pick(editing *ed, vec2 at)
{
    const editable_level *e = document_level(ed->doc);
    const SDL_Point cell = hit_cell(at);
    const cy_cell found = editable_level_cell(e, cell.x, cell.y);
    const int32_t index =
        found == CY_CELL_EMPTY ? hit_entity(shown_level(ed), at, 0) : pointed_object(ed, at);
    if (cell.x == fixed_cell(e->spawn.x) && cell.y == fixed_cell(e->spawn.y - 1)) {
        editing_choose_item(ed, palette_index_of_symbol(SPAWN_SYMBOL));
    } else if (index != NO_ENTITY) {
        editing_choose_item(ed, palette_index_of_entity(&e->entities[index]));
        editing_take_channel(ed, &e->entities[index].definition);
    } else if (found != CY_CELL_EMPTY) {
        editing_choose_item(ed, palette_index_of_symbol(level_cell_symbol(found)));
    }
}

static bool has_path(const level_entity *entity)
{
    return entity != NULL &&
           (object_type_of(entity->definition.kind)->traits & OBJECT_HAS_PATH) != 0;
}

static gesture_kind start_path(gesture *g, editing *ed)
{
    const level_entity *selected = editing_selected_entity(ed);
    const int32_t object = pointed_object(ed, g->from);
    g->stop = has_path(selected) ? hit_stop(&selected->definition, g->from) : NO_STOP;
    if (g->stop != NO_STOP) {
        return GESTURE_MOVE_STOP;
    }
    if (object != NO_ENTITY && has_path(&shown_level(ed)->entities[object])) {
        select_entity(ed, object);
    } else if (!has_path(selected)) {
        notice_say(ed->with->notices, NOTICE_STATUS, "First click a platform, flyer or saw.");
    } else if (selected->definition.path_count == PLATFORM_MAX_PATH) {
        notice_warn(ed->with->notices, NOTICE_STATUS, "A path has at most {1} stops.",
                    number_of_integer(PLATFORM_MAX_PATH).text);
    } else {
        g->stop = selected->definition.path_count;
        return GESTURE_MOVE_STOP;
    }
    return GESTURE_NONE;
}

static gesture_kind start_link(const gesture *g, editing *ed)
{
    const int32_t object = pointed_object(ed, g->from);
    if (object == NO_ENTITY ||
        !object_art_of(shown_level(ed)->entities[object].definition.kind)->has_channel) {
        notice_say(ed->with->notices, NOTICE_STATUS, "Drag from a key, switch or door.");
        return GESTURE_NONE;
    }
    select_entity(ed, object);
    return GESTURE_LINK;
}

static gesture_kind start_in_mode(gesture *g, editing *ed)
{
    switch (ed->mode) {
    case MOUSE_ERASE:
        return start_erasing(g, ed);
    case MOUSE_PICK:
        pick(ed, g->from);
        return GESTURE_NONE;
    case MOUSE_SELECT:
        return start_selecting(g, ed);
    case MOUSE_PATH:
        return start_path(g, ed);
    case MOUSE_LINK:
        return start_link(g, ed);
    default:
        return start_with_item(g, ed);
    }
}

void gesture_press(gesture *g, editing *ed, level_pointer pointer, bool is_left_button)
{
    if (g->kind != GESTURE_NONE) {
        if (!is_left_button) {
            gesture_cancel(g, ed);
        }
        return;
    }
    *g = (gesture){.from = pointer.at, .to = pointer};
    const edge_set level_edges = hit_level_edges(shown_level(ed), pointer);
    if (!is_left_button) {
        g->kind = start_erasing(g, ed);
    } else if (level_edges != 0 && grab_handle(g, ed) == GESTURE_NONE) {
        g->edges = level_edges;
        g->kind = GESTURE_RESIZE_LEVEL;
    } else {
        g->kind = start_in_mode(g, ed);
    }
}

void gesture_begin_paste(gesture *g, level_pointer pointer)
{
    *g = (gesture){GESTURE_PASTE, .from = pointer.at, .to = pointer};
}
