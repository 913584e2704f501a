/* Who gets an event: the game's own commands, then the tools, then the devices and the screens. */
#include <stdio.h>

#include "game/game_state.h"
#include "game/input/pad_migration.h"
#include "game/input/pad_setup.h"

static void run_command(game *g, command_id id)
{
    if (id == COMMAND_FULL_SCREEN) {
        g->profile.options.value[OPTION_FULL_SCREEN] = game_option(g, OPTION_FULL_SCREEN) == 0;
        profile_save_options(&g->profile);
    } else if (id == COMMAND_RELOAD && screen_stack_is_in_level(&g->screens)) {
        session_reload(g->session);
    } else if (id == COMMAND_RETRY) {
        devices_tap(&g->devices, ACTION_RESTART);
    } else if (id != COMMAND_NONE && screen_stack_is_in_level(&g->screens)) {
        toolbox_command(&g->tools, (command_event){id, COMMAND_PRESSED});
    }
}

void game_run_command(game *g, command_id id)
{
    screen_stack_follow_session(&g->screens);
    run_command(g, id);
    g->changed = true;
}

static void handle_window_event(game *g, const SDL_Event *event)
{
    if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) {
        if (!graphics_recover(&g->graphics, event->type == SDL_RENDER_DEVICE_RESET)) {
            fprintf(stderr, "coyote: error: %s\n", SDL_GetError());
            g->failed = true;
        }
    } else if (event->type == SDL_DROPFILE) {
        game_open_path(g, event->drop.file);
    }
    screen_stack_follow_session(&g->screens);
    screen_stack_watch_event(&g->screens, event);
}

/*
 * The commands keep clear of the default bindings, and their conditions say when they may borrow
 * one. A control that the player has bound since is the player's, unless text is being typed or a
 * level edited.
 */
static bool belongs_to_player(const game *g, const SDL_Event *event)
{
    const device_control pressed = control_of_event(event);
    if (bindings_action(&g->devices.bound, pressed) == ACTION_COUNT || SDL_IsTextInputActive() ||
        (g->tools.status.conditions & WHEN_EDITING) != 0) {
        return false;
    }
    bindings defaults;
    bindings_from_names(&defaults, control_names_default());
    return bindings_action(&defaults, pressed) == ACTION_COUNT;
}

static bool tools_use_event(game *g, const SDL_Event *event)
{
    const bool is_release = devices_need_event(event) || event->type == SDL_MOUSEBUTTONUP;
    return screen_stack_is_in_level(&g->screens) && !belongs_to_player(g, event) &&
           (screen_stack_top(&g->screens) == SCREEN_PLAY || is_release) &&
           toolbox_event(&g->tools, event);
}

/* A resting stick trembles, and SDL tells of every pad event twice. Neither calls for a frame. */
static bool is_pad_noise(const SDL_Event *event)
{
    return event->type >= SDL_JOYAXISMOTION && event->type <= SDL_CONTROLLERAXISMOTION;
}

static SDL_Event in_units(const game *g, SDL_Event event)
{
    const double per_pixel = 1 / graphics_tool_size(&g->graphics).zoom;
    if (event.type == SDL_MOUSEMOTION) {
        const SDL_MouseMotionEvent moved = event.motion;
        event.motion.x = zoom_length(per_pixel, moved.x);
        event.motion.y = zoom_length(per_pixel, moved.y);
        event.motion.xrel = event.motion.x - zoom_length(per_pixel, moved.x - moved.xrel);
        event.motion.yrel = event.motion.y - zoom_length(per_pixel, moved.y - moved.yrel);
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        event.button.x = zoom_length(per_pixel, event.button.x);
        event.button.y = zoom_length(per_pixel, event.button.y);
    }
    return event;
}

static void handle_event(game *g, const SDL_Event *event)
{
    g->changed |= !is_pad_noise(event);
    handle_window_event(g, event);
    audio_event(&g->feedback.audio, event);
    pad_migrate_bindings(&g->profile.options, &g->devices.bound, event);

    const command_event own =
        command_of_event(event, screen_stack_is_in_level(&g->screens) ? WHEN_IN_LEVEL : 0);
    if (own.id != COMMAND_FULL_SCREEN && control_is_reserved(control_of_event(event))) {
        screen_stack_uncover_level(&g->screens);
    }
    if (own.id != COMMAND_NONE && own.phase != COMMAND_RELEASED) {
        run_command(g, command_is_triggered(own) ? own.id : COMMAND_NONE);
        return;
    }
    if (tools_use_event(g, event) && !devices_need_event(event)) {
        return;
    }
    const device_event input = devices_event(&g->devices, event);
    if (event->type == SDL_JOYDEVICEADDED) {
        pads_warn_if_unused(event->jdevice.which, g->profile.folder, &g->notices);
    }
    g->changed |= input.pressed.code != NO_CONTROL;
    run_command(g, screen_stack_event(&g->screens, event, input));
}

void game_event(game *g, const SDL_Event *event)
{
    const SDL_Event converted = in_units(g, *event);
    handle_event(g, &converted);
}
