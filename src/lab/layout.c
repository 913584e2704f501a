/*
 * Where the lab's parts go in the window, and the buttons and messages that belong to none of them.
 */
#include "lab/lab_state.h"
#include "lab/stats_bar.h"

/* Before scaling. A window of 960 by 540 leaves the game its own 640 by 360. */
enum {
    NARROWEST_PANEL = 320,
    WIDEST_PANEL = 400,
    SHORTEST_DOCK = 180,
    TALLEST_DOCK = 240,
    SHORTEST_GAME = 270,
    TRANSPORT_HEIGHT = 58,
    BUTTON_HEIGHT = 19,
    TIMELINE_HEIGHT = 25,
    MARGIN = 6,
    NOTICE_WIDTH = 520,
    GAME_FOOT = 56 /* in the canvas's pixels */
};

enum {
    STANDING_SIZE = 160
};

lab_layout surface_arrange(const lab *l, SDL_Point size)
{
    const int u = theme_scale(size.x, size.y);
    lab_layout layout = {.scale = u, .game = {0, 0, size.x, size.y}};
    int dock = 0;
    if (l->panel_shown) {
        const int wanted = SDL_clamp(size.x / 4, NARROWEST_PANEL * u, WIDEST_PANEL * u);
        layout.game.w -= SDL_min(wanted, size.x * 2 / 3);
        layout.panel = (SDL_Rect){layout.game.w, 0, size.x - layout.game.w, size.y};
        dock = SDL_clamp(size.y - layout.game.w * CANVAS_HEIGHT / CANVAS_WIDTH, SHORTEST_DOCK * u,
                         TALLEST_DOCK * u);
        dock =
            size.y - dock >= SHORTEST_GAME * u ? dock : SDL_min(TRANSPORT_HEIGHT * u, size.y / 2);
        layout.game.h -= dock;
    } else if (transport_speed(&l->transport) == 0) {
        dock = TRANSPORT_HEIGHT * u; /* over the game, which should not jump as time stops */
    }
    layout.dock = (SDL_Rect){0, size.y - dock, layout.game.w, dock};
    return layout;
}

static lab_action time_buttons_pass(lab *l, widgets *w, SDL_Rect *area)
{
    transport *t = &l->transport;
    const tool tools[] = {
        {LAB_REWIND,
         57,
         {.label = "Rewind",
          .key = "Q",
          .lit = transport_is_rewinding(t),
          .hint = "Hold to run time backwards. Let go to play on from there."}},
        {LAB_STEP_BACK, 20, {.label = "◀", .hint = "One tick back (comma)."}},
        {LAB_HOLD,
         54,
         {.label = "Freeze",
          .key = "T",
          .lit = t->frozen,
          .hint =
              "Stop time. Your last attempt shows as a trail, and each slider plays it again."}},
        {LAB_STEP_FORWARD,
         20,
         {.label = "▶", .hint = "One tick on (full stop), with whatever keys are held."}},
        {LAB_SLOW,
         48,
         {.label = transport_speed_text(t),
          .key = "M",
          .lit = t->slowness > 0,
          .hint = "Slow motion."}},
        {LAB_FORK,
         58,
         {.label = "From here",
          .lit = l->forked,
          .disabled = !t->frozen,
          .hint = "Start the new trail at the moment shown, not at the start of the attempt."}},
    };
    lab_action action = LAB_NOTHING;
    for (size_t i = 0; i < SDL_arraysize(tools); i++) {
        const SDL_Rect place_of_button = cut_left(w, area, tools[i].width);
        action = widget_button(w, place_of_button, tools[i].look) ? tools[i].action : action;
        if (tools[i].action == LAB_REWIND) {
            t->rewind_button = widget_held(w, ID_REWIND, place_of_button) && w->down;
        }
        cut_left(w, area, 3);
    }
    return action == LAB_REWIND ? LAB_NOTHING : action;
}

static lab_action layer_buttons_pass(const lab *l, widgets *w, SDL_Rect area)
{
    const tool tools[] = {
        {LAB_OVERLAY,
         64,
         {.label = "Overlay",
          .key = "F2",
          .lit = l->overlay_shown,
          .hint = "Show the controller's rays, boxes and timers."}},
        {LAB_ASSISTS,
         74,
         {.label = "No assists",
          .key = "N",
          .lit = l->desk->assists_off,
          .hint = "Switch every assist off at once, to feel what they do."}},
        {LAB_GHOST,
         49,
         {.label = "Ghost",
          .key = "G",
          .lit = l->ghost_shown,
          .hint = "Run the other slot's character on your inputs."}},
        {LAB_MARKS,
         51,
         {.label = "Marks",
          .key = "H",
          .lit = l->marks_shown[l->panel_shown],
          .hint = "Mark where an assist saved a move, or a press just missed."}},
        {LAB_ARCS,
         43,
         {.label = "Arcs",
          .key = "V",
          .lit = l->arcs_shown[l->panel_shown],
          .hint = "Draw the full jump and the shortest hop from where you stand."}},
    };
    lab_action action = LAB_NOTHING;
    for (size_t i = 0; i < SDL_arraysize(tools) && area.w >= tools[i].width * w->scale; i++) {
        if (widget_button(w, cut_right(w, &area, tools[i].width), tools[i].look)) {
            action = tools[i].action;
        }
        cut_right(w, &area, 3);
    }
    return action;
}

static lab_action dock_pane_pass(lab *l, widgets *w, SDL_Rect whole, timeline *run)
{
    SDL_Rect area = whole;
    widgets_enter(w, l->dock_pane.list, whole);
    draw_fill(w->list, area, THEME_PANEL);
    draw_fill(w->list, cut_top(w, &area, 1), THEME_EDGE);
    area = padded(w, area, MARGIN, 4);

    SDL_Rect buttons = cut_top(w, &area, BUTTON_HEIGHT);
    const lab_action on_time = time_buttons_pass(l, w, &buttons);
    const lab_action on_layers = layer_buttons_pass(l, w, buttons);
    cut_top(w, &area, 4);
    const SDL_Rect bar = cut_top(w, &area, TIMELINE_HEIGHT);
    cut_top(w, &area, 4);
    if (whole.h >= SHORTEST_DOCK * w->scale) {
        dock_pass(w, padded(w, area, 2, 0), l->desk, assists_summarise(run));
    }
    widgets_enter(w, l->live, whole);
    transport_timeline_pass(&l->transport, w, ID_TIMELINE, bar, run);
    return on_time != LAB_NOTHING ? on_time : on_layers;
}

/* A message centred on x, with its bottom at y. */
static void draw_message(const widgets *w, SDL_Point bottom, int room, const char *text,
                         SDL_Color colour)
{
    const text_style style = widgets_style(w, THEME_TEXT, ALIGN_CENTRE);
    const SDL_Point size = font_measure(w->list->font, style.face, text, room);
    const SDL_Rect inside = {bottom.x - size.x / 2, bottom.y - size.y - 2 * MARGIN * w->scale,
                             size.x, size.y};
    draw_rounded(w->list, padded(w, inside, -9, -5), w->scale, colour);
    draw_fill(w->list, padded(w, inside, -8, -4), THEME_SHADE);
    draw_paragraph(w->list, inside.x, inside.y, size.x, style, text);
}

/* The game shows its key hints and banners along the foot of its picture. */
static int above_foot(SDL_Rect game)
{
    const SDL_Rect picture = canvas_fit(game);
    return picture.y + picture.h * (CANVAS_HEIGHT - GAME_FOOT) / CANVAS_HEIGHT;
}

/* A change that outlasts its notice stays in sight, so that nobody is left wondering. */
static const char *standing_message(const lab *l, char text[STANDING_SIZE])
{
    if (l->panel_shown || transport_speed(&l->transport) == 0) {
        return NULL;
    }
    snprintf(text, STANDING_SIZE, "%s%s%s",
             l->desk->assists_off ? "\nAssists are off. N brings them back." : "",
             l->transport.slowness > 0 ? "\nSlow motion. M changes the speed." : "",
             l->desk->active != 0 ? "\nPlaying the tuning in slot B. B goes back to A." : "");
    return text[0] != '\0' ? text + 1 : NULL;
}

lab_action surface_pass(lab *l, timeline *run)
{
    const lab_layout layout = surface_arrange(l, l->size);
    widgets *w = &l->widgets;
    w->scale = layout.scale;
    draw_list_clear(l->live);
    draw_list_clear(l->dock_pane.list);
    draw_list_clear(l->panel_pane.list);

    lab_action action = LAB_NOTHING;
    if (!SDL_RectEmpty(&layout.dock)) {
        action = dock_pane_pass(l, w, layout.dock, run);
    }
    if (l->panel_shown) {
        widgets_enter(w, l->panel_pane.list, layout.panel);
        const lab_action asked = panel_pass(&l->panel, w, layout.panel);
        action = asked != LAB_NOTHING ? asked : action;
    }

    widgets_enter(w, l->live, layout.game);
    char standing[STANDING_SIZE];
    const char *text =
        l->notice.seconds_left > 0 ? l->notice.message.text : standing_message(l, standing);
    if (text != NULL) {
        const bool trouble = l->notice.seconds_left > 0 && l->notice.trouble;
        const int bottom = SDL_min(layout.dock.y, above_foot(layout.game));
        draw_message(w, (SDL_Point){layout.game.w / 2, bottom},
                     SDL_min(NOTICE_WIDTH * w->scale, layout.game.w - 4 * MARGIN * w->scale), text,
                     trouble ? THEME_RED : THEME_EDGE);
    }
    widgets_end_pass(w);
    return action;
}
