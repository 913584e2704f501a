#include "editor/view/status_bar.h"

#include "game/input/command_button.h"
#include "view/object_art.h"

enum {
    BUTTON_WIDTH = 64, /* before scaling, as is the next */
    GAP = 8
};

static void describe_file(const status_bar *bar, char *text, size_t size)
{
    const path_list *files = &bar->shown->files;
    const char *state = bar->document.is_modified ? " · unsaved" : "";
    if (bar->document.origin == ORIGIN_SHIPPED) {
        state = bar->document.is_modified ? " · unsaved; Save makes your own copy"
                                          : " · Save makes your own copy";
    }
    SDL_snprintf(text, size, "%s%s", files->count > 0 ? path_name(files->paths[0]) : "New level",
                 state);
}

static void describe_cell(const status_bar *bar, char *text, size_t size)
{
    const level *shown = bar->shown;
    const SDL_Point cell = *bar->cell;
    char line[48] = "";
    char entity[64] = "";
    if (shown->row_lines != NULL) {
        SDL_snprintf(line, sizeof line, "    line %d of the file", shown->row_lines[cell.y]);
    }
    if (bar->entity != NO_ENTITY) {
        SDL_snprintf(entity, sizeof entity, "    entity %d: %s", bar->entity + 1,
                     shown->entities[bar->entity].text != NULL
                         ? SIGN_TYPE
                         : object_label_of(&shown->world->entities[bar->entity]).text);
    }
    SDL_snprintf(text, size, "column %d, row %d    \"%c\"%s%s", cell.x, cell.y,
                 world_cell_type(shown->world, cell.x, cell.y)->symbol, line, entity);
}

void status_bar_draw(widgets *w, SDL_Rect area, const status_bar *bar)
{
    char text[400];
    (bar->cell != NULL ? describe_cell : describe_file)(bar, text, sizeof text);
    draw_fill(w->list, area, THEME_PANEL);
    draw_fill(w->list, cut_top(w, &area, 1), THEME_EDGE);
    if (bar->offers_editing) {
        const command_button edit = {COMMAND_PLAY_HERE, .shows_key = true, .lit = true,
                                     .label = "Edit"};
        command_button_pass(w, padded(w, cut_right(w, &area, BUTTON_WIDTH), 1, 1), &edit);
    }
    area = padded(w, area, GAP, 0);
    const text_style bold = widgets_bold(w, THEME_YELLOW, ALIGN_LEFT);
    draw_label(w->list, area, bold, text);
    cut_left(w, &area, font_width(w->list->font, bold.face, text) / w->scale + 2 * GAP);
    area.w = int_max(area.w, 0);
    draw_label(w->list, area, widgets_style(w, THEME_DIM, ALIGN_RIGHT), bar->advice);
}
