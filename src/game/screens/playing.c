/* The screen on which a level is played: its HUD, and the ways in and out of a pause. */
#include <math.h>

#include "game/game.h"
#include "game/hud/hud.h"
#include "ui/menu_style.h"

enum {
    RIVAL_OPACITY = 150,
    CAPTION_TICKS = 3 * CY_TICK_RATE,
    CONTROLS_TICKS = 4 * CY_TICK_RATE /* from the player's first move */
};

static void update(app *a, double seconds)
{
    play_update(a, seconds);
    if (a->play.ticks_past_goal >= PLAY_RESULTS_DELAY && !workbench_is_in_use(a)) {
        app_push(a, &results_screen);
    }
}

static bool intercept(app *a, menu_input input, device_report report)
{
    const SDL_Rect button = HUD_PAUSE_BUTTON;
    const play_wait waiting = a->play.waiting;
    const bool clicked = input.command == MENU_CLICK;
    const bool pauses =
        report.action == ACTION_PAUSE || (clicked && SDL_PointInRect(&input.at, &button));
    const bool resumes = report.action != ACTION_COUNT || clicked ||
                         (input.command != MENU_NONE && report.pressed.code != NO_CONTROL);
    if (report.lost) {
        if (waiting == WAITING_FOR_NOTHING && !play_is_finished(a)) {
            play_wait_for(a, a->away ? WAITING_FOR_FOCUS : WAITING_FOR_PAD);
        }
    } else if (report.action == ACTION_RESTART) {
        play_restart(a);
    } else if (pauses && (waiting == WAITING_FOR_NOTHING || waiting == WAITING_AFTER_REPLAY)) {
        app_push(a, play_is_finished(a) ? &results_screen : &pause_screen);
    } else if (resumes && waiting != WAITING_FOR_NOTHING) {
        play_resume(a);
    }
    return true;
}

static void draw_rival(app *a, const viewport *view, double blend)
{
    const rival *best = &a->session.rival;
    const cy_state *state = &best->playback.state;
    if (!best->present || state->phase == PHASE_DEAD || app_option(a, OPTION_GHOST) == 0 ||
        play_is_finished(a)) {
        return;
    }
    const vec2 feet = vec2_lerp(vec2_of(best->previous), vec2_of(state->player.position), blend);
    /* It fades within a tile of the player, whom it would otherwise tint. */
    const vec2 own = scene_player_feet(a->graphics.scene, blend);
    const Uint8 opacity = (Uint8)(RIVAL_OPACITY * fmin(hypot(feet.x - own.x, feet.y - own.y), 1));
    const ghost figure = {
        &state->player, feet, state->tick, GHOST_SILHOUETTE, {102, 203, 234, opacity}};
    scene_draw_ghost(a->graphics.scene, view, &figure);
}

viewport screen_draw_level(app *a)
{
    const session *s = &a->session;
    const viewport view = scene_draw(a->graphics.scene, a->play.clock.owed);
    draw_rival(a, &view, a->play.clock.owed);
    if (app_screen(a) == &play_screen) {
        const bool foot_is_free = a->play.waiting == WAITING_FOR_NOTHING &&
                                  level_unmet_need(&s->level, timeline_tuning(s->run)) == NULL;
        reading_draw(a->graphics.list, &a->devices, a->play.sign, &s->level, timeline_state(s->run),
                     &view, foot_is_free && lab_panel_is_shown(a->workbench.lab));
    } else {
        draw_fill(a->graphics.list, view.area, LOOK_VEIL);
    }
    return view;
}

static void draw_foot(app *a)
{
    static const char *const banners[][2] = {
        [WAITING_FOR_FOCUS] = {"Paused", "{move} or {jump} to go on"},
        [WAITING_FOR_PAD] = {"The gamepad was unplugged", "Plug it in, or press {jump} to go on"},
        [WAITING_AFTER_REPLAY] = {"The replay has ended",
                                  "{jump} to take over, {restart} to watch again"},
    };
    const play_state *play = &a->play;
    draw_list *list = a->graphics.list;
    const char *unmet = level_unmet_need(&a->session.level, timeline_tuning(a->session.run));
    if (play->waiting != WAITING_FOR_NOTHING) {
        hud_draw_banner(list, &a->devices, banners[play->waiting][0], banners[play->waiting][1]);
    } else if (play->ticks_past_goal > PLAY_RESULTS_DELAY) {
        hud_draw_banner(list, &a->devices, "Finished",
                        "{restart} to go again, {pause} for the results");
    } else if (unmet != NULL && !play_is_watching(a)) {
        char heading[80];
        snprintf(heading, sizeof heading, "This level needs %s", unmet);
        hud_draw_banner(list, &a->devices, heading,
                        "Your tuning has it off. {tune} opens the sliders");
    } else if (play->ticks_steered < CONTROLS_TICKS && !play_is_watching(a) &&
               !workbench_is_in_use(a)) {
        hints_draw_for_play(list, &a->devices, timeline_tuning(a->session.run));
    }
}

static void draw(app *a, const menu *m)
{
    (void)m;
    const session *s = &a->session;
    hud_draw_counters(&a->graphics, s->level.world, timeline_state(s->run));
    if (a->play.ticks_in_level < CAPTION_TICKS) {
        hud_draw_caption(a->graphics.list, s->level.name);
    }
    if (a->pointer_wait > 0) {
        hud_draw_pause_button(a->graphics.list);
    }
    draw_foot(a);
}

const screen play_screen = {.intercept = intercept, .update = update, .draw = draw};
