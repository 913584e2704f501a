#include "cli/start_game.h"

#include "editor/editor.h"
#include "lab/lab.h"
#include "lessons/lessons_screen.h"

static bool add_tool(game *g, const tool_type *type, void *tool)
{
    if (tool != NULL) {
        game_add_tool(g, type, tool);
    }
    return tool != NULL;
}

/* Flags replace parts of the user's choice of units, for this start only. */
static lab *create_lab(const game *g, const char *tuning, const inputs *loaded,
                       const arguments *given)
{
    const tool_context *context = game_tool_context(g);
    units shown = context->profile->options.units;
    shown.system = given->has_units ? given->units.system : shown.system;
    shown.tile_size = given->has_tile_size ? given->units.tile_size : shown.tile_size;
    shown.frame_rate = given->has_frame_rate ? given->units.frame_rate : shown.frame_rate;
    lab *l = lab_create(context, tuning, &loaded->settings);
    if (l != NULL) {
        lab_show_units(l, shown);
        lab_ask_outcomes(l, &given->settings);
    }
    return l;
}

game *start_game(SDL_Renderer *renderer, const game_config *config, const char *tuning,
                 inputs *loaded, const arguments *given)
{
    game *g = game_create(renderer, config);
    if (g == NULL || !add_tool(g, &editor_tool, editor_create(game_tool_context(g))) ||
        !add_tool(g, &lab_tool, create_lab(g, tuning, loaded, given)) ||
        (loaded->level.world != NULL && !session_open(game_session(g), &loaded->level))) {
        game_destroy(g);
        return NULL;
    }
    game_add_lessons(g, &lessons_screen, NULL);
    if (given->file_count > 0 && session_level(game_session(g)) == NULL &&
        !game_open_path(g, given->files[0])) {
        game_destroy(g);
        return NULL;
    }
    if (given->replay != NULL) {
        session_watch(game_session(g), &loaded->replay, given->replay);
    }
    return g;
}
