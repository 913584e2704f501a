#include "editor/editing/editing.h"

#include "editor/editing/display_name.h"
#include "editor/edits/region.h"
#include "view/object_art.h"

editable_level editing_begin(const editing *ed)
{
    return editable_level_copy(document_level(ed->doc));
}

bool editing_apply(editing *ed, editable_level *edited)
{
    const bool accepted = document_preview(ed->doc, edited);
    if (accepted) {
        document_commit(ed->doc);
    }
    editable_level_free(edited);
    return accepted;
}

const level_entity *editing_selected_entity(const editing *ed)
{
    const editable_level *e = document_level(ed->doc);
    const int32_t index = ed->selected.entity;
    return index >= 0 && index < e->entity_count ? &e->entities[index] : NULL;
}

static bool has_area(const editing *ed)
{
    return !SDL_RectEmpty(&ed->selected.area);
}

bool editing_has_selection(const editing *ed)
{
    return editing_selected_entity(ed) != NULL || has_area(ed);
}

void editing_choose_item(editing *ed, int32_t item)
{
    ed->item = item;
    ed->selected = NO_SELECTION;
    if (!mouse_mode_paints(ed->mode) || palette_item_at(item).kind != ITEM_CELL) {
        ed->mode = MOUSE_BRUSH;
    }
}

void editing_take_channel(editing *ed, const cy_entity *entity)
{
    if (object_art_of(entity->kind)->has_channel) {
        ed->channel = entity->channel;
    }
}

void editing_replace_selected(editing *ed, const level_entity *entity)
{
    editing_take_channel(ed, &entity->definition);
    editable_level edited = editing_begin(ed);
    editable_level_set_entity(&edited, ed->selected.entity, entity);
    editing_apply(ed, &edited);
}

void editing_resize(editing *ed, level_margins added)
{
    editable_level edited = editing_begin(ed);
    editable_level_resize(&edited, added);
    if (editing_apply(ed, &edited)) {
        ed->selected = NO_SELECTION;
        ed->unseen_shift.x += added.left;
        ed->unseen_shift.y += added.top;
    }
}

void editing_copy(editing *ed)
{
    if (editing_has_selection(ed)) {
        const editable_level *e = document_level(ed->doc);
        editable_level_free(&ed->clipboard);
        ed->clipboard = has_area(ed) ? region_copy(e, ed->selected.area)
                                     : region_copy_entity(e, ed->selected.entity);
    }
}

void editing_delete(editing *ed)
{
    if (!editing_has_selection(ed)) {
        return;
    }
    editable_level edited = editing_begin(ed);
    if (has_area(ed)) {
        region_clear(&edited, ed->selected.area);
    } else {
        editable_level_remove_entity(&edited, ed->selected.entity);
    }
    if (editing_apply(ed, &edited)) {
        ed->selected = NO_SELECTION;
    }
}

void editing_mirror(editing *ed)
{
    if (!editing_has_selection(ed)) {
        return;
    }
    editable_level edited = editing_begin(ed);
    if (has_area(ed)) {
        region_mirror(&edited, ed->selected.area);
    } else {
        region_mirror_entity(&edited, ed->selected.entity);
    }
    editing_apply(ed, &edited);
}

void editing_nudge(editing *ed, SDL_Point cells)
{
    if (!editing_has_selection(ed)) {
        return;
    }
    editable_level edited = editing_begin(ed);
    if (has_area(ed)) {
        region_move(&edited, ed->selected.area, cells);
    } else {
        region_move_entity(&edited, ed->selected.entity,
                           (cy_vec){cells.x * CY_ONE, cells.y * CY_ONE});
    }
    if (editing_apply(ed, &edited)) {
        ed->selected.area.x += cells.x;
        ed->selected.area.y += cells.y;
    }
}

static int32_t count_on_channel(const editable_level *e, int32_t channel)
{
    int32_t count = 0;
    for (int32_t i = 0; i < e->entity_count; i++) {
        const cy_entity *entity = &e->entities[i].definition;
        count += object_art_of(entity->kind)->has_channel && entity->channel == channel;
    }
    return count;
}

/* The one given if every channel is in use. */
static int32_t unused_channel(const editable_level *e, int32_t otherwise)
{
    for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (count_on_channel(e, channel) == 0) {
            return channel;
        }
    }
    return otherwise;
}

static void set_channel(editable_level *e, int32_t index, int32_t channel)
{
    level_entity entity = e->entities[index];
    entity.definition.channel = channel;
    editable_level_set_entity(e, index, &entity);
}

void editing_link(editing *ed, int32_t from, int32_t to)
{
    const editable_level *was = document_level(ed->doc);
    int32_t channel = was->entities[from].definition.channel;
    if (was->entities[to].definition.channel == channel && count_on_channel(was, channel) > 2) {
        channel = unused_channel(was, channel);
    }
    editable_level edited = editing_begin(ed);
    if (edited.problem == NULL) {
        set_channel(&edited, from, channel);
        set_channel(&edited, to, channel);
    }
    if (editing_apply(ed, &edited)) {
        ed->channel = channel;
        notice_say(ed->with->notices, NOTICE_STATUS, "Both are on one channel: {1}.",
                   display_name_of_choice(channel_name(channel)).text);
    }
}
