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

game *start_game(SDL_Renderer *renderer, const game_config *config, const char *tuning,
                 inputs *loaded, const arguments *given)
{
    game *g = game_create(renderer, config);
    if (g == NULL || !add_tool(g, &editor_tool, editor_create(game_tool_context(g))) ||
        !add_tool(g, &lab_tool, lab_create(game_tool_context(g), tuning, &loaded->settings)) ||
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
