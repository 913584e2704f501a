/* coyote shot: one frame of the game as a PNG, drawn as the window draws it but in memory. */
#include "cli/subcommands.h"
#include "cli/inputs.h"
#include "cli/picture.h"
#include "game/game.h"

enum {
    DEFAULT_WIDTH = 2 * CANVAS_WIDTH,
    DEFAULT_HEIGHT = 2 * CANVAS_HEIGHT
};

/* Plays to the tick asked for, or else to the end of the replay, and draws. */
static bool draw_frame_of_run(app *a, inputs *loaded, const arguments *given)
{
    if (!play_level(a, &loaded->level)) {
        return false;
    }
    if (given->replay != NULL) {
        play_watch(a, &loaded->replay, given->replay);
    }
    lab_show_panel(a->workbench.lab, given->panel);
    lab_show_overlay(a->workbench.lab, given->overlay);
    const uint32_t first = given->overlay ? 1 : 0; /* rays are cast by a tick */
    const uint32_t last = given->replay != NULL ? replay_ticks(&loaded->replay) : first;
    play_skip(a, given->tick >= 0 ? (uint32_t)given->tick : last);
    a->notices = (notices){0};
    designer_show(a, given->design);
    workbench_update(a, 0);
    app_draw(a);
    return !a->failed;
}

static exit_status shoot(SDL_Surface *picture, SDL_Renderer *renderer, inputs *loaded,
                         const arguments *given)
{
    const app_config config = {.tuning = given->tuning, .settings = &given->settings};
    app *a = app_create(renderer, &config);
    exit_status status = STATUS_FAILED;
    if (a != NULL && draw_frame_of_run(a, loaded, given)) {
        diagnostics report = {0};
        SDL_RenderFlush(renderer);
        picture_save(picture, given->output, &report);
        status = report_finish(&report);
    }
    app_destroy(a);
    return status;
}

exit_status command_shot(const arguments *given)
{
    inputs loaded;
    if (!inputs_load(&loaded, given)) {
        return STATUS_FAILED;
    }
    exit_status status = STATUS_FAILED;
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(
        0, given->width > 0 ? given->width : DEFAULT_WIDTH,
        given->height > 0 ? given->height : DEFAULT_HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = picture != NULL ? SDL_CreateSoftwareRenderer(picture) : NULL;
    if (renderer == NULL) {
        fprintf(stderr, "coyote: error: cannot make the picture: %s\n", SDL_GetError());
    } else {
        if (picture_allow_name(given->output) &&
            inputs_allow_output(&loaded, given, given->output, "picture")) {
            status = shoot(picture, renderer, &loaded, given);
        }
        SDL_DestroyRenderer(renderer);
    }
    SDL_FreeSurface(picture);
    SDL_Quit();
    inputs_free(&loaded);
    return status;
}
