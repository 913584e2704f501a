/* Level select: a list of the campaign, the playground and the user's own, and a card for one. */
#include "game/game.h"
#include "game/hud/key_caps.h"
#include "ui/menu_style.h"
#include "view/schematic/minimap.h"

enum {
    VISIBLE_ROWS = 13,
    LIST_WIDTH = 200,
    NUMBER_WIDTH = 22,
    PICTURE_HEIGHT = 138,
    MAP_HEIGHT = 76,
    FACTS_HEIGHT = 26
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

/* Returns its width. */
static int draw_fact(graphics *g, SDL_Point at, scene_icon icon, const char *name,
                     const char *value)
{
    int x = at.x + ICON_PIXELS + 5;
    graphics_icon(g, icon, at.x, at.y + 1);
    x += draw_text(g->list, x, at.y, look_text(LOOK_DIM, ALIGN_LEFT), name) + 6;
    x += draw_text(g->list, x, at.y, look_bold(LOOK_TEXT, ALIGN_LEFT), value);
    return x - at.x;
}

static void draw_card(app *a, SDL_Rect card, int row)
{
    graphics *g = &a->graphics;
    const level_summary *summary = shelf_summary(a, row);
    const SDL_Rect well = {card.x, card.y, card.w, PICTURE_HEIGHT + MAP_HEIGHT};
    draw_rounded(g->list, well, 1, LOOK_INK);
    if (summary->problem[0] != '\0') {
        const SDL_Rect inside = rect_inset(well, LOOK_PADDING, LOOK_PADDING);
        draw_text(g->list, inside.x, inside.y, look_bold(LOOK_ACCENT, ALIGN_LEFT),
                  "This file cannot be played");
        draw_paragraph(g->list, inside.x, inside.y + LOOK_ROW, inside.w,
                       look_text(LOOK_TEXT, ALIGN_LEFT), summary->problem);
        return;
    }
    const short_text best = text_of_ticks((uint32_t)summary->best_ticks);
    SDL_Point at = {card.x + 2, well.y + well.h + (FACTS_HEIGHT - FONT_LINE_HEIGHT) / 2};
    at.x += 24 + draw_fact(g, at, ICON_COIN, "Coins",
                           text_of_share(summary->coins, summary->coin_count).text);
    draw_fact(g, at, ICON_CLOCK, "Best with this tuning",
              summary->best_ticks > 0 ? best.text : "none");
    graphics_flush(g);
    if (a->shelf.preview_index == row && a->shelf.preview.world != NULL) {
        const SDL_Rect picture = {card.x, card.y, card.w, PICTURE_HEIGHT};
        const SDL_Rect map = {card.x, card.y + PICTURE_HEIGHT, card.w, MAP_HEIGHT};
        postcard_draw(&a->shelf.postcard, rect_inset(picture, 2, 2));
        minimap_draw(g->list, rect_inset(map, 2, 2), &a->shelf.preview);
    }
}

/* Of a long path it keeps the end, which says the most. */
static void draw_own_folder(draw_list *list, SDL_Rect card, const char *folder)
{
    const text_style style = look_text(LOOK_DIM, ALIGN_LEFT);
    const int y = card.y + card.h - FONT_LINE_HEIGHT;
    const int used = draw_text(list, card.x + 2, y, style, "Add your own to") + 6;
    const int room = card.w - used - font_width(list->font, style.face, "…levels");
    const char *tail = folder;
    while (font_width(list->font, style.face, tail) > room || utf8_is_continuation(*tail)) {
        tail++;
    }
    char path[2 * CANVAS_WIDTH];
    snprintf(path, sizeof path, "%s%slevels", tail > folder ? "…" : "", tail);
    draw_fill(list, (SDL_Rect){card.x, y - 4, card.w, 1}, LOOK_EDGE);
    draw_text(list, card.x + used, y, style, path);
}

static void draw(app *a, const menu *m)
{
    const int left = m->top_row.x + LIST_WIDTH + 14;
    const SDL_Rect card = {left, m->top_row.y, dialog.x + dialog.w - LOOK_PADDING - left,
                           VISIBLE_ROWS * LOOK_ROW};
    const bool on_level = m->selected < a->shelf.count;
    look_dialog(a->graphics.list, dialog, "Levels");
    draw_entries(a, m);
    if (a->config.user_folder != NULL) {
        draw_own_folder(a->graphics.list, card, a->config.user_folder);
    }
    hints_draw_for_menu(a->graphics.list, &a->devices, on_level ? "Play" : "Choose");
    if (on_level) {
        draw_card(a, card, m->selected);
    }
}

const screen levels_screen = {
    .enter = enter, .leave = leave, .act = act, .update = update, .draw = draw};
