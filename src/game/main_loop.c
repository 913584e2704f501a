/* One frame of the game: gather the FrameInput, step, draw the sprites, draw the overlay. */
#include "game/game_state.h"

#include <stdio.h>

static void play_ticks(game *g, double seconds)
{
    session *s = g->session;
    const double alpha = session_alpha(s);
    const double speed = g->tools.status.speed * game_option(g, OPTION_GAME_SPEED) / 100;
    if (!session_begin_frame(s, seconds, speed)) {
        latch_flush(&g->devices.latch);
    }
    SDL_GameController *pad =
        game_option(g, OPTION_RUMBLE) ? devices_pad_in_use(&g->devices) : NULL;
    while (session_take_tick(s)) {
        const cy_frame_input input = devices_take_tick(&g->devices);
        const cy_state before = *session_state(s);
        session_step(s, input);
        feedback_tick(&g->feedback, pad,
                      &(played_tick){session_level(s)->world, &before, session_state(s),
                                     timeline_last_events(session_timeline(s))});
        g->changed = true;
    }
    g->changed |= session_alpha(s) != alpha;
}

static music_request wanted_music(const game *g)
{
    const screen_id top = screen_stack_top(&g->screens);
    const bool is_unfocused = !g->screens.context.has_focus;
    if (!screen_stack_is_in_level(&g->screens)) {
        return (music_request){MUSIC_TITLE, is_unfocused};
    }
    const bool is_paused =
        top == SCREEN_PLAY ? session_pause_cause(g->session) != PAUSE_NONE : top != SCREEN_RESULTS;
    return (music_request){music_of_theme(session_level(g->session)->theme),
                           is_unfocused || is_paused};
}

void game_update(game *g, double seconds)
{
    game_update_interface(g, seconds);
    if (screen_stack_top(&g->screens) == SCREEN_PLAY) {
        play_ticks(g, seconds);
    }
    g->changed |= screen_stack_update(&g->screens, seconds);
    if (!audio_update_music(&g->feedback.audio, wanted_music(g), seconds)) {
        fprintf(stderr, "coyote: warning: %s\n", SDL_GetError());
    }
}

/* The sprites, on the canvas, with the HUD or a menu over them. Returns the canvas's view. */
static viewport draw_canvas(game *g, SDL_Rect area)
{
    graphics_begin_canvas(&g->graphics);
    const bool in_level = screen_stack_is_in_level(&g->screens);
    const viewport view = in_level ? session_draw(g->session) : (viewport){0};
    screen_stack_draw(&g->screens, &view);
    game_draw_notice(g, NOTICE_TOP, view.area);
    graphics_end_canvas(&g->graphics);
    const SDL_Rect shown =
        canvas_present(&g->graphics.canvas, zoom_rect(painter_zoom(g->graphics.painter), area));
    if (painter_take_caret(g->graphics.painter, &g->caret)) {
        g->caret = canvas_to_window(shown, g->caret);
    }
    return view;
}

void game_draw(game *g)
{
    painter_set_zoom(g->graphics.painter, graphics_tool_size(&g->graphics).zoom);
    const SDL_Rect area = screen_stack_area(&g->screens);
    const SDL_Rect picture = canvas_fit(area);
    const bool shows_tools = screen_stack_top(&g->screens) == SCREEN_PLAY;
    const bool is_covered = shows_tools && !SDL_RectEmpty(&g->tools.status.own_view);
    const viewport view = is_covered ? scene_viewport(g->graphics.scene, session_alpha(g->session))
                                     : draw_canvas(g, area);

    /* The tools' overlay, at the window's own resolution. */
    if (shows_tools) {
        toolbox_draw(&g->tools, viewport_stretched(&view, picture));
    }
    if (screen_stack_is_in_level(&g->screens)) {
        game_draw_notice(g, NOTICE_BANNER, is_covered ? g->tools.status.own_view : picture);
    }
    painter_take_caret(g->graphics.painter, &g->caret);
    g->drawn_notices = g->notices.revision;
    g->changed = false;
}
