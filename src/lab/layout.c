/* Where the lab's parts go in the window, and the buttons and messages that belong to none. */
#include "lab/lab_state.h"

#include "game/input/command_button.h"
#include "game/input/labels.h"
#include "lab/button_row.h"
#include "lab/stats_bar.h"
#include "ui/notice_draw.h"

/* Before scaling. A window of 960 by 540 leaves the game its own 640 by 360. */
enum {
    NARROWEST_PANEL = 320,
    WIDEST_PANEL = 400,
    SHORTEST_BAR = 180,
    TALLEST_BAR = 240,
    SHORTEST_GAME = 270,
    TIME_BAR_HEIGHT = 58,
    BUTTON_HEIGHT = 19,
    BUTTON_PADDING = 4,
    KEY_GAP = 5,
    TIMELINE_HEIGHT = 25,
    MARGIN = 6,
    NOTICE_WIDTH = 520,
    HINTS_HEIGHT = 56 /* in the canvas's pixels */
};

lab_layout layout_of(const lab *l)
{
    const SDL_Point size = graphics_size(l->with->graphics);
    const int u = graphics_tool_scale(l->with->graphics);
    lab_layout layout = {.scale = u, .game = {0, 0, size.x, size.y}};
    int bar_height = 0;
    if (l->panel_shown) {
        const int wanted = SDL_clamp(size.x / 4, NARROWEST_PANEL * u, WIDEST_PANEL * u);
        layout.game.w -= SDL_min(wanted, size.x * 2 / 3);
        layout.panel = (SDL_Rect){layout.game.w, 0, size.x - layout.game.w, size.y};
        bar_height = SDL_clamp(size.y - layout.game.w * CANVAS_HEIGHT / CANVAS_WIDTH,
                               SHORTEST_BAR * u, TALLEST_BAR * u);
        bar_height = size.y - bar_height >= SHORTEST_GAME * u
                         ? bar_height
                         : SDL_min(TIME_BAR_HEIGHT * u, size.y / 2);
        layout.game.h -= bar_height;
    }
    layout.bar = (SDL_Rect){0, size.y - bar_height, layout.game.w, bar_height};
    return layout;
}

/* Before scaling: what its label needs, with its key if that shows, or else the width given. */
static int button_width(const widgets *w, const command_button *b)
{
    const font_face face = {.scale = 1};
    const char *label = b->label != NULL ? b->label : tr(command_describe(b->id)->label);
    const int key =
        b->shows_key ? KEY_GAP + font_width(w->list->font, face, label_of_key(b->id).text) : 0;
    return SDL_max(b->width, font_width(w->list->font, face, label) + key + 2 * BUTTON_PADDING);
}

static int buttons_width(const widgets *w, const command_button *buttons, int count)
{
    int total = 0;
    for (int i = 0; i < count; i++) {
        total += button_width(w, &buttons[i]) + BUTTON_GAP;
    }
    return total * w->scale;
}

/* Time's buttons go from the left, and the layers' from the right. Short of room, keys go first. */
static command_id buttons_pass(lab *l, widgets *w, SDL_Rect area)
{
    enum {
        TIME_BUTTON_COUNT = 6
    };
    time_controls *t = &l->time;
    command_button buttons[] = {
        {COMMAND_REWIND, .shows_key = true, .lit = time_is_rewinding(t)},
        {COMMAND_STEP_BACK, .width = 20},
        {COMMAND_FREEZE, .shows_key = true, .lit = t->frozen},
        {COMMAND_STEP_FORWARD, .width = 20},
        {COMMAND_SLOW, 48, .shows_key = true, .lit = t->slow_level > 0,
         .label = time_speed_text(t)},
        {COMMAND_FORK, .lit = l->forked, .disabled = !t->frozen},

        {COMMAND_OVERLAY, .shows_key = true, .lit = l->overlay_shown},
        {COMMAND_ASSISTS, .shows_key = true, .lit = l->slots->assists_off},
        {COMMAND_GHOST, .shows_key = true, .lit = l->ghost_shown},
        {COMMAND_MARKS, .shows_key = true, .lit = l->marks_shown},
        {COMMAND_ARCS, .shows_key = true, .lit = l->arcs_shown},
    };
    const int count = (int)SDL_arraysize(buttons);
    for (int i = count - 1; i >= 0 && buttons_width(w, buttons, count) > area.w; i--) {
        buttons[i].shows_key = false;
    }
    command_id command = COMMAND_NONE;
    for (int i = 0; i < count; i++) {
        const int width = button_width(w, &buttons[i]);
        if (area.w < width * w->scale) {
            break;
        }
        SDL_Rect (*const cut)(const widgets *, SDL_Rect *, int) =
            i < TIME_BUTTON_COUNT ? cut_left : cut_right;
        const SDL_Rect button_area = cut(w, &area, width);
        cut(w, &area, BUTTON_GAP);
        command = command_either(command_button_pass(w, button_area, &buttons[i]), command);
        if (buttons[i].id == COMMAND_REWIND) {
            t->rewind_button = widget_held(w, ID_REWIND, button_area) && w->down;
        }
    }
    return command == COMMAND_REWIND ? COMMAND_NONE : command;
}

/* It takes the figures' place; or the timeline's, in a window too short for those. */
static void campaign_pass(lab *l, widgets *w, SDL_Rect area)
{
    const campaign_row *clicked = campaign_table_pass(&l->campaign, w, ID_CAMPAIGN_SCROLLBAR, area,
                                                      playtester_campaign(l->with->playtester));
    l->clicked_level = clicked != NULL ? clicked->path : NULL;
}

static command_id bar_pass(lab *l, widgets *w, SDL_Rect whole)
{
    timeline *run = session_timeline(l->with->session);
    SDL_Rect area = whole;
    widgets_enter(w, l->bar_pane.list, whole);
    draw_fill(w->list, area, THEME_PANEL);
    draw_fill(w->list, cut_top(w, &area, 1), THEME_EDGE);
    area = padded(w, area, MARGIN, 4);

    command_id command = buttons_pass(l, w, cut_top(w, &area, BUTTON_HEIGHT));
    cut_top(w, &area, 4);
    const SDL_Rect bar = cut_top(w, &area, TIMELINE_HEIGHT);
    cut_top(w, &area, 4);
    const bool is_tall = whole.h >= SHORTEST_BAR * w->scale;
    if (l->campaign.shown) {
        campaign_pass(l, w, padded(w, is_tall ? area : bar, 2, 0));
    } else if (is_tall && lab_is_inspecting(l)) {
        const command_id on_tick = tick_inspector_pass(&l->inspector, w, padded(w, area, 2, 0), run,
                                                       l->units.shown, !l->legend_hidden);
        command = command_either(on_tick, command);
    } else if (is_tall) {
        stats_bar_pass(w, padded(w, area, 2, 0), l->slots, assists_summarise(run), l->units.shown);
    }
    if (is_tall || !l->campaign.shown) {
        widgets_enter(w, l->timeline_list, whole);
        time_timeline_pass(&l->time, w, ID_TIMELINE, bar, run);
    }
    return command;
}

/* The game shows its key hints and banners along the bottom of its picture. */
static int above_hints(SDL_Rect game)
{
    const SDL_Rect picture = canvas_fit(game);
    return picture.y + picture.h * (CANVAS_HEIGHT - HINTS_HEIGHT) / CANVAS_HEIGHT;
}

command_id layout_pass(lab *l)
{
    const lab_layout layout = layout_of(l);
    widgets *w = &l->widgets;
    w->scale = layout.scale;
    draw_list_clear(l->timeline_list);
    draw_list_clear(l->bar_pane.list);
    draw_list_clear(l->panel_pane.list);
    command_id command = COMMAND_NONE;
    if (l->panel_shown) {
        command = bar_pass(l, w, layout.bar);
        widgets_enter(w, l->panel_pane.list, layout.panel);
        const level_playtest known = playtester_level(l->with->playtester);
        command = command_either(panel_pass(&l->panel, w, layout.panel, &known, l->campaign.shown),
                                 command);
    }
    widgets_end_pass(w);
    return command;
}

static void draw_status(const lab *l, const lab_layout *layout)
{
    const notice *shown = notices_current(l->with->notices, NOTICE_STATUS);
    if (shown != NULL) {
        const int u = layout->scale;
        const int uncovered = layout->game.y + layout->game.h - l->with->status->covered_height;
        const SDL_Point bottom = {layout->game.w / 2,
                                  SDL_min(above_hints(layout->game), uncovered)};
        notice_draw_status(l->with->graphics->list, bottom,
                           SDL_min(NOTICE_WIDTH * u, layout->game.w - 4 * MARGIN * u), u,
                           shown->message.text, shown->severity);
        graphics_flush(l->with->graphics);
    }
}

void layout_draw(const lab *l)
{
    painter *p = l->with->graphics->painter;
    const lab_layout layout = layout_of(l);
    if (!SDL_RectEmpty(&layout.bar)) {
        painter_paint_cached(p, l->bar_pane.cache, l->bar_pane.list, layout.bar);
    }
    if (!SDL_RectEmpty(&layout.panel)) {
        painter_paint_cached(p, l->panel_pane.cache, l->panel_pane.list, layout.panel);
    }
    painter_paint(p, l->timeline_list);
    draw_status(l, &layout);
}
