/* The first screen: one press from play, with the controls in view. */
#include "game/hud/key_caps.h"
#include "game/screens/screen.h"

typedef enum title_row {
    ROW_PLAY,
    ROW_LESSONS,
    ROW_LEVELS,
    ROW_NEW_LEVEL,
    ROW_TUNE,
    ROW_OPTIONS,
    ROW_QUIT,
    ROW_COUNT
} title_row;

enum {
    MENU_WIDTH = 128,
    MENU_BOTTOM = 284
};

static void enter(screen *self)
{
    const int count = self->with->lessons != NULL ? ROW_COUNT : ROW_COUNT - 1;
    const SDL_Rect top_row = {(CANVAS_WIDTH - MENU_WIDTH) / 2,
                              MENU_BOTTOM - count * MENU_ROW_HEIGHT, MENU_WIDTH, MENU_ROW_HEIGHT};
    self->menu = menu_of(top_row, count);
}

/* A game without lessons leaves their row out. */
static title_row row_at(const screen *self, int index)
{
    return (title_row)(self->with->lessons == NULL && index >= ROW_LESSONS ? index + 1 : index);
}

/* Where Play leads. */
typedef struct play_target {
    int32_t pack;   /* the first of the game's own with a level left; if none, the first; or -1 */
    bool continues; /* some of their levels are finished, and some are not */
} play_target;

static play_target find_play_target(const screen_context *with)
{
    const int32_t first = level_list_next_shipped(with->levels, -1);
    int32_t unfinished = -1;
    bool is_begun = false;
    for (int32_t index = first; index >= 0; index = level_list_next_shipped(with->levels, index)) {
        const listed_pack *shipped = &with->levels->packs[index];
        for (int32_t i = 0; i < shipped->contents.level_count; i++) {
            if (listed_pack_find_finish(shipped, i, &with->profile->progress) != NULL) {
                is_begun = true;
            } else if (unfinished < 0 && shipped->contents.levels[i].problem == NULL) {
                unfinished = index;
            }
        }
    }
    return unfinished >= 0 ? (play_target){unfinished, is_begun} : (play_target){first, false};
}

static screen_request start_playing(screen *self)
{
    const play_context play = screen_play_context(self);
    const int32_t index = find_play_target(self->with).pack;
    return index >= 0 && pack_play_continue(&play, index) ? screen_do(SCREEN_STAY)
                                                          : screen_go(SCREEN_PUSH, SCREEN_LEVELS);
}

/* In the first playground, which has the most to tune. */
static screen_request open_lab(screen *self)
{
    const play_context play = screen_play_context(self);
    const int32_t index = level_list_find_kind(play.levels, LISTED_PLAYGROUNDS);
    if (index < 0 || play.levels->packs[index].contents.level_count == 0) {
        screen_request request = start_playing(self);
        request.command = request.change == SCREEN_STAY ? COMMAND_OPEN_PANEL : COMMAND_NONE;
        return request;
    }
    const bool opened = pack_play_level(&play, (level_position){index, 0});
    return (screen_request){.command = opened ? COMMAND_OPEN_PANEL : COMMAND_NONE};
}

static screen_request new_level(screen *self)
{
    level blank;
    diagnostics report = {0};
    const bool opened =
        level_build_blank(&blank, &report) && session_open(self->with->session, &blank);
    level_free(&blank);
    notice_report(self->with->notices, NOTICE_TOP, "No level was made", &report);
    return (screen_request){.command = opened ? COMMAND_OPEN_EDITOR : COMMAND_NONE};
}

static screen_request handle_input(screen *self, screen_input input)
{
    if (command_of_control(input.device.pressed, self->with->tools->conditions) == COMMAND_PANEL) {
        return open_lab(self);
    }
    if (input.nav == NAV_BACK) {
        menu_select(&self->menu, self->menu.count - 1);
    }
    if (!nav_chooses(input.nav) && input.nav != NAV_PAUSE) {
        return screen_do(SCREEN_STAY);
    }
    switch (row_at(self, self->menu.selected)) {
    case ROW_PLAY:
        return start_playing(self);
    case ROW_LESSONS:
        return screen_go(SCREEN_PUSH, SCREEN_LESSONS);
    case ROW_LEVELS:
        return screen_go(SCREEN_PUSH, SCREEN_LEVELS);
    case ROW_NEW_LEVEL:
        return new_level(self);
    case ROW_TUNE:
        return open_lab(self);
    case ROW_OPTIONS:
        return screen_go(SCREEN_PUSH, SCREEN_OPTIONS);
    default:
        return screen_do(SCREEN_QUIT);
    }
}

static void draw(screen *self)
{
    const menu *m = &self->menu;
    graphics *g = self->with->graphics;
    const bool begun = find_play_target(self->with).continues;
    const char *const labels[ROW_COUNT] = {
        [ROW_PLAY] = tr(begun ? "Continue" : "Play"),
        [ROW_LESSONS] = tr("Lessons"),
        [ROW_LEVELS] = tr("Levels"),
        [ROW_NEW_LEVEL] = tr("New level"),
        [ROW_TUNE] = tr(command_describe(COMMAND_OPEN_PANEL)->label),
        [ROW_OPTIONS] = tr("Options"),
        [ROW_QUIT] = tr("Quit"),
    };

    scene_draw_logo(g->scene,
                    (SDL_Rect){(CANVAS_WIDTH - LOGO_WIDTH) / 2, 40, LOGO_WIDTH, LOGO_HEIGHT});
    draw_text(g->list, CANVAS_WIDTH / 2, 116, menu_bold(MENU_PANEL, ALIGN_CENTRE),
              tr("A platformer about how a jump feels"));
    draw_panel(g->list, rect_inset(menu_area(m), -7, -7));
    for (int index = 0; index < m->count; index++) {
        menu_draw_row(g->list, m, index, ALIGN_CENTRE, labels[row_at(self, index)]);
    }
    hints_draw_for_play(g->list, self->with->devices, ALL_ABILITIES);
}

const screen_type title_screen = {.enter = enter, .input = handle_input, .draw = draw};
