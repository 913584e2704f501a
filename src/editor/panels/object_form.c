#include "editor/panels/object_form.h"

#include "content/import/role_properties.h"
#include "editor/editing/display_name.h"
#include "editor/edits/region.h"

enum {
    SIGN_LINES = 5,
    FARTHEST = WORLD_MAX_SIDE * CY_ONE + ENTITY_MAX_OVERHANG
};

static bool path_row(form *f, editing *ed, form_label label, field_value *value)
{
    const tr_text text = value->path_count > 0
                             ? tr_format("Clear {1}", number_of_integer(value->path_count).text)
                             : tr_format("Clear");
    SDL_Rect area = form_row(f, label);
    const command_button draw = {COMMAND_PATH, .shows_key = true, .lit = ed->mode == MOUSE_PATH,
                                 .label = tr("Draw")};
    if (command_button_pass(f->w, cut_left(f->w, &area, area.w / f->w->scale / 2), &draw) !=
        COMMAND_NONE) {
        ed->mode = draw.lit ? MOUSE_SELECT : MOUSE_PATH;
    }
    cut_left(f->w, &area, 2);
    const button clear = {text.text, .hint = tr("Remove every stop."),
                          .disabled = value->path_count == 0};
    const bool cleared = widget_button(f->w, area, clear);
    value->path_count = cleared ? 0 : value->path_count;
    return cleared;
}

static bool axis_row(form *f, const object_field *field, const char *key, cy_fixed *value)
{
    const display_name name = display_name_of_field(key);
    return form_number(f, (form_label){name.text, display_help(field->help)}, value, field->min,
                       field->max);
}

static bool field_rows(form *f, editing *ed, const object_field *field, field_value *value)
{
    const display_name name = display_name_of_field(field->key);
    const form_label label = {name.text, display_help(field->help)};
    bool changed = false;
    switch (field->type) {
    case FIELD_NUMBER:
        return form_number(f, label, &value->number, field->min, field->max);
    case FIELD_BOOL:
        return form_switch(f, label, &value->on);
    case FIELD_CHOICE:
        return form_choice(f, label, field->choices, &value->choice);
    case FIELD_PATH:
        return path_row(f, ed, label, value);
    case FIELD_VECTOR:
        changed = axis_row(f, field, axis_keys_of(field).x, &value->vector.x);
        changed |= axis_row(f, field, axis_keys_of(field).y, &value->vector.y);
        break;
    }
    return changed;
}

/* Returns how far it is to move, which takes its path along. */
static cy_vec position_rows(form *f, cy_vec position)
{
    const char *help = tr("Of its top-left corner, in tiles. With Shift, a step is a quarter.");
    cy_vec moved = position;
    form_number(f, (form_label){"X", help}, &moved.x, -ENTITY_MAX_OVERHANG, FARTHEST);
    form_number(f, (form_label){"Y", help}, &moved.y, -ENTITY_MAX_OVERHANG, FARTHEST);
    return (cy_vec){moved.x - position.x, moved.y - position.y};
}

static bool size_rows(form *f, cy_entity *entity)
{
    const char *help = tr("In tiles. Its corners can be dragged too.");
    const cy_fixed limit = object_type_of(entity->kind)->max_size;
    const cy_fixed most = limit != 0 ? limit : FARTHEST;
    bool changed =
        form_number(f, (form_label){tr("Width"), help}, &entity->size.x, ENTITY_MIN_SIZE, most);
    changed |=
        form_number(f, (form_label){tr("Height"), help}, &entity->size.y, ENTITY_MIN_SIZE, most);
    return changed;
}

void object_form_pass(form *f, editing *ed, level_entity entity)
{
    const palette_item item = palette_item_at(palette_index_of_entity(&entity));
    const object_type *type = object_type_of(entity.definition.kind);
    form_heading(f, display_name_of_kind(item.name).text);
    form_note(f, item.help, THEME_FAINT);
    bool changed =
        entity.text != NULL &&
        form_text(f, (form_label){tr("Text"), tr("Click to type. Shift+Enter breaks the line.")},
                  &entity.text, SIGN_LINES);
    for (int32_t i = 0; i < type->field_count; i++) {
        field_value value = object_field_get(&type->fields[i], &entity.definition);
        changed |= field_rows(f, ed, &type->fields[i], &value);
        object_field_set(&type->fields[i], &entity.definition, value);
    }
    const cy_vec moved = position_rows(f, entity.definition.position);
    changed |= size_rows(f, &entity.definition);
    if (changed) {
        editing_replace_selected(ed, &entity);
    } else if (moved.x != 0 || moved.y != 0) {
        editable_level edited = editing_begin(ed);
        region_move_entity(&edited, ed->selected.entity, moved);
        editing_apply(ed, &edited);
    }
}
