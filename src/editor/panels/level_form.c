#include "editor/panels/level_form.h"

enum {
    LONG_STEP = 10 /* cells, with Shift */
};

/* Every move besides running and jumping that needs no cell of its own. Its key is 0 for off. */
static const struct {
    const char *label;
    tuning_key key;
    double if_off_by_default; /* its value when on */
} moves[] = {
    {TR_MARK("Dash"), TUNE_DASH_COUNT, 0},
    {TR_MARK("Air jump"), TUNE_JUMP_AIR_JUMPS, 1},
    {TR_MARK("Wall slide"), TUNE_WALL_SLIDE_SPEED, 0},
    {TR_MARK("Wall jump"), TUNE_WALL_JUMP_SPEED, 0},
    {TR_MARK("Wall climb"), TUNE_WALL_CLIMB_SPEED, 0},
    {TR_MARK("Ledge grab"), TUNE_LEDGE_GRAB_REACH, 0.4},
    {TR_MARK("Crouch"), TUNE_CROUCH_HEIGHT, 0},
};

static void turn_off(editable_level *e, tuning_key key)
{
    e->tuning.has[key] = true;
    e->tuning.value[key] = 0;
    e->needs[key] = false;
}

/* The level names a value only if it must, so that the player's own feel stays in force. */
static void turn_on(editable_level *e, size_t move, const cy_tuning *base)
{
    const tuning_key key = moves[move].key;
    cy_tuning usual;
    tuning_load_preset(&usual, "default");
    e->tuning.has[key] = base->value[key] == 0 || usual.value[key] == 0;
    e->tuning.value[key] =
        usual.value[key] != 0 ? usual.value[key] : fixed_from_double(moves[move].if_off_by_default);
}

static void set_only_run_and_jump(editing *ed, bool is_only, const cy_tuning *base)
{
    editable_level edited = editing_begin(ed);
    for (size_t i = 0; i < SDL_arraysize(moves); i++) {
        if (is_only) {
            turn_off(&edited, moves[i].key);
        } else if (moves[i].if_off_by_default == 0) {
            turn_on(&edited, i, base);
        } else {
            edited.tuning.has[moves[i].key] = false;
        }
    }
    editing_apply(ed, &edited);
}

static void moves_pass(form *f, editing *ed)
{
    const cy_tuning base = session_tuning_layers(ed->with->session)->base;
    cy_tuning tuning = base;
    tuning_apply_overrides(&tuning, &document_level(ed->doc)->tuning);
    bool is_only = true;
    for (size_t i = 0; i < SDL_arraysize(moves); i++) {
        is_only &= tuning.value[moves[i].key] == 0;
    }
    form_heading(f, tr("Moves"));
    if (form_switch(f, (form_label){tr("Run and jump only"), tr("Switch off all the moves below.")},
                    &is_only)) {
        set_only_run_and_jump(ed, is_only, &base);
    }
    const int indent = cut_left(f->w, &f->rest, 8).w;
    for (size_t i = 0; i < SDL_arraysize(moves); i++) {
        bool on = tuning.value[moves[i].key] != 0;
        if (form_switch(f, (form_label){tr(moves[i].label), NULL}, &on)) {
            editable_level edited = editing_begin(ed);
            if (on) {
                turn_on(&edited, i, &base);
            } else {
                turn_off(&edited, moves[i].key);
            }
            editing_apply(ed, &edited);
        }
    }
    f->rest.x -= indent;
    f->rest.w += indent;
}

static int edge_buttons(form *f, SDL_Rect area, const char *name)
{
    const int step = form_step_buttons(f, &area, "−", "+");
    draw_label(f->w->list, area, widgets_style(f->w, THEME_TEXT, ALIGN_CENTRE), name);
    return step * (f->w->fine_key ? LONG_STEP : 1);
}

/* A row for two opposite edges. */
static void edges_row(form *f, const char *first_name, int32_t *first, const char *second_name,
                      int32_t *second)
{
    SDL_Rect area = form_wide_row(
        f, tr("Crop or grow at this edge, by ten with Shift. Edges can be dragged too."));
    *first = edge_buttons(f, cut_left(f->w, &area, area.w / f->w->scale / 2 - 4), first_name);
    cut_left(f->w, &area, 8);
    *second = edge_buttons(f, area, second_name);
}

static void size_pass(form *f, editing *ed)
{
    const editable_level *e = document_level(ed->doc);
    form_heading(f, tr_format("Size: {1} × {2}", number_of_integer(e->width).text,
                              number_of_integer(e->height).text)
                        .text);
    level_margins added = {0};
    edges_row(f, tr_in("edge", "Left"), &added.left, tr_in("edge", "Right"), &added.right);
    edges_row(f, tr_in("edge", "Top"), &added.top, tr_in("edge", "Bottom"), &added.bottom);
    if (added.left != 0 || added.right != 0 || added.top != 0 || added.bottom != 0) {
        editing_resize(ed, added);
    }
}

void level_form_pass(form *f, editing *ed)
{
    const char *name = document_level(ed->doc)->name;
    int32_t theme = (int32_t)document_level(ed->doc)->theme;
    form_heading(f, tr("Level"));
    bool changed = form_text(f, (form_label){tr("Name"), tr("Click to type.")}, &name, 1);
    changed |= form_choice(f, (form_label){tr("Theme"), NULL}, level_theme_names, &theme);
    if (changed) {
        editable_level edited = editing_begin(ed);
        editable_level_set_name(&edited, name);
        edited.theme = (level_theme)theme;
        editing_apply(ed, &edited);
    }
    size_pass(f, ed);
    moves_pass(f, ed);
}
