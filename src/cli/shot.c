/* coyote shot: one frame of the game as a PNG, drawn as the window draws it but in memory. */
#include "cli/picture.h"
#include "cli/start_game.h"
#include "cli/subcommands.h"

enum {
    DEFAULT_WIDTH = 2 * CANVAS_WIDTH,
    DEFAULT_HEIGHT = 2 * CANVAS_HEIGHT
};

/* Plays to the tick asked for, or else to the end of the replay, and draws. */
static bool draw_frame_of_run(game *g, const inputs *loaded, const arguments *given)
{
    const bool has_overlay = given->overlay || given->inspect;
    const uint32_t first = has_overlay ? 1 : 0; /* rays are cast by a tick */
    const uint32_t last = given->replay != NULL ? replay_ticks(&loaded->replay) : first;
    session_skip(game_session(g), given->tick >= 0 ? (uint32_t)given->tick : last);
    notices_clear(game_notices(g), NOTICE_TOP);
    game_run_command(g, given->panel || given->inspect ? COMMAND_PANEL : COMMAND_NONE);
    game_run_command(g, has_overlay ? COMMAND_OVERLAY : COMMAND_NONE);
    if (given->inspect) {
        const uint32_t wanted = cy_state_tick(session_state(game_session(g)));
        game_run_command(g, COMMAND_FREEZE); /* which goes back to before a death */
        timeline_seek(session_timeline(game_session(g)), wanted);
    }
    if (given->design) {
        game_run_command(g, COMMAND_DESIGN_VIEW);
        game_run_command(g, COMMAND_PLAYTEST); /* off, as a picture waits for no answer */
        game_run_command(g, COMMAND_VIEW_PLAYER);
    }
    game_update_interface(g, 0);
    game_draw(g);
    return !game_get_status(g).has_failed;
}

exit_status run_shot(inputs *loaded, const arguments *given)
{
    if (!inputs_allow_output(loaded, given, given->output, "picture")) {
        return STATUS_FAILED;
    }
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(
        0, given->width > 0 ? given->width : DEFAULT_WIDTH,
        given->height > 0 ? given->height : DEFAULT_HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = picture != NULL ? SDL_CreateSoftwareRenderer(picture) : NULL;
    diagnostics report = {0};
    bool drawn = false;
    if (renderer == NULL) {
        diagnostics_fail(&report, "coyote", "cannot make the picture: %s", SDL_GetError());
    } else {
        const SDL_Locale locales[] = {{given->language, NULL}, {0}};
        game *g =
            start_game(renderer, &(game_config){.locales = locales}, given->tuning, loaded, given);
        drawn = g != NULL && draw_frame_of_run(g, loaded, given);
        if (drawn) {
            SDL_RenderFlush(renderer);
            picture_save(picture, given->output, &report);
        }
        game_destroy(g);
        SDL_DestroyRenderer(renderer);
    }
    SDL_FreeSurface(picture);
    SDL_Quit();
    return report_finish(&report) == STATUS_DONE && drawn ? STATUS_DONE : STATUS_FAILED;
}
