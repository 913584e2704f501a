#include "editor/view/status_bar.h"

#include "editor/editing/display_name.h"
#include "game/input/command_button.h"
#include "view/object_art.h"

/* Before scaling. */
enum {
    BUTTON_WIDTH = 64,
    GAP = 8,
    ONE_LINE_HEIGHT = FONT_LINE_HEIGHT + 6,
    NARROWEST_ONE_LINE = 1060
};

int status_bar_height(int width)
{
    return ONE_LINE_HEIGHT + (width < NARROWEST_ONE_LINE ? FONT_LINE_HEIGHT : 0);
}

static tr_text describe_file(const status_bar *bar)
{
    const path_list *files = &bar->shown->files;
    const char *name = files->count > 0 ? path_name(files->paths[0]) : tr("New level");
    if (bar->document.origin == ORIGIN_SHIPPED) {
        return tr_format(bar->document.is_modified ? "{1} · unsaved; Save makes your own copy"
                                                   : "{1} · Save makes your own copy",
                         name);
    }
    return bar->document.is_modified ? tr_format("{1} · unsaved", name) : tr_fill("{1}", name);
}

static tr_text describe_entity(const level *shown, int32_t index)
{
    const cy_entity *entity = &shown->entities[index].definition;
    const number_text number = number_of_integer(index + 1);
    const display_name kind = display_name_of_kind(
        shown->entities[index].text != NULL ? SIGN_TYPE : object_type_of(entity->kind)->name);
    const bool has_channel = object_art_of(entity->kind)->has_channel;
    if (!has_channel && entity->kind != CY_ENTITY_PICKUP) {
        return tr_format("entity {1}: {2}", number.text, kind.text);
    }
    const char *detail = has_channel ? channel_name(entity->channel) : ability_name(entity->grants);
    return tr_format("entity {1}: {2} ({3})", number.text, kind.text,
                     display_name_of_choice(detail).text);
}

static tr_text with_phrase(const char *line, const char *phrase)
{
    return tr_fill("{1}    {2}", line, phrase);
}

static tr_text describe_cell(const status_bar *bar)
{
    const level *shown = bar->shown;
    const SDL_Point cell = *bar->cell;
    const char symbol[] = {'"', world_cell_type(shown->world, cell.x, cell.y)->symbol, '"', '\0'};
    tr_text line = tr_format("column {1}, row {2}", number_of_integer(cell.x).text,
                             number_of_integer(cell.y).text);
    line = with_phrase(line.text, symbol);
    if (shown->row_lines != NULL) {
        const number_text number = number_of_integer(shown->row_lines[cell.y]);
        line = with_phrase(line.text, tr_format("line {1} of the file", number.text).text);
    }
    if (bar->entity != NO_ENTITY) {
        line = with_phrase(line.text, describe_entity(shown, bar->entity).text);
    }
    return line;
}

void status_bar_draw(widgets *w, SDL_Rect area, const status_bar *bar)
{
    const bool has_two_lines = area.h > ONE_LINE_HEIGHT * w->scale;
    const tr_text subject = bar->cell != NULL ? describe_cell(bar) : describe_file(bar);
    draw_fill(w->list, area, THEME_PANEL);
    draw_fill(w->list, cut_top(w, &area, 1), THEME_EDGE);
    if (bar->offers_editing) {
        const command_button edit = {COMMAND_PLAY_HERE, .shows_key = true, .lit = true,
                                     .label = tr("Edit")};
        command_button_pass(w, padded(w, cut_right(w, &area, BUTTON_WIDTH), 1, 1), &edit);
    }
    area = padded(w, area, GAP, 2);
    const text_style bold = widgets_bold(w, THEME_YELLOW, ALIGN_LEFT);
    if (has_two_lines) {
        draw_label(w->list, cut_top(w, &area, FONT_LINE_HEIGHT), bold, subject.text);
    } else {
        draw_label(w->list, area, bold, subject.text);
        cut_left(w, &area, font_width(w->list->font, bold.face, subject.text) / w->scale + 2 * GAP);
        area.w = int_max(area.w, 0);
    }
    draw_label(w->list, area, widgets_style(w, THEME_DIM, has_two_lines ? ALIGN_LEFT : ALIGN_RIGHT),
               bar->advice);
}
