#include "game/rig.h"

#include <stdlib.h>

#include "base/file.h"

enum {
    SCALE = 2, /* of the picture, so that its pixels differ from the canvas's */
    FRAME_RATE = 60
};

static void launch(rig *r)
{
    const app_config config = {.settings = &r->settings,
                               .user_folder = r->user_folder,
                               .levels_folder = r->levels_folder,
                               .recording = true};
    r->app = app_create(r->renderer, &config);
    assert_non_null(r->app);
}

int rig_setup(void **state)
{
    static int rigs_made = 0;
    rig *r = calloc(1, sizeof *r);
    assert_non_null(r);
    *state = r;
    r->name = scratch_format("rig-%d", ++rigs_made);
    r->user_folder = scratch_format("%s/user/", scratch_path(r->name));
    r->levels_folder = scratch_format("%s/shipped", scratch_path(r->name));
    assert_true(folder_create(r->user_folder, NULL));
    scratch_write(scratch_format("%s/shipped/01-one.json", r->name),
                  "{\"name\": \"One\", \"tiles\": [\"P.o..G\", \"######\"]}");
    scratch_write(scratch_format("%s/shipped/02-two.json", r->name),
                  "{\"name\": \"Two\", \"tiles\": [\"P......G\", \"########\"]}");
    r->picture = SDL_CreateRGBSurfaceWithFormat(0, SCALE * CANVAS_WIDTH, SCALE * CANVAS_HEIGHT, 32,
                                                SDL_PIXELFORMAT_RGB888);
    r->renderer = SDL_CreateSoftwareRenderer(r->picture);
    assert_non_null(r->renderer);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    launch(r);
    return 0;
}

int rig_teardown(void **state)
{
    rig *r = *state;
    app_destroy(r->app);
    SDL_DestroyRenderer(r->renderer);
    SDL_FreeSurface(r->picture);
    free(r);
    return 0;
}

void rig_relaunch(rig *r)
{
    app_destroy(r->app);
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

void rig_play(rig *r, const char *text)
{
    assert_true(play_file(r->app, rig_write(r, "played.json", text)));
}

void rig_send(rig *r, SDL_Event event)
{
    app_event(r->app, &event);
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

void rig_tap_button(rig *r, SDL_Joystick *pad, SDL_GameControllerButton button)
{
    pad_button(pad, button, true);
    pad_button(pad, button, false);
    rig_frame(r, 0);
}

void rig_click(rig *r, int x, int y)
{
    SDL_Event event = {.button = {.button = SDL_BUTTON_LEFT, .x = x * SCALE, .y = y * SCALE}};
    event.type = SDL_MOUSEBUTTONDOWN;
    rig_send(r, event);
    event.type = SDL_MOUSEBUTTONUP;
    rig_send(r, event);
    rig_frame(r, 0);
}

void rig_click_row(rig *r, int row)
{
    const SDL_Rect area = menu_row(app_menu(r->app), row);
    rig_click(r, area.x + 1, area.y + area.h / 2);
}

void rig_frame(rig *r, double seconds)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        app_event(r->app, &event);
    }
    app_update(r->app, seconds);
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
    for (int frame = 0; app_screen(r->app) != &results_screen; frame++) {
        assert_true(frame < 20 * FRAME_RATE);
        rig_frame(r, 1.0 / FRAME_RATE);
    }
    rig_hold(r, SDL_SCANCODE_D, false);
}

const cy_state *rig_state(const rig *r)
{
    return timeline_state(r->app->session.run);
}

int rig_count_events(const rig *r, cy_event_kind kind)
{
    const timeline_events all = timeline_events_between(r->app->session.run, 0, rig_state(r)->tick);
    int count = 0;
    for (int32_t i = 0; i < all.count; i++) {
        count += all.list[i].event.kind == kind ? 1 : 0;
    }
    return count;
}

uint32_t rig_draw(rig *r)
{
    app_draw(r->app);
    SDL_RenderFlush(r->renderer);
    const uint32_t *pixels = r->picture->pixels;
    uint32_t hash = 0;
    for (int i = 0; i < r->picture->w * r->picture->h; i++) {
        hash = hash * 31 + (pixels[i] & 0xFFFFFFU);
    }
    return hash;
}
