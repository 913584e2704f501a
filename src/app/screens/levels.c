/* Level select: a list of the campaign, the playground and the user's own, and a card for one. */
#include "app/app.h"
#include "app/ui/key_caps.h"
#include "app/ui/look.h"
#include "app/ui/minimap.h"

enum {
    VISIBLE_ROWS = 13,
    LIST_WIDTH = 200,
    NUMBER_WIDTH = 22,
    MAP_HEIGHT = 150,
    LINE = 18
};

static const SDL_Rect dialog = {16, 12, 608, 314};

/* The last row, after the levels, goes back. */
static void enter(app *a, menu *m)
{
    shelf_open(a);
    *m = look_dialog_menu(dialog, a->shelf.count + 1);
    m->top_row.w = LIST_WIDTH;
    m->visible = VISIBLE_ROWS;
    const int32_t playing =
        a->session.run != NULL ? catalogue_find(&a->catalogue, session_path(&a->session)) : -1;
    menu_select(m, playing >= 0 ? playing
                                : catalogue_next_unfinished(&a->catalogue, &a->profile.progress));
}

static void leave(app *a)
{
    shelf_close(&a->shelf);
}

static void act(app *a, menu *m, menu_input input)
{
    if (menu_leaves(input.command) ||
        (menu_chooses(input.command) && m->selected == a->shelf.count)) {
        app_pop(a);
    } else if (menu_chooses(input.command)) {
        play_file(a, a->catalogue.files.paths[m->selected]);
    } else if (input.command == MENU_LEFT || input.command == MENU_RIGHT) {
        menu_select(m, m->selected + (input.command == MENU_LEFT ? -m->visible : m->visible));
    }
}

static void update(app *a, double seconds)
{
    (void)seconds;
    if (app_menu(a)->selected < a->shelf.count) {
        shelf_preview(a, app_menu(a)->selected);
    }
}

static void draw_entry(app *a, const menu *m, int row)
{
    graphics *g = &a->graphics;
    const level_summary *summary = shelf_summary(a, row);
    const level_source source = catalogue_source(&a->catalogue, row);
    const bool selected = row == m->selected;
    const SDL_Color colour = look_row(g->list, m, row, ALIGN_LEFT, "");
    const SDL_Rect inside = look_row_inside(m, row);
    const int icon_top = inside.y + (inside.h - ICON_PIXELS) / 2;

    if (source == SOURCE_CAMPAIGN) {
        draw_text(g->list, inside.x + NUMBER_WIDTH - 7, inside.y + 2,
                  look_text(selected ? colour : LOOK_DIM, ALIGN_RIGHT),
                  text_of_count(row + 1).text);
    } else {
        graphics_icon(g, source == SOURCE_USER ? ICON_PAW : ICON_FLAG, inside.x + 3, icon_top);
    }
    const SDL_Rect name = {inside.x + NUMBER_WIDTH, inside.y,
                           inside.w - NUMBER_WIDTH - ICON_PIXELS - 3, inside.h};
    const SDL_Color resting = summary->problem[0] != '\0' ? LOOK_DIM : colour;
    draw_label(g->list, name,
               selected ? look_bold(colour, ALIGN_LEFT) : look_text(resting, ALIGN_LEFT),
               summary->name);
    if (summary->finished) {
        const bool every_coin = summary->coin_count > 0 && summary->coins == summary->coin_count;
        graphics_icon(g, every_coin ? ICON_STAR : ICON_TICK, inside.x + inside.w - ICON_PIXELS,
                      icon_top);
    }
}

static void draw_entries(app *a, const menu *m)
{
    draw_list *list = a->graphics.list;
    for (int row = m->first; row < int_min(m->first + m->visible, m->count); row++) {
        if (row < a->shelf.count) {
            draw_entry(a, m, row);
        } else {
            look_row(list, m, row, ALIGN_LEFT, "Back");
        }
    }
    if (m->count > m->visible) {
        const SDL_Rect rows = menu_area(m);
        const SDL_Rect track = {rows.x + rows.w + 4, rows.y, 3, rows.h};
        const int thumb = int_max(track.h * m->visible / m->count, 8);
        const int top = track.y + (track.h - thumb) * m->first / (m->count - m->visible);
        draw_fill(list, track, LOOK_INK);
        draw_fill(list, (SDL_Rect){track.x, top, track.w, thumb}, LOOK_EDGE);
    }
}

static void draw_fact(graphics *g, SDL_Rect *line, scene_icon icon, const char *name,
                      const char *value)
{
    const SDL_Rect text = {line->x + ICON_PIXELS + 6, line->y, line->w - ICON_PIXELS - 6, line->h};
    graphics_icon(g, icon, line->x, line->y + 2);
    draw_label(g->list, text, look_text(LOOK_DIM, ALIGN_LEFT), name);
    draw_label(g->list, text, look_bold(LOOK_TEXT, ALIGN_RIGHT), value);
    line->y += LINE;
}

static void draw_card(app *a, SDL_Rect card, int row)
{
    graphics *g = &a->graphics;
    const level_summary *summary = shelf_summary(a, row);
    const SDL_Rect map = {card.x, card.y, card.w, MAP_HEIGHT};
    SDL_Rect line = {card.x + 4, map.y + map.h + 6, card.w - 8, LINE};
    draw_rounded(g->list, map, 2, LOOK_INK);
    draw_label(g->list, line, look_bold(LOOK_GOLD, ALIGN_LEFT), summary->name);
    line.y += LINE + 2;
    if (summary->problem[0] != '\0') {
        draw_paragraph(g->list, map.x + 8, map.y + 8, map.w - 16, look_text(LOOK_TEXT, ALIGN_LEFT),
                       summary->problem);
        return;
    }
    draw_fact(g, &line, ICON_CLOCK, "Best time with this tuning",
              summary->best_ticks > 0 ? text_of_ticks((uint32_t)summary->best_ticks).text : "–");
    draw_fact(g, &line, ICON_COIN, "Most coins",
              text_of_share(summary->coins, summary->coin_count).text);
    if (a->shelf.preview_index == row && a->shelf.preview.world != NULL) {
        graphics_flush(g); /* a busy map may need the whole list */
        minimap_draw(g->list, rect_inset(map, 4, 4), &a->shelf.preview);
    }
}

/* The end of a long path says the most. */
static void draw_own_folder(const app *a, SDL_Rect card)
{
    draw_list *list = a->graphics.list;
    const text_style style = look_text(LOOK_DIM, ALIGN_LEFT);
    const char *folder = a->config.user_folder;
    if (folder == NULL) {
        return;
    }
    const int room = card.w - 8 - font_width(list->font, style.face, "…levels");
    const char *tail = folder;
    while (font_width(list->font, style.face, tail) > room || utf8_is_continuation(*tail)) {
        tail++;
    }
    char path[2 * CANVAS_WIDTH];
    snprintf(path, sizeof path, "%s%slevels", tail > folder ? "…" : "", tail);
    const int y = card.y + card.h - 2 * FONT_LINE_HEIGHT;
    draw_fill(list, (SDL_Rect){card.x, y - 5, card.w, 1}, LOOK_EDGE);
    draw_text(list, card.x + 4, y, style, "Your own levels are listed from");
    draw_text(list, card.x + 4, y + FONT_LINE_HEIGHT, style, path);
}

static void draw(app *a, const menu *m)
{
    const int left = m->top_row.x + LIST_WIDTH + 14;
    const SDL_Rect card = {left, m->top_row.y, dialog.x + dialog.w - LOOK_PADDING - left,
                           VISIBLE_ROWS * LOOK_ROW};
    const bool on_level = m->selected < a->shelf.count;
    look_dialog(a->graphics.list, dialog, "Levels");
    draw_entries(a, m);
    draw_own_folder(a, card);
    hints_draw_for_menu(a->graphics.list, &a->devices, on_level ? "Play" : "Choose");
    if (on_level) {
        draw_card(a, card, m->selected);
    }
}

const screen levels_screen = {
    .enter = enter, .leave = leave, .act = act, .update = update, .draw = draw};
