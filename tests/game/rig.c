#include "game/rig.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/file.h"
#include "base/image.h"

enum {
    FRAME_RATE = 60,
    MOST_AWAITED_FRAMES = 20000
};

static SDL_Rect to_pixels(const rig *r, SDL_Rect area)
{
    if (SDL_GetRenderTarget(r->renderer) == NULL) {
        return zoom_rect(r->zoom, area);
    }
    const SDL_Rect space = rig_screen(r) == SCREEN_PLAY
                               ? zoom_rect(r->zoom, game_tool_context(r->game)->status->game_area)
                               : (SDL_Rect){0, 0, r->size.x, r->size.y};
    return canvas_to_window(canvas_fit(space), area);
}

static void note_drawing(void *context, const draw_list *list)
{
    rig *r = context;
    assert_true(ARRAY_RESERVE(r->drawn, r->drawn_capacity, r->drawn_count + (size_t)list->count));
    SDL_Rect clip = {0};
    for (int i = 0; i < list->count; i++) {
        const draw_command *command = &list->commands[i];
        drawn_item *item = &r->drawn[r->drawn_count++];
        item->kind = command->kind;
        item->area = to_pixels(r, command->area);
        clip = command->kind == DRAW_CLIP ? item->area : clip;
        item->clip = clip;
        text_copy(item->text, sizeof item->text,
                  command->kind == DRAW_TEXT ? list->text + command->text : "");
        item->is_ellipsis =
            strcmp(item->text, "…") == 0 && i > 0 && command[-1].kind == DRAW_TEXT &&
            abs(command[-1].area.x + command[-1].area.w - command->area.x) <= 2 * command->size;
    }
}

static void launch(rig *r)
{
    r->picture =
        SDL_CreateRGBSurfaceWithFormat(0, r->size.x, r->size.y, 32, SDL_PIXELFORMAT_RGB888);
    r->renderer = SDL_CreateSoftwareRenderer(r->picture);
    assert_non_null(r->renderer);
    r->game = game_create(r->renderer, &(game_config){.user_folder = r->user_folder,
                                                      .levels_folder = r->levels_folder,
                                                      .recorder = &r->recorder,
                                                      .tool_size = r->tool_size,
                                                      .locales = r->locales,
                                                      .holds_playtests = !r->runs_playtests});
    assert_non_null(r->game);
    r->session = game_session(r->game);
    painter_observe(game_tool_context(r->game)->graphics->painter, note_drawing, r);
    if (r->add_tools != NULL) {
        r->add_tools(r);
    }
}

static void quit(rig *r)
{
    game_destroy(r->game);
    SDL_DestroyRenderer(r->renderer);
    SDL_FreeSurface(r->picture);
}

void rig_list_campaign(const rig *r, const char *names)
{
    scratch_write(scratch_format("%s/shipped/pack.json", r->name),
                  scratch_format("{\"name\": \"Campaign\", \"levels\": [%s]}", names));
}

int rig_setup(void **state)
{
    static int rigs_made = 0;
    rig *r = calloc(1, sizeof *r);
    assert_non_null(r);
    *state = r;
    r->size = (SDL_Point){2 * CANVAS_WIDTH, 2 * CANVAS_HEIGHT};
    r->tool_size = 100;
    r->name = scratch_format("rig-%d", ++rigs_made);
    r->user_folder = scratch_format("%s/user/", scratch_path(r->name));
    r->levels_folder = scratch_format("%s/shipped", scratch_path(r->name));
    assert_true(folder_create(r->user_folder, NULL));
    scratch_write(scratch_format("%s/shipped/01-one.json", r->name),
                  "{\"name\": \"One\", \"tiles\": [\"P.o..G\", \"######\"]}");
    scratch_write(scratch_format("%s/shipped/02-two.json", r->name),
                  "{\"name\": \"Two\", \"tiles\": [\"P......G\", \"########\"]}");
    rig_list_campaign(r, "\"01-one.json\", \"02-two.json\"");
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    launch(r);
    return 0;
}

int rig_teardown(void **state)
{
    rig *r = *state;
    quit(r);
    replay_free(&r->recorder.recording);
    free(r->drawn);
    free(r);
    return 0;
}

void rig_relaunch(rig *r)
{
    quit(r);
    launch(r);
}

const char *rig_path(const rig *r, const char *name)
{
    return scratch_format("%s%s", r->user_folder, name);
}

const char *rig_write(const rig *r, const char *name, const char *text)
{
    return scratch_write(scratch_format("%s/user/%s", r->name, name), text);
}

void rig_set_options(rig *r, const char *members)
{
    rig_write(r, "options.json", scratch_format("{%s}", members));
    rig_relaunch(r);
}

void rig_open(rig *r, const char *path)
{
    assert_true(session_open_file(r->session, path));
    game_update_interface(r->game, 0);
}

void rig_play(rig *r, const char *text)
{
    rig_open(r, rig_write(r, "played.json", text));
}

void rig_send(rig *r, SDL_Event event)
{
    game_event(r->game, &event);
}

void rig_hold(rig *r, SDL_Scancode key, bool down)
{
    rig_send(r, key_event(key, down));
}

void rig_tap(rig *r, SDL_Scancode key)
{
    rig_hold(r, key, true);
    rig_hold(r, key, false);
    rig_frame(r, 0);
}

void rig_tap_button(rig *r, SDL_Joystick *pad, SDL_GameControllerButton which)
{
    pad_button(pad, which, true);
    pad_button(pad, which, false);
    rig_frame(r, 0);
}

void rig_frame(rig *r, double seconds)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        game_event(r->game, &event);
    }
    game_update(r->game, seconds);
}

void rig_wait(rig *r, double seconds)
{
    for (int frame = 0; frame < seconds * FRAME_RATE; frame++) {
        rig_frame(r, 1.0 / FRAME_RATE);
    }
}

void rig_run_to_results(rig *r, double delay)
{
    rig_wait(r, delay);
    rig_hold(r, SDL_SCANCODE_D, true);
    for (int frame = 0; rig_screen(r) != SCREEN_RESULTS; frame++) {
        assert_true(frame < 20 * FRAME_RATE);
        rig_frame(r, 1.0 / FRAME_RATE);
    }
    rig_hold(r, SDL_SCANCODE_D, false);
}

int rig_count_events(const rig *r, cy_event_kind kind)
{
    const timeline_events all =
        timeline_events_between(session_timeline(r->session), 0, cy_state_tick(rig_state(r)));
    int count = 0;
    for (int32_t i = 0; i < all.count; i++) {
        count += all.list[i].event.kind == kind ? 1 : 0;
    }
    return count;
}

void rig_mouse(rig *r, Uint32 type, SDL_Point at)
{
    if (type == SDL_MOUSEMOTION) {
        rig_send(r, (SDL_Event){
                        .motion = {.type = type, .state = SDL_BUTTON_LMASK, .x = at.x, .y = at.y}});
    } else {
        rig_send(r, (SDL_Event){
                        .button = {.type = type, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}});
    }
}

void rig_drag(rig *r, SDL_Point from, SDL_Point to)
{
    rig_mouse(r, SDL_MOUSEBUTTONDOWN, from);
    rig_mouse(r, SDL_MOUSEMOTION, to);
    rig_mouse(r, SDL_MOUSEBUTTONUP, to);
    rig_frame(r, 0);
}

void rig_click(rig *r, const char *text)
{
    const SDL_Point at = rig_find(r, text);
    rig_drag(r, at, at);
}

screen_id rig_screen(const rig *r)
{
    return game_get_status(r->game).screen;
}

const cy_state *rig_state(const rig *r)
{
    return session_state(r->session);
}

const char *rig_notice(const rig *r, notice_place place)
{
    const notice *shown = notices_current(game_notices(r->game), place);
    return shown != NULL ? shown->message.text : "";
}

uint32_t rig_draw_area(rig *r, SDL_Rect area)
{
    r->drawn_count = 0;
    r->zoom = graphics_tool_size(game_tool_context(r->game)->graphics).zoom;
    game_draw(r->game);
    SDL_RenderFlush(r->renderer);
    uint32_t hash = 0;
    for (int y = area.y; y < area.y + area.h; y++) {
        const uint32_t *row = image_row(r->picture, y);
        for (int x = area.x; x < area.x + area.w; x++) {
            hash = hash * 31 + (row[x] & 0xFFFFFFU);
        }
    }
    return hash;
}

uint32_t rig_draw(rig *r)
{
    return rig_draw_area(r, (SDL_Rect){0, 0, r->size.x, r->size.y});
}

static const drawn_item *find_text(rig *r, const char *text, bool whole)
{
    rig_draw_area(r, (SDL_Rect){0});
    for (size_t i = 0; i < r->drawn_count; i++) {
        if (whole ? strcmp(r->drawn[i].text, text) == 0 : strstr(r->drawn[i].text, text) != NULL) {
            return &r->drawn[i];
        }
    }
    return NULL;
}

const drawn_item *rig_shows(rig *r, const char *text)
{
    return find_text(r, text, true);
}

const drawn_item *rig_shows_part(rig *r, const char *part)
{
    return find_text(r, part, false);
}

static const drawn_item *require_text(rig *r, const char *text)
{
    const drawn_item *item = rig_shows(r, text);
    if (item == NULL) {
        print_error("the game does not show \"%s\"\n", text);
    }
    assert_non_null(item);
    return item;
}

/* The text before the hint's is its button's. */
void rig_assert_hint(rig *r, const char *hint, const char *label)
{
    const drawn_item *item = rig_shows(r, hint);
    assert_non_null(item);
    while (item->kind != DRAW_TEXT || SDL_strcmp(item->text, hint) == 0) {
        item--;
    }
    assert_string_equal(item->text, label);
}

void rig_await(rig *r, const char *text)
{
    rig_frame(r, 0);
    bool is_shown = rig_shows(r, text) != NULL;
    for (int i = 0; i < MOST_AWAITED_FRAMES && !is_shown; i++) {
        SDL_Delay(10);
        rig_frame(r, 0);
        /* As in the window, so that a worker of low priority gets a core. */
        is_shown = game_get_status(r->game).needs_drawing && rig_shows(r, text) != NULL;
    }
    require_text(r, text);
}

void rig_await_playtest(rig *r)
{
    const playtester *tester = game_tool_context(r->game)->playtester;
    rig_frame(r, 0);
    for (int i = 0; i < MOST_AWAITED_FRAMES && playtester_level(tester).is_updating; i++) {
        SDL_Delay(10);
        rig_frame(r, 0);
    }
    assert_non_null(playtester_level(tester).whole.report);
    assert_false(playtester_level(tester).is_updating);
}

SDL_Point rig_find(rig *r, const char *text)
{
    const SDL_Rect area = require_text(r, text)->area;
    return (SDL_Point){area.x + area.w / 2, area.y + area.h / 2};
}

/* A slider's track is the first thing that is drawn after its label. */
SDL_Rect rig_find_slider(rig *r, const char *label)
{
    const drawn_item *track = require_text(r, label) + 1;
    assert_true(track < r->drawn + r->drawn_count && track->kind == DRAW_FILL);
    return track->area;
}
