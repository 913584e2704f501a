/* Creates and destroys the game's parts, and reports their status. */
#include "game/game_state.h"

#include <stdio.h>
#include <stdlib.h>

#include "game/input/pad_setup.h"
#include "game/pack_play.h"
#include "ui/notice_draw.h"

static void apply_options(game *g)
{
    g->devices.dead_zone = game_option(g, OPTION_DEAD_ZONE);
    g->devices.grab_toggles = game_option(g, OPTION_GRAB_TOGGLE) != 0;
    audio_set_sound_volume(&g->feedback.audio, game_option(g, OPTION_VOLUME));
    audio_set_music_volume(&g->feedback.audio, game_option(g, OPTION_MUSIC_VOLUME));
    scene_set_reduced_motion(g->graphics.scene, game_option(g, OPTION_REDUCED_MOTION) != 0);
    const options *chosen = &g->profile.options;
    g->graphics.wanted_tool_size = chosen->tool_size != 0 ? chosen->tool_size : g->usual_tool_size;
    languages_choose(&g->languages, chosen->language, g->graphics.font, &g->notices);
}

static void open_profile(game *g, const char *folder)
{
    profile_open(&g->profile, folder, &g->notices);
    devices_init(&g->devices, game_option(g, OPTION_DEAD_ZONE));
    apply_options(g);
    const char *unknown = bindings_from_names(&g->devices.bound, &g->profile.options.controls);
    if (unknown != NULL) {
        notice_warn(&g->notices, NOTICE_TOP,
                    "options.json binds \"{1}\", which is no key or button.", unknown);
    }
}

/* Fails with the cause in SDL_GetError. */
static bool open_parts(game *g, SDL_Renderer *renderer, const game_config *config)
{
    if (!graphics_open(&g->graphics, renderer)) {
        return false;
    }
    g->usual_tool_size = config->tool_size;
    languages_open(&g->languages, config->user_folder, config->locales);
    open_profile(g, config->user_folder);
    g->levels = (level_list){.shipped_folder = config->levels_folder,
                             .user_folder = config->user_folder,
                             .start_path = config->start_level,
                             .start_room = config->start_room};
    level_list_scan(&g->levels);
    g->session = session_create(&(session_config){g->graphics.scene, &g->profile, &g->levels,
                                                  &g->notices, config->recorder});
    g->playtester = playtester_create(g->session, &g->levels);
    g->starts_playtests = !config->holds_playtests;
    if (g->session == NULL || g->playtester == NULL) {
        SDL_OutOfMemory();
        return false;
    }
    g->tools.context =
        (tool_context){g->session,  &g->levels,       g->playtester,       &g->graphics,
                       &g->notices, &g->tools.status, config->user_folder, &g->profile};
    toolbox_refresh(&g->tools);
    screen_stack_open(&g->screens,
                      &(screen_context){.graphics = &g->graphics,
                                        .devices = &g->devices,
                                        .profile = &g->profile,
                                        .languages = &g->languages,
                                        .levels = &g->levels,
                                        .session = g->session,
                                        .notices = &g->notices,
                                        .tools = &g->tools.status},
                      &g->feedback);
    SDL_StopTextInput(); /* a tool starts it while it takes typing */
    g->changed = true;
    return true;
}

game *game_create(SDL_Renderer *renderer, const game_config *config)
{
    game *g = calloc(1, sizeof *g);
    if (g == NULL || !open_parts(g, renderer, config)) {
        fprintf(stderr, "coyote: error: %s\n", g == NULL ? "out of memory" : SDL_GetError());
        game_destroy(g);
        return NULL;
    }
    return g;
}

void game_destroy(game *g)
{
    if (g == NULL) {
        return;
    }
    screen_stack_close(&g->screens);
    toolbox_close(&g->tools);
    audio_close(&g->feedback.audio);
    graphics_close(&g->graphics);
    playtester_destroy(g->playtester);
    session_destroy(g->session);
    level_list_free(&g->levels);
    profile_close(&g->profile);
    languages_close(&g->languages);
    devices_close(&g->devices);
    free(g);
}

void game_open_sound(game *g)
{
    if (!audio_open(&g->feedback.audio)) {
        fprintf(stderr, "coyote: warning: %s\n", SDL_GetError());
    }
}

void game_open_pads(game *g)
{
    pads_start(g->profile.folder, &g->notices);
}

const tool_context *game_tool_context(const game *g)
{
    return &g->tools.context;
}

void game_add_tool(game *g, const tool_type *type, void *self)
{
    toolbox_add(&g->tools, type, self);
}

void game_add_lessons(game *g, const screen_type *type, const char *folder)
{
    g->screens.context.lessons = type;
    g->screens.context.lessons_folder = folder;
    screen_stack_refresh_title(&g->screens);
}

bool game_open_path(game *g, const char *path)
{
    const play_context play = {g->session, &g->levels, &g->profile.progress, &g->notices};
    return pack_is_at(path) ? pack_play_path(&play, path) : session_open_file(g->session, path);
}

session *game_session(const game *g)
{
    return g->session;
}

notices *game_notices(game *g)
{
    return &g->notices;
}

void game_update_interface(game *g, double seconds)
{
    apply_options(g);
    if (font_needs_system_font(g->graphics.font) && !g->has_asked_for_font) {
        g->has_asked_for_font = true;
        languages_ask_for_font(&g->notices);
    }
    screen_stack_follow_session(&g->screens);
    notices_update(&g->notices, NOTICE_TOP, seconds);
    const bool shows_tools = screen_stack_top(&g->screens) == SCREEN_PLAY;
    bool tools_changed = playtester_collect(g->playtester);
    if (screen_stack_is_in_level(&g->screens)) {
        notices_update(&g->notices, NOTICE_STATUS, seconds);
        notices_update(&g->notices, NOTICE_BANNER, seconds);
        session_poll_files(g->session, seconds);
        tools_changed |= toolbox_update(&g->tools, seconds);
    }
    g->changed |= tools_changed && shows_tools;
    playtester_follow(g->playtester, shows_tools && g->starts_playtests ? g->tools.status.playtests
                                                                        : (playtest_demand){0});
}

void game_draw_notice(game *g, notice_place place, SDL_Rect area)
{
    const notice *shown = notices_current(&g->notices, place);
    if (shown == NULL) {
        return;
    }
    if (place == NOTICE_TOP) {
        notice_draw_top(g->graphics.list, shown->message.text);
    } else {
        notice_draw_banner(g->graphics.list, area, graphics_tool_scale(&g->graphics), shown);
    }
    graphics_flush(&g->graphics);
}

static bool is_paused(const game *g)
{
    return screen_stack_top(&g->screens) != SCREEN_PLAY ||
           session_pause_cause(g->session) != PAUSE_NONE;
}

game_status game_get_status(const game *g)
{
    return (game_status){
        .screen = screen_stack_top(&g->screens),
        .needs_drawing = g->changed || g->drawn_notices != g->notices.revision,
        .is_playing =
            !is_paused(g) && !session_is_finished(g->session) && g->tools.status.speed > 0,
        .wants_pointer = screen_stack_wants_pointer(&g->screens) || g->tools.status.is_open,
        .wants_full_screen = game_option(g, OPTION_FULL_SCREEN) != 0,
        .is_quitting = g->screens.is_quitting || g->failed,
        .has_failed = g->failed || session_get_status(g->session)->has_diverged,
        .caret = g->caret,
    };
}

void game_title(const game *g, char *title, size_t size)
{
    if (!screen_stack_is_in_level(&g->screens)) {
        text_copy(title, size, "Coyote");
        return;
    }
    const char *pattern = "Coyote: {1}";
    if (session_is_finished(g->session)) {
        pattern = TR_MARK("Coyote: {1} (finished)");
    } else if (is_paused(g)) {
        pattern = TR_MARK("Coyote: {1} (paused)");
    }
    char name[REPLAY_NAME_SIZE / 2];
    text_copy(name, sizeof name, tr_in("level", session_level(g->session)->name));
    text_copy(title, size, tr_format(pattern, name).text);
}
