#include "game/game.h"

#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/file.h"
#include "game/hud/hud.h"

static const double pointer_seconds = 2.5;

static void apply_options(app *a)
{
    a->devices.dead_zone = app_option(a, OPTION_DEAD_ZONE);
    audio_set_volume(&a->feedback.audio_device, app_option(a, OPTION_VOLUME));
    scene_set_reduced_motion(a->graphics.scene, app_option(a, OPTION_REDUCED_MOTION) != 0);
}

void app_set_option(app *a, option_key key, int32_t value)
{
    const option_info *info = option_describe(key);
    a->profile.options.value[key] = int_clamp(value, info->min, info->max);
    apply_options(a);
}

const char *app_room_of(const app *a, const char *path)
{
    const char *first = a->config.first_level;
    return first != NULL && strcmp(first, path) == 0 ? a->config.room : NULL;
}

void app_scan_levels(app *a)
{
    char own[ASSETS_PATH_SIZE];
    const char *folder = a->config.levels_folder;
    if (folder == NULL && assets_path("levels", own)) {
        folder = own;
    }
    catalogue_scan(&a->catalogue, folder, a->config.user_folder);
}

static void open_profile(app *a)
{
    profile_open(&a->profile, a->config.user_folder, &a->notices);
    devices_init(&a->devices, app_option(a, OPTION_DEAD_ZONE));
    const char *unknown = bindings_from_names(&a->devices.bound, &a->profile.options.controls);
    if (unknown != NULL) {
        notices_add(&a->notices, "options.json binds \"%s\", which is no key or button.", unknown);
    }
    apply_options(a);
}

app *app_create(SDL_Renderer *renderer, const app_config *config)
{
    app *a = calloc(1, sizeof *a);
    if (a == NULL) {
        fputs("coyote: error: out of memory\n", stderr);
        return NULL;
    }
    a->config = *config;
    if (!graphics_open(&a->graphics, renderer)) {
        fprintf(stderr, "coyote: error: %s\n", SDL_GetError());
        app_destroy(a);
        return NULL;
    }
    if (!workbench_open(a)) {
        app_destroy(a);
        return NULL;
    }
    const SDL_Point size = graphics_size(&a->graphics);
    a->picture = canvas_fit((SDL_Rect){0, 0, size.x, size.y});
    open_profile(a);
    app_scan_levels(a);
    app_show(a, &title_screen);
    return a;
}

static void leave_screens(app *a, int depth)
{
    for (; a->depth > depth; a->depth--) {
        if (app_screen(a)->leave != NULL) {
            app_screen(a)->leave(a);
        }
    }
    a->menu_keys = (menu_keys){0};
    a->changed = true;
    devices_drop_presses(&a->devices);
}

void app_destroy(app *a)
{
    if (a == NULL) {
        return;
    }
    leave_screens(a, 0);
    workbench_close(a);
    audio_close(&a->feedback.audio_device);
    graphics_close(&a->graphics);
    session_close(&a->session);
    replay_free(&a->recording);
    catalogue_free(&a->catalogue);
    profile_close(&a->profile);
    devices_close(&a->devices);
    free(a);
}

void app_push(app *a, const screen *next)
{
    leave_screens(a, int_min(a->depth, APP_MAX_DEPTH - 1));
    a->stack[a->depth++] = (open_screen){.kind = next};
    if (next->enter != NULL) {
        next->enter(a, app_menu(a));
    }
}

void app_show(app *a, const screen *only)
{
    leave_screens(a, 0);
    app_push(a, only);
}

void app_pop(app *a)
{
    leave_screens(a, int_max(a->depth - 1, 1));
}

static bool is_full_screen_key(const SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN) {
        return false;
    }
    const SDL_Keysym key = event->key.keysym;
    return key.scancode == SDL_SCANCODE_F11 ||
           (key.scancode == SDL_SCANCODE_RETURN && (key.mod & KMOD_ALT) != 0);
}

static void recover_pictures(app *a, bool all_lost)
{
    shelf_forget_preview(&a->shelf);
    if (!all_lost) {
        painter_reset(a->graphics.painter);
    } else if (!graphics_recover(&a->graphics)) {
        fprintf(stderr, "coyote: error: %s\n", SDL_GetError());
        a->failed = a->quitting = true;
    }
}

static void note_window_event(app *a, const SDL_Event *event)
{
    if (event->type == SDL_QUIT) {
        a->quitting = true;
    } else if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) {
        recover_pictures(a, event->type == SDL_RENDER_DEVICE_RESET);
    } else if (event->type == SDL_MOUSEMOTION || event->type == SDL_MOUSEBUTTONDOWN) {
        a->pointer_wait = pointer_seconds;
    } else if (event_leaves_window(event)) {
        a->away = true;
    } else if (event->type == SDL_WINDOWEVENT &&
               event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        a->away = false;
    }
}

static menu_input on_canvas(const app *a, menu_command command, int x, int y)
{
    return (menu_input){command,
                        {(x - a->picture.x) * CANVAS_WIDTH / a->picture.w,
                         (y - a->picture.y) * CANVAS_HEIGHT / a->picture.h}};
}

static menu_input menu_input_of(app *a, const SDL_Event *event, device_report report)
{
    if (event->type == SDL_MOUSEMOTION) {
        const bool dragging = (event->motion.state & SDL_BUTTON_LMASK) != 0;
        return on_canvas(a, dragging ? MENU_DRAG : MENU_POINT, event->motion.x, event->motion.y);
    }
    if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        return on_canvas(a, MENU_CLICK, event->button.x, event->button.y);
    }
    if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_RIGHT) {
        return (menu_input){.command = MENU_BACK};
    }
    if (event->type == SDL_MOUSEWHEEL && event->wheel.y != 0) {
        return (menu_input){.command = event->wheel.y > 0 ? MENU_SCROLL_UP : MENU_SCROLL_DOWN};
    }
    return (menu_input){.command = menu_keys_press(&a->menu_keys, report)};
}

static void work_screen(app *a, menu_input input, device_report report)
{
    const screen *shown = app_screen(a);
    const int selected = app_menu(a)->selected;
    if (shown->intercept == NULL || !shown->intercept(a, input, report)) {
        input.command = menu_apply(app_menu(a), input);
        if (input.command != MENU_NONE) {
            shown->act(a, app_menu(a), input);
        }
    }
    if (shown != &play_screen) {
        feedback_menu(a, input.command, app_menu(a)->selected != selected);
    }
}

/* A resting stick trembles, and SDL tells of every pad event twice. Neither calls for a frame. */
static bool is_pad_chatter(const SDL_Event *event)
{
    return event->type >= SDL_JOYAXISMOTION && event->type <= SDL_CONTROLLERAXISMOTION;
}

void app_event(app *a, const SDL_Event *event)
{
    a->changed = a->changed || !is_pad_chatter(event);
    note_window_event(a, event);
    if (is_full_screen_key(event)) {
        if (event->key.repeat == 0) {
            app_set_option(a, OPTION_FULL_SCREEN, 1 - app_option(a, OPTION_FULL_SCREEN));
            profile_save_options(&a->profile);
        }
        return;
    }
    if (workbench_event(a, event) && !devices_need_event(event)) {
        return;
    }
    const device_report report = devices_event(&a->devices, event);
    a->changed = a->changed || report.pressed.code != NO_CONTROL;
    work_screen(a, menu_input_of(a, event, report), report);
}

static bool backdrop_drifts(const app *a)
{
    return !app_is_in_level(a) && !a->away && app_option(a, OPTION_REDUCED_MOTION) == 0;
}

void app_update(app *a, double seconds)
{
    const menu_command repeated = menu_keys_repeat(&a->menu_keys, &a->devices, seconds);
    if (repeated != MENU_NONE && app_screen(a) != &play_screen) {
        work_screen(a, (menu_input){.command = repeated}, DEVICE_REPORT_NOTHING);
        a->changed = true;
    }
    if (app_is_in_level(a)) {
        workbench_update(a, seconds);
    }
    if (app_screen(a)->update != NULL) {
        app_screen(a)->update(a, seconds);
    }
    if (backdrop_drifts(a)) {
        a->seconds += seconds;
        a->changed = true;
    }
    a->changed = notices_update(&a->notices, seconds) || a->changed;
    a->pointer_wait -= seconds;
}

void app_draw(app *a)
{
    graphics *g = &a->graphics;
    const SDL_Point size = graphics_size(g);
    const bool playing = app_screen(a) == &play_screen;
    viewport view = {0};

    canvas_begin(&g->canvas);
    if (app_is_in_level(a)) {
        view = screen_draw_level(a);
    } else {
        scene_draw_backdrop(g->scene, a->shelf.theme, a->seconds);
    }
    app_screen(a)->draw(a, app_menu(a));
    graphics_flush(g);
    if (notices_current(&a->notices) != NULL) {
        hud_draw_notice(g->list, notices_current(&a->notices));
        graphics_flush(g);
    }
    a->picture = canvas_present(&g->canvas, playing ? workbench_game_area(a, size)
                                                    : (SDL_Rect){0, 0, size.x, size.y});
    if (playing) {
        view = viewport_stretched(&view, a->picture);
        workbench_draw(a, &view, a->play.clock.owed);
    }
    reload_draw(a);
    a->changed = false;
}

void app_keep_recording(app *a)
{
    const session *s = &a->session;
    const char *wanted = a->config.first_level;
    if (!a->config.recording || s->run == NULL ||
        (wanted != NULL && strcmp(wanted, session_path(s)) != 0 &&
         !file_is_same(wanted, session_path(s)))) {
        return;
    }
    a->recording_is_cut = !timeline_is_whole(s->run);
    if (!a->recording_is_cut) {
        replay_free(&a->recording);
        a->has_recording = timeline_record(s->run, s->level.name, &a->recording);
    }
}

void app_title(const app *a, char *title, size_t size)
{
    if (!app_is_in_level(a)) {
        text_copy(title, size, "Coyote");
        return;
    }
    const char *status = "";
    if (play_is_finished(a)) {
        status = " (finished)";
    } else if (a->depth > 1 || a->play.waiting != WAITING_FOR_NOTHING) {
        status = " (paused)";
    }
    char name[REPLAY_NAME_SIZE / 2];
    text_copy(name, sizeof name, a->session.level.name);
    snprintf(title, size, "Coyote: %s%s", name, status);
}
