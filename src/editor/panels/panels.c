#include "editor/panels/panels.h"

#include "editor/editing/edit_commands.h"
#include "editor/roles/role_form.h"
#include "editor/view/design_draw.h"
#include "editor/view/status_bar.h"
#include "game/input/labels.h"

/* Before scaling. A window of 853 by 480 shows them all. */
enum {
    TOOLBAR_HEIGHT = 28,
    INSPECTOR_WIDTH = 196,
    SWITCHES_HEIGHT = 3 * 21,
    MARGIN = 4,
    LEFT_PADDING = 2, /* above and below the palette */
    KEY_GAP = 5,
    BUTTON_GAP = 2,
    BUTTON_PADDING = 7,
    DIALOG_WIDTH = 340,
    DIALOG_HEIGHT = 118
};

editor_layout editor_layout_of(SDL_Rect game_area, int scale, bool is_editing, bool is_map)
{
    const widgets measure = {.scale = scale};
    editor_layout layout = {
        .status_bar = cut_bottom(&measure, &game_area, status_bar_height(game_area.w / scale))};
    if (is_editing) {
        layout.toolbar = cut_top(&measure, &game_area, TOOLBAR_HEIGHT);
        const int palette_height = game_area.h / scale - SWITCHES_HEIGHT - 2 * LEFT_PADDING;
        const int left_width =
            is_map ? ROLE_LIST_WIDTH : palette_width(palette_height) + 2 * MARGIN + 1;
        layout.palette = cut_left(&measure, &game_area, left_width);
        layout.inspector =
            cut_right(&measure, &game_area, is_map ? ROLE_FORM_WIDTH : INSPECTOR_WIDTH);
    }
    cut_top(&measure, &game_area, RULER_HEIGHT);
    cut_left(&measure, &game_area, RULER_WIDTH);
    layout.view =
        (SDL_Rect){game_area.x, game_area.y, int_max(game_area.w, 1), int_max(game_area.h, 1)};
    return layout;
}

bool panels_open(panels *p, const tool_context *with)
{
    *p = (panels){.inspector.rows = {.w = &p->widgets, .notices = with->notices},
                  .shows_guides = true,
                  .shows_playtest = true};
    return palette_open(&p->palette);
}

void panels_close(panels *p)
{
    inspector_reset(&p->inspector);
    palette_close(&p->palette);
}

/* Before scaling. */
static int button_width(const widgets *w, const command_button *b)
{
    const font_face face = {1, false};
    const char *label = b->label != NULL ? b->label : tr(command_describe(b->id)->label);
    const int key_width =
        b->shows_key ? KEY_GAP + font_width(w->list->font, face, label_of_key(b->id).text) : 0;
    return font_width(w->list->font, face, label) + key_width + 2 * BUTTON_PADDING;
}

static command_id tool_button_pass(widgets *w, SDL_Rect *area, command_id id, bool lit)
{
    const command_button b = {id, .shows_key = true, .lit = lit};
    const command_id clicked = command_button_pass(w, cut_left(w, area, button_width(w, &b)), &b);
    cut_left(w, area, BUTTON_GAP);
    return clicked;
}

static command_id tools_pass(widgets *w, const editing *ed, SDL_Rect *area)
{
    command_id clicked = COMMAND_NONE;
    if (ed->roles != NULL) {
        const map_click click = ed->roles->click;
        clicked = tool_button_pass(w, area, COMMAND_PLACE_SPAWN, click == CLICK_PLACES_SPAWN);
        clicked = command_either(
            tool_button_pass(w, area, COMMAND_PLACE_GOAL, click == CLICK_PLACES_GOAL), clicked);
        return command_either(tool_button_pass(w, area, COMMAND_SAVE_AS_LEVEL, false), clicked);
    }
    for (mouse_mode mode = 0; mode < MOUSE_MODE_COUNT; mode++) {
        clicked = command_either(
            tool_button_pass(w, area, mouse_mode_command(mode), mode == ed->mode), clicked);
    }
    return clicked;
}

/* Takes the keys off the buttons, from the first, until they all fit in a width. */
static void drop_keys_to_fit(const widgets *w, command_button *buttons, size_t count, int width)
{
    for (size_t i = 0; i < count; i++) {
        width -= button_width(w, &buttons[i]) + BUTTON_GAP;
    }
    for (size_t i = 0; i < count && width < 0; i++) {
        width += button_width(w, &buttons[i]);
        buttons[i].shows_key = false;
        width -= button_width(w, &buttons[i]);
    }
}

static command_id toolbar_pass(widgets *w, const editing *ed, SDL_Rect area)
{
    draw_fill(w->list, area, THEME_PANEL);
    draw_fill(w->list, cut_bottom(w, &area, 1), THEME_EDGE);
    area = padded(w, area, MARGIN, MARGIN);
    command_id clicked = tools_pass(w, ed, &area);
    command_button buttons[] = {
        {COMMAND_EDIT_UNDO, .shows_key = true},
        {COMMAND_EDIT_REDO, .shows_key = true},
        {COMMAND_PLAY_HERE, .shows_key = true, .label = tr_in("editor", "Play")},
        {COMMAND_PLAY_FROM_SPAWN, .shows_key = true},
        {COMMAND_DESIGN_VIEW, .shows_key = true, .label = tr("Close")}};
    drop_keys_to_fit(w, buttons, SDL_arraysize(buttons), area.w / w->scale);
    for (size_t i = SDL_arraysize(buttons); i-- > 0;) {
        command_button *b = &buttons[i];
        b->disabled = !edit_command_is_enabled(ed, b->id);
        if (button_width(w, b) * w->scale <= area.w) {
            const SDL_Rect place = cut_right(w, &area, button_width(w, b));
            clicked = command_either(command_button_pass(w, place, b), clicked);
            cut_right(w, &area, BUTTON_GAP);
        }
    }
    return clicked;
}

static command_id switch_row(form *f, command_id id, bool on)
{
    const command_info *info = command_describe(id);
    const tr_text label = tr_fill("{1}  {2}", tr(info->label), label_of_key(id).text);
    return form_switch(f, (form_label){label.text, tr(info->help)}, &on) ? id : COMMAND_NONE;
}

static command_id left_pass(panels *p, editing *ed, SDL_Rect area)
{
    widgets *w = &p->widgets;
    draw_fill(w->list, area, THEME_PANEL);
    draw_fill(w->list, cut_right(w, &area, 1), THEME_EDGE);
    area = padded(w, area, MARGIN, LEFT_PADDING);
    form switches = {w, .rest = padded(w, cut_bottom(w, &area, SWITCHES_HEIGHT), 2, 3)};
    if (ed->roles != NULL) {
        role_list_pass(&p->role_list, w, ed->roles, area);
    } else {
        palette_pass(&p->palette, w, ed, area);
    }
    const command_id first = ed->roles != NULL
                                 ? switch_row(&switches, COMMAND_TINT, ed->roles->shows_tint)
                                 : switch_row(&switches, COMMAND_TURN_TO_FIT, ed->turns_to_fit);
    const command_id guides = switch_row(&switches, COMMAND_GUIDES, p->shows_guides);
    const command_id playtest = switch_row(&switches, COMMAND_PLAYTEST, p->shows_playtest);
    return command_either(first, command_either(guides, playtest));
}

static command_id conflict_pass(widgets *w, SDL_Rect view)
{
    const SDL_Point size = {DIALOG_WIDTH * w->scale, DIALOG_HEIGHT * w->scale};
    const SDL_Rect area = {view.x + (view.w - size.x) / 2, view.y + (view.h - size.y) / 3, size.x,
                           size.y};
    w->reach = area;
    draw_rounded(w->list, padded(w, area, -2, -2), w->scale, THEME_ORANGE);
    draw_fill(w->list, area, THEME_PANEL);
    form f = {w, .rest = padded(w, area, 10, 6)};
    form_heading(&f, tr("The file was changed by another program"));
    form_note(
        &f,
        tr("You have unsaved edits here too. Choose which to go on with. The other is kept in a "
           "file of its own, beside the level."),
        THEME_TEXT);
    f.rest = cut_bottom(w, &f.rest, 23);
    const command_button answers[] = {{.id = COMMAND_KEEP_EDITS}, {.id = COMMAND_TAKE_FILE}};
    return form_buttons(&f, answers, 2);
}

command_id panels_pass(panels *p, editing *ed, const editor_layout *layout)
{
    widgets *w = &p->widgets;
    const bool has_conflict = document_get_status(ed->doc).has_conflict;
    w->scale = graphics_tool_scale(ed->with->graphics);
    widgets_enter(w, ed->with->graphics->list,
                  has_conflict ? (SDL_Rect){0} : ed->with->status->game_area);
    command_id clicked = toolbar_pass(w, ed, layout->toolbar);
    clicked = command_either(left_pass(p, ed, layout->palette), clicked);
    clicked = command_either(inspector_pass(&p->inspector, ed, layout->inspector), clicked);
    return has_conflict ? conflict_pass(w, layout->view) : clicked;
}

void panels_draw_pictures(panels *p, const editing *ed)
{
    if (ed->roles != NULL) {
        role_list_draw_pictures(&p->role_list, &p->widgets, ed->roles);
    } else {
        palette_draw_pictures(&p->palette, ed);
    }
}
