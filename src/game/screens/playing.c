/* The screen on which a level is played: its HUD, and the ways in and out of a pause. */
#include "game/hud/hud.h"
#include "game/hud/race_display.h"
#include "game/screens/screen.h"

enum {
    TOP_BANNER_Y = 32, /* below the counters and badges */
    CAPTION_TICKS = 3 * CY_TICK_RATE,
    CONTROLS_TICKS = 4 * CY_TICK_RATE /* from the player's first move */
};

static const double restart_seconds = 0.7;
static const double tap_seconds = 0.15;  /* a shorter press shows no progress */
static const double longest_frame = 0.1; /* a stall must not turn a tap into a hold */

/* The screen's state: a press of the restart action, for as long as it is held. */
typedef struct restart_hold {
    bool is_held;
    device_control pressed;
    double seconds;
} restart_hold;

static void enter(screen *self)
{
    self->captures_input = self->is_played = true;
}

static screen_request update(screen *self, double seconds)
{
    session *s = self->with->session;
    restart_hold *hold = self->state;
    if (hold->is_held) {
        hold->is_held = devices_holding(self->with->devices, hold->pressed);
        hold->seconds += SDL_min(seconds, longest_frame);
        if (hold->is_held && hold->seconds >= restart_seconds) {
            session_restart(s);
        }
        return screen_do(SCREEN_REDRAW);
    }
    const bool results_due =
        session_is_finished(s) && session_get_status(s)->timers.past_goal >= RESULTS_DELAY_TICKS;
    return results_due && !self->with->tools->is_open ? screen_go(SCREEN_PUSH, SCREEN_RESULTS)
                                                      : screen_do(SCREEN_STAY);
}

static screen_request handle_input(screen *self, screen_input input)
{
    session *s = self->with->session;
    const pause_cause paused = session_pause_cause(s);
    const device_event device = input.device;
    const bool pauses =
        device.action == ACTION_PAUSE || widget_clicked(&self->with->widgets, HUD_PAUSE_BUTTON);
    const bool resumes = device.action != ACTION_COUNT || input.nav == NAV_CLICK ||
                         (input.nav != NAV_NONE && device.pressed.code != NO_CONTROL);
    if (device.action == ACTION_RESTART || pauses) {
        *(restart_hold *)self->state =
            (restart_hold){.is_held = !pauses, .pressed = device.pressed};
    }
    if (device.lost) {
        if (paused == PAUSE_NONE && !session_is_finished(s)) {
            session_pause(s, self->with->has_focus ? PAUSE_PAD_UNPLUGGED : PAUSE_UNTIL_INPUT);
        }
    } else if (device.action == ACTION_RESTART &&
               (session_is_finished(s) || session_is_watching(s))) {
        session_restart(s); /* there is no run to lose */
    } else if (pauses && (paused == PAUSE_NONE || paused == PAUSE_REPLAY_ENDED)) {
        return screen_go(SCREEN_PUSH, session_is_finished(s) ? SCREEN_RESULTS : SCREEN_PAUSE);
    } else if (resumes && paused != PAUSE_NONE) {
        session_resume(s);
        devices_drop_presses(self->with->devices, session_held_buttons(s));
    }
    return screen_do(SCREEN_STAY);
}

/* The canvas's last row that no tool covers. */
static int free_bottom(const tool_status *tools)
{
    const SDL_Rect picture = canvas_fit(tools->game_area);
    const int bottom = tools->game_area.y + tools->game_area.h - tools->covered_height;
    return SDL_min((bottom - picture.y) * CANVAS_HEIGHT / SDL_max(picture.h, 1), CANVAS_HEIGHT);
}

/* Just above a tool's panel it would hide the ground, so it then goes to the top. */
static void draw_banner(const screen_context *with, const char *heading, const char *prompt)
{
    if (free_bottom(with->tools) < CANVAS_HEIGHT) {
        hud_draw_banner_at(with->graphics->list, with->devices, heading, prompt, TOP_BANNER_Y);
    } else {
        hud_draw_banner(with->graphics->list, with->devices, heading, prompt);
    }
}

/* Unmet is a value that the level needs and the tuning has off. */
static void draw_banner_or_hints(const screen_context *with, const char *unmet)
{
    static const char *const banners[][2] = {
        [PAUSE_UNTIL_INPUT] = {TR_MARK("Paused"), TR_MARK("{move} or {jump} to go on")},
        [PAUSE_PAD_UNPLUGGED] = {TR_MARK("The gamepad was unplugged"),
                                 TR_MARK("Plug it in, or press {jump} to go on")},
        [PAUSE_REPLAY_ENDED] = {TR_MARK("The replay has ended"),
                                TR_MARK("{jump} to take over, {restart} to watch again")},
    };
    const session *s = with->session;
    const pause_cause paused = session_pause_cause(s);
    const session_timers timers = session_get_status(s)->timers;
    if (paused == PAUSE_REPLAY_ENDED && session_is_demonstrating(s)) {
        draw_banner(with, tr(banners[paused][0]), tr("{jump} to take over, {restart} to restart"));
    } else if (paused != PAUSE_NONE) {
        draw_banner(with, tr(banners[paused][0]), tr(banners[paused][1]));
    } else if (timers.past_goal > RESULTS_DELAY_TICKS) {
        draw_banner(with, tr("Finished"), tr("{restart} to go again, {pause} for the results"));
    } else if (unmet != NULL && !session_is_watching(s)) {
        draw_banner(with, tr_format("This level needs {1}", unmet).text,
                    tr("Your tuning has it off. {tune} opens the sliders"));
    } else if (timers.since_input < CONTROLS_TICKS && !session_is_watching(s) &&
               !with->tools->is_open) {
        hints_draw_for_play(with->graphics->list, with->devices, session_abilities(s));
    }
}

static void draw(screen *self)
{
    const screen_context *with = self->with;
    const session *s = with->session;
    const level *lvl = session_level(s);
    const char *unmet = level_unmet_need(lvl, timeline_tuning(session_timeline(s)));
    const bool bottom_is_free = session_pause_cause(s) == PAUSE_NONE && unmet == NULL;
    race_display_name_ghost(with->graphics->list, s, &with->view);
    sign_bubble_draw(with->graphics->list, with->devices, session_get_status(s)->sign, lvl,
                     session_state(s), &with->view, bottom_is_free && with->tools->signs_at_bottom,
                     free_bottom(with->tools));
    const int below_counters = hud_draw_counters(with->graphics, lvl->world, session_state(s));
    const int below_button = with->pointer_in_use ? HUD_PAUSE_BUTTON.y + HUD_PAUSE_BUTTON.h + 2 : 0;
    race_display_draw_split(with->graphics->list, s, int_max(below_counters, below_button));
    const bool has_caption = session_get_status(s)->timers.in_level < CAPTION_TICKS;
    if (has_caption) {
        hud_draw_caption(with->graphics->list, tr_in("level", lvl->name));
    }
    const bool can_grab = abilities_have(session_abilities(s), CY_ABILITY_WALL_CLIMB);
    const bool grab_is_on =
        can_grab && devices_grab_is_toggled_on(with->devices) && !session_is_watching(s);
    const bool is_demonstration = session_is_demonstrating(s) && !session_is_finished(s) &&
                                  session_pause_cause(s) == PAUSE_NONE;
    hud_draw_badges(
        with->graphics->list, with->devices,
        (hud_badges){session_run_warnings(s), grab_is_on, is_demonstration, has_caption});
    unlock_banner_draw(with->graphics, with->devices, session_get_status(s)->unlock,
                       session_abilities(s));
    const restart_hold *hold = self->state;
    if (hold->is_held && hold->seconds > tap_seconds) {
        hud_draw_restart_progress(with->graphics->list, with->devices,
                                  hold->seconds / restart_seconds);
    }
    if (with->pointer_in_use) {
        hud_draw_pause_button(with->graphics->list);
    }
    draw_banner_or_hints(with, unmet);
}

const screen_type play_screen = {sizeof(restart_hold), enter, .input = handle_input,
                                 .update = update, .draw = draw};
