#include "editor/roles/role_edits.h"

#include <string.h>

#include "editor/editing/palette_items.h"
#include "editor/roles/role_style.h"

static void report_refusal(const map_roles *roles, diagnostics *report)
{
    const diagnostic *why = diagnostics_worst(report);
    notices *queue = roles->with->notices;
    if (why == NULL) {
        notice_warn(queue, NOTICE_STATUS, "Not changed: out of memory.");
    } else {
        notice_warn(queue, NOTICE_STATUS,
                    why->line > 0 ? "Not changed: {1}.\n{2}, line {3}" : "Not changed: {1}.\n{2}",
                    why->cause, path_name(why->file), number_of_integer(why->line).text);
    }
}

static bool begin_edit(map_roles *roles)
{
    diagnostics report = {0};
    const bool may_edit = sidecar_file_read(&roles->file, &report);
    if (!may_edit) {
        report_refusal(roles, &report);
    }
    diagnostics_free(&report);
    return may_edit;
}

/* Takes over the text. */
static bool finish_edit(map_roles *roles, text_buffer text)
{
    diagnostics report = {0};
    const bool is_changed = sidecar_file_change(&roles->file, &text, &report);
    if (!is_changed) {
        report_refusal(roles, &report);
    }
    diagnostics_free(&report);
    text_buffer_free(&text);
    return is_changed;
}

static bool write_choice(map_roles *roles, const sidecar_choice *choice)
{
    return begin_edit(roles) && finish_edit(roles, sidecar_with_choice(&roles->file.text, choice));
}

sidecar_value role_edit_value_of(const role_property *which, const level_entity *entity)
{
    const object_field *field = which->field;
    if (field == NULL) {
        return (sidecar_value){which->key, VALUE_TEXT, .text = entity->text};
    }
    const cy_entity *definition = &entity->definition;
    field_value value = object_field_get(field, definition);
    switch (field->type) {
    case FIELD_BOOL:
        return (sidecar_value){which->key, VALUE_FLAG, .flag = value.on};
    case FIELD_CHOICE:
        return (sidecar_value){which->key, VALUE_TEXT, .text = field->choices[value.choice]};
    case FIELD_NUMBER:
        return (sidecar_value){which->key, VALUE_NUMBER, .number = value.number};
    case FIELD_PATH:
        if (value.path_count > 0) {
            value.vector = (cy_vec){value.path[0].x - definition->position.x,
                                    value.path[0].y - definition->position.y};
        }
        break;
    case FIELD_VECTOR:
        break;
    }
    return (sidecar_value){which->key, VALUE_NUMBER,
                           .number = which->is_y ? value.vector.y : value.vector.x};
}

/* As the palette would place it. */
static level_entity default_entity(role kind)
{
    const level_entity of_kind = {{.kind = role_entity_kind(kind)}, kind == ROLE_SIGN ? "" : NULL};
    return palette_item_at(palette_index_of_entity(&of_kind)).object;
}

/* What the role cannot do without, unless the map gives any of that. */
static void add_required_values(sidecar_choice *choice, const role_properties *known,
                                const map_part *part)
{
    const level_entity usual = default_entity(choice->role);
    for (int32_t i = 0; i < known->count; i++) {
        const role_property *which = &known->list[i];
        if (which->field != NULL && !which->field->required) {
            continue;
        }
        if (map_part_has_property(part, which->key)) {
            choice->value_count = 0;
            return;
        }
        choice->values[choice->value_count++] = role_edit_value_of(which, &usual);
    }
}

/* Whether making it solid, with no more said, would take the guessed ground away. */
static bool would_replace_ground(const map_parts *parts, const map_part *chosen)
{
    if (chosen->section != SIDECAR_LAYERS) {
        return parts->is_ground_fullest_layer;
    }
    for (const map_part *part = parts->list; part < parts->list + parts->count; part++) {
        if (part != chosen && part->section == SIDECAR_LAYERS && part->has_guessed_ground) {
            return true;
        }
    }
    return false;
}

void role_edit_choose(map_roles *roles, const map_part *part, role kind)
{
    if (kind == part->chosen) {
        return;
    }
    const role_properties known = role_list_properties(kind);
    sidecar_choice choice = {part->section, part->key, kind, .value_count = 0};
    if (role_is_entity(kind)) {
        add_required_values(&choice, &known, part);
    } else if (kind == CY_CELL_SOLID && would_replace_ground(&roles->parts, part)) {
        choice.values[choice.value_count++] =
            (sidecar_value){SIDECAR_KEEP_GUESS_KEY, VALUE_FLAG, .flag = true};
    }
    if (write_choice(roles, &choice)) {
        notice_say(roles->with->notices, NOTICE_STATUS, "\"{1}\" → {2}. Saved in {3}", part->name,
                   kind != ROLE_NONE ? role_label(kind).text : tr("the guess"),
                   path_name(roles->file.path));
    }
}

static bool values_differ(sidecar_value a, sidecar_value b)
{
    return a.type == VALUE_TEXT ? strcmp(a.text, b.text) != 0
                                : a.number != b.number || a.flag != b.flag;
}

void role_edit_set_value(map_roles *roles, const map_part *part, sidecar_value value)
{
    const role_properties known = role_list_properties(part->role);
    const level_entity plain = {entity_default(role_entity_kind(part->role)), ""};
    /* A new entry hides the wider one that gave the role, and so must repeat its values. */
    const bool hides_entry = part->chosen == ROLE_NONE && part->origin == ROLE_BY_SIDECAR;
    sidecar_choice choice = {part->section, part->key, part->role, {value}, 1};
    for (int32_t i = 0; hides_entry && i < known.count; i++) {
        const role_property *which = &known.list[i];
        const sidecar_value kept = role_edit_value_of(which, part->entity);
        if (strcmp(kept.key, value.key) != 0 &&
            values_differ(kept, role_edit_value_of(which, &plain))) {
            choice.values[choice.value_count++] = kept;
        }
    }
    write_choice(roles, &choice);
}

void role_edit_place(map_roles *roles, const SDL_Point *cell)
{
    const tool_context *with = roles->with;
    const bool is_spawn = roles->click == CLICK_PLACES_SPAWN;
    roles->click = CLICK_SELECTS;
    if (cell != NULL && level_list_room(with->levels, session_path(with->session)) != NULL) {
        notice_warn(with->notices, NOTICE_STATUS,
                    "Not placed: the other rooms share the sidecar. Name this room there, as "
                    "\"room\", and open the map without --room.");
        return;
    }
    if (!begin_edit(roles)) {
        return;
    }
    const cy_vec place = cell != NULL ? (cy_vec){cell->x, cell->y} : (cy_vec){0, 0};
    const cy_vec feet = level_feet_in_cell(place.x, place.y);
    const text_buffer *text = &roles->file.text;
    if (finish_edit(roles, is_spawn ? sidecar_with_spawn(text, cell != NULL ? &feet : NULL)
                                    : sidecar_with_goal(text, cell != NULL ? &place : NULL))) {
        const char *placed = is_spawn ? TR_MARK("Placed the spawn. Saved in {1}")
                                      : TR_MARK("Placed the goal. Saved in {1}");
        const char *removed = is_spawn ? TR_MARK("Removed the spawn. Saved in {1}")
                                       : TR_MARK("Removed the goal. Saved in {1}");
        notice_say(with->notices, NOTICE_STATUS, cell != NULL ? placed : removed,
                   path_name(roles->file.path));
    }
}

void role_edit_move_in_history(map_roles *roles, history_direction direction)
{
    if (!history_can_move(&roles->file.history, direction) || !begin_edit(roles)) {
        return;
    }
    diagnostics report = {0};
    if (sidecar_file_move(&roles->file, direction, &report)) {
        notices_clear(roles->with->notices, NOTICE_STATUS); /* it may tell of the step undone */
    } else {
        report_refusal(roles, &report);
    }
    diagnostics_free(&report);
}
