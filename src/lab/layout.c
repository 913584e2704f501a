/* Where the lab's parts go in the window, and the buttons and messages that belong to none. */
#include "lab/lab_state.h"

#include "game/input/command_button.h"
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

static command_id time_buttons_pass(lab *l, widgets *w, SDL_Rect *area)
{
    time_controls *t = &l->time;
    const command_button buttons[] = {
        {COMMAND_REWIND, 57, .shows_key = true, .lit = time_is_rewinding(t)},
        {COMMAND_STEP_BACK, .width = 20},
        {COMMAND_FREEZE, 54, .shows_key = true, .lit = t->frozen},
        {COMMAND_STEP_FORWARD, .width = 20},
        {COMMAND_SLOW, 48, .shows_key = true, .lit = t->slow_level > 0,
         .label = time_speed_text(t)},
        {COMMAND_FORK, 58, .lit = l->forked, .disabled = !t->frozen},
    };
    command_id command = COMMAND_NONE;
    for (size_t i = 0; i < SDL_arraysize(buttons); i++) {
        const SDL_Rect button_area = cut_left(w, area, buttons[i].width);
        command = command_either(command_button_pass(w, button_area, &buttons[i]), command);
        if (buttons[i].id == COMMAND_REWIND) {
            t->rewind_button = widget_held(w, ID_REWIND, button_area) && w->down;
        }
        cut_left(w, area, 3);
    }
    return command == COMMAND_REWIND ? COMMAND_NONE : command;
}

static command_id layer_buttons_pass(const lab *l, widgets *w, SDL_Rect area)
{
    const command_button buttons[] = {
        {COMMAND_OVERLAY, 64, .shows_key = true, .lit = l->overlay_shown},
        {COMMAND_ASSISTS, 74, .shows_key = true, .lit = l->slots->assists_off},
        {COMMAND_GHOST, 49, .shows_key = true, .lit = l->ghost_shown},
        {COMMAND_MARKS, 51, .shows_key = true, .lit = l->marks_shown},
        {COMMAND_ARCS, 43, .shows_key = true, .lit = l->arcs_shown},
    };
    command_id command = COMMAND_NONE;
    for (size_t i = 0; i < SDL_arraysize(buttons) && area.w >= buttons[i].width * w->scale; i++) {
        const SDL_Rect button_area = cut_right(w, &area, buttons[i].width);
        command = command_either(command_button_pass(w, button_area, &buttons[i]), command);
        cut_right(w, &area, 3);
    }
    return command;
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

    SDL_Rect buttons = cut_top(w, &area, BUTTON_HEIGHT);
    const command_id on_time = time_buttons_pass(l, w, &buttons);
    command_id on_layers = layer_buttons_pass(l, w, buttons);
    cut_top(w, &area, 4);
    const SDL_Rect bar = cut_top(w, &area, TIMELINE_HEIGHT);
    cut_top(w, &area, 4);
    const bool is_tall = whole.h >= SHORTEST_BAR * w->scale;
    if (l->campaign.shown) {
        campaign_pass(l, w, padded(w, is_tall ? area : bar, 2, 0));
    } else if (is_tall && lab_is_inspecting(l)) {
        const command_id on_tick =
            tick_inspector_pass(&l->inspector, w, padded(w, area, 2, 0), run, !l->legend_hidden);
        on_layers = command_either(on_tick, on_layers);
    } else if (is_tall) {
        stats_bar_pass(w, padded(w, area, 2, 0), l->slots, assists_summarise(run));
    }
    if (is_tall || !l->campaign.shown) {
        widgets_enter(w, l->timeline_list, whole);
        time_timeline_pass(&l->time, w, ID_TIMELINE, bar, run);
    }
    return command_either(on_time, on_layers);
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
        const SDL_Point bottom = {layout->game.w / 2, above_hints(layout->game)};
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
