#include "editor/roles/role_form.h"

#include "editor/roles/part_summary.h"
#include "editor/roles/role_edits.h"
#include "editor/roles/role_style.h"
#include "game/input/labels.h"

enum {
    COLUMNS = 3,
    SHAPE_COLUMNS = 2, /* their names are longer */
    SIGN_LINES = 3,
    FARTHEST_MOVE = 256 * CY_ONE,
    BUTTON_GAP = 2, /* before scaling, as is the next */
    FAMILY_GAP = 5
};

static void role_button_pass(widgets *w, map_roles *roles, role kind, SDL_Rect area)
{
    const map_part *part = map_roles_selection(roles);
    const display_name name = role_label(kind);
    const bool is_clicked = widget_button(
        w, area, (button){name.text, .hint = role_help(kind), .lit = kind == part->chosen});
    if (kind != part->chosen) {
        SDL_Rect inside = padded(w, area, 0, 1);
        draw_fill(w->list, cut_left(w, &inside, 2), role_colour(kind));
    }
    if (kind != part->chosen && (kind == part->role || kind == part->suggestion)) {
        draw_frame(w->list, area, w->scale, kind == part->role ? THEME_TEXT : THEME_ORANGE);
    }
    if (is_clicked) {
        role_edit_choose(roles, part, kind);
    }
}

static void family_pass(form *f, map_roles *roles, role_family family, int columns)
{
    const int width = (f->rest.w / f->w->scale - (columns - 1) * BUTTON_GAP) / columns;
    SDL_Rect row = {0};
    cut_top(f->w, &f->rest, FAMILY_GAP);
    for (int i = 0, placed = 0; i < ROLE_COUNT; i++) {
        const role kind = (role)((i + 1) % ROLE_COUNT); /* the empty cell goes last */
        if (role_family_of(kind) == family) {
            row = placed++ % columns == 0 ? form_wide_row(f, NULL) : row;
            role_button_pass(f->w, roles, kind, cut_left(f->w, &row, width));
            cut_left(f->w, &row, BUTTON_GAP);
        }
    }
}

static void choices_pass(form *f, map_roles *roles, const map_part *part)
{
    for (role_family family = 0; family < FAMILY_SHAPE; family++) {
        family_pass(f, roles, family, COLUMNS);
    }
    cut_top(f->w, &f->rest, FAMILY_GAP);
    SDL_Rect row = form_wide_row(f, NULL);
    const button shapes = {tr(roles->shows_shapes ? "▼ Shapes" : "▶ Shapes"),
                           .hint = tr("Spikes and slopes that face one way.")};
    if (widget_button(f->w, cut_left(f->w, &row, (row.w / f->w->scale - 2 * BUTTON_GAP) / COLUMNS),
                      shapes)) {
        roles->shows_shapes = !roles->shows_shapes;
    }
    cut_left(f->w, &row, BUTTON_GAP);
    const key_label key = label_of_key(COMMAND_DELETE);
    if (widget_button(f->w, row,
                      (button){tr("Back to the guess"), key.text,
                               tr("Take this choice out of the sidecar."),
                               .disabled = part->chosen == ROLE_NONE})) {
        role_edit_choose(roles, part, ROLE_NONE);
    }
    if (roles->shows_shapes) {
        family_pass(f, roles, FAMILY_SHAPE, SHAPE_COLUMNS);
    }
}

static bool choice_row(form *f, form_label label, const object_field *field, sidecar_value *value)
{
    int32_t choice = names_find(field->choices, value->text);
    const bool is_changed = form_choice(f, label, field->choices, &choice);
    value->text = field->choices[choice];
    return is_changed;
}

static bool value_row(form *f, const role_property *which, sidecar_value *value)
{
    const object_field *field = which->field;
    const display_name name = display_name_of_field(which->key);
    if (field == NULL) {
        return form_text(f,
                         (form_label){name.text, tr("Click to type. Shift+Enter breaks the line.")},
                         &value->text, SIGN_LINES);
    }
    const form_label label = {name.text, display_help(field->help)};
    switch (field->type) {
    case FIELD_BOOL:
        return form_switch(f, label, &value->flag);
    case FIELD_CHOICE:
        return choice_row(f, label, field, value);
    case FIELD_PATH:
        return form_number(f, (form_label){name.text, tr("How far it travels, in tiles.")},
                           &value->number, -FARTHEST_MOVE, FARTHEST_MOVE);
    case FIELD_NUMBER:
    case FIELD_VECTOR:
        break;
    }
    return form_number(f, label, &value->number, field->min, field->max);
}

static void values_pass(form *f, map_roles *roles, const map_part *part)
{
    /* Setting a value gives the whole part the role, which only some of a mixed one has. */
    if (part->entity == NULL || (part->is_mixed && part->chosen != part->role)) {
        return;
    }
    const role_properties known = role_list_properties(part->role);
    if (known.count > 0) {
        form_heading(f, part->count > 1 ? tr("Values for them all") : tr("Values"));
    }
    for (int32_t i = 0; i < known.count; i++) {
        const role_property *which = &known.list[i];
        sidecar_value value = role_edit_value_of(which, part->entity);
        const bool is_drawn_in_map = which->field != NULL && which->field->type == FIELD_PATH &&
                                     map_part_has_property(part, which->field->key);
        if (!is_drawn_in_map && value_row(f, which, &value)) {
            role_edit_set_value(roles, part, value);
        }
    }
}

static void placing_pass(form *f, map_roles *roles)
{
    const bool is_spawn = roles->click == CLICK_PLACES_SPAWN;
    form_heading(f, is_spawn ? tr("Place the spawn") : tr("Place the goal"));
    form_note(
        f,
        is_spawn
            ? tr("Click the cell where the player is to stand. It replaces the map's own spawn.")
            : tr("Click the cell that ends the level. A goal in the map itself stays one until "
                 "you give it another role."),
        THEME_DIM);
    const bool is_placed = is_spawn ? roles->parts.has_placed_spawn : roles->parts.has_placed_goal;
    if (widget_button(f->w, form_wide_row(f, NULL),
                      (button){tr("Remove the placed one"), .disabled = !is_placed})) {
        role_edit_place(roles, NULL);
    }
}

static void overview_pass(form *f)
{
    form_heading(f, tr("What is what in this map"));
    form_note(
        f,
        tr("Select a layer, tile or object, in the list or in the level, and choose its role. "
           "Your choices go in a file beside the map, which is itself never changed."),
        THEME_DIM);
    form_heading(f, tr("Colours"));
    static const role tinted[] = {CY_CELL_SOLID, CY_CELL_ONE_WAY, ROLE_HAZARD, CY_CELL_LADDER,
                                  CY_CELL_COIN};
    for (size_t i = 0; i < SDL_arraysize(tinted); i++) {
        SDL_Rect row = cut_top(f->w, &f->rest, FONT_LINE_HEIGHT);
        draw_fill(f->w->list, padded(f->w, cut_left(f->w, &row, FONT_LINE_HEIGHT), 3, 3),
                  role_colour(tinted[i]));
        draw_label(f->w->list, padded(f->w, row, 3, 0), widgets_style(f->w, THEME_DIM, ALIGN_LEFT),
                   tinted[i] == CY_CELL_COIN ? tr("Item or goal") : role_label(tinted[i]).text);
    }
}

void role_form_pass(form *f, map_roles *roles)
{
    const map_part *part = map_roles_selection(roles);
    if (roles->problem[0] != '\0') {
        form_heading(f, tr("The map cannot be read now"));
        form_note(f, roles->problem, THEME_RED);
    } else if (roles->click != CLICK_SELECTS) {
        placing_pass(f, roles);
    } else if (part == NULL) {
        overview_pass(f);
    } else {
        part_summary_pass(f, part);
        choices_pass(f, roles, part);
        if (part->chosen != ROLE_NONE && !part->is_choice_used) {
            form_note(
                f,
                tr("▲ Nothing takes this role: each thing in it has one of its own, or is one of "
                   "LDtk's auto tiles."),
                THEME_YELLOW);
        }
        values_pass(f, roles, part);
    }
}
