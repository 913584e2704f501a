/* After a pack's last level: a scene, the closing words, the totals, the credits, and what next. */
#include "game/hud/key_caps.h"
#include "game/screens/ending_text.h"
#include "game/screens/ending_totals.h"

typedef enum ending_stage {
    STAGE_SCENE,
    STAGE_WORDS,
    STAGE_TOTALS,
    STAGE_CREDITS,
    STAGE_CHOICES
} ending_stage;

typedef enum ending_choice {
    CHOICE_NEXT_PACK,
    CHOICE_LEVELS,
    CHOICE_AGAIN,
    CHOICE_TITLE,
    CHOICE_COUNT
} ending_choice;

/* For so long a press does nothing, as it was probably meant for what came before. */
static const double opening_guard_seconds = 1.2;
static const double page_guard_seconds = 0.25;

static const double longest_frame = 0.1; /* a stall must not use up the scene or a guard */

typedef struct ending_state {
    level_rows rows;
    uint64_t pack_key;
    level_theme theme;
    ending_stage stage;
    int page;             /* of the stage */
    double seconds;       /* since the scene began */
    double guarded_until; /* likewise */
} ending_state;

/* -1 if a scan no longer finds it. */
static int32_t pack_index(const screen *self)
{
    const ending_state *state = self->state;
    return level_list_find_key(self->with->levels, state->pack_key);
}

static int32_t next_pack(const screen *self)
{
    const int32_t index = pack_index(self);
    return index >= 0 ? level_list_next_shipped(self->with->levels, index) : -1;
}

static int count_pages(const screen *self, ending_stage stage)
{
    if (stage != STAGE_WORDS && stage != STAGE_CREDITS) {
        return 1;
    }
    return ending_text_count_pages(self->with->graphics->font,
                                   &self->with->levels->packs[pack_index(self)],
                                   stage == STAGE_WORDS ? ENDING_WORDS : ENDING_CREDITS);
}

static void show(screen *self, ending_stage stage, int page)
{
    ending_state *state = self->state;
    state->stage = stage;
    state->page = page;
    state->guarded_until = state->seconds + page_guard_seconds;
    self->captures_input = stage != STAGE_CHOICES;
    self->menu = menu_in_dialog(ending_panel(0), CHOICE_COUNT - (next_pack(self) >= 0 ? 0 : 1));
}

/* With reduced motion the scene is a still picture, so there is nothing to wait for. */
static void begin(screen *self)
{
    ending_state *state = self->state;
    const bool is_still = self->with->profile->options.value[OPTION_REDUCED_MOTION] != 0;
    state->seconds = 0;
    show(self, is_still ? STAGE_WORDS : STAGE_SCENE, 0);
    state->guarded_until = opening_guard_seconds;
}

static void enter(screen *self)
{
    ending_state *state = self->state;
    const int32_t index = session_position(self->with->session).pack;
    state->rows.with = self->with;
    state->pack_key = index >= 0 ? self->with->levels->packs[index].key : 0;
    state->theme = session_level(self->with->session)->theme;
    self->hides_backdrop = true;
    begin(self);
}

static void leave(screen *self)
{
    ending_state *state = self->state;
    level_rows_close(&state->rows);
}

static void turn_forward(screen *self)
{
    const ending_state *state = self->state;
    if (state->page + 1 < count_pages(self, state->stage)) {
        show(self, state->stage, state->page + 1);
        return;
    }
    show(self, (ending_stage)(state->stage + 1), 0);
}

static void turn_back(screen *self)
{
    const ending_state *state = self->state;
    if (state->page > 0) {
        show(self, state->stage, state->page - 1);
    } else if (state->stage > STAGE_WORDS) {
        const ending_stage earlier = (ending_stage)(state->stage - 1);
        show(self, earlier, count_pages(self, earlier) - 1);
    }
}

/* Without a next pack the menu starts at the second choice. */
static ending_choice choice_of_row(const menu *m, int row)
{
    return (ending_choice)(row + CHOICE_COUNT - m->count);
}

static screen_request choose(screen *self, ending_choice chosen)
{
    ending_state *state = self->state;
    const play_context play = screen_play_context(self);
    switch (chosen) {
    case CHOICE_NEXT_PACK:
        if (next_pack(self) >= 0) {
            pack_play_continue(&play, next_pack(self));
        }
        return screen_do(SCREEN_STAY);
    case CHOICE_LEVELS:
        level_rows_close(&state->rows); /* that screen takes over the reader */
        return screen_go(SCREEN_PUSH, SCREEN_LEVELS);
    case CHOICE_AGAIN:
        begin(self);
        return screen_do(SCREEN_STAY);
    default:
        return screen_go(SCREEN_REPLACE, SCREEN_TITLE);
    }
}

static screen_request handle_input(screen *self, screen_input input)
{
    const ending_state *state = self->state;
    if (state->seconds < state->guarded_until || pack_index(self) < 0) {
        return screen_do(SCREEN_STAY);
    }
    if (input.nav == NAV_LEFT) {
        turn_back(self);
    } else if (state->stage == STAGE_CHOICES && nav_chooses(input.nav)) {
        return choose(self, choice_of_row(&self->menu, self->menu.selected));
    } else if (state->stage == STAGE_CHOICES) {
        return input.nav == NAV_BACK ? choose(self, CHOICE_TITLE) : screen_do(SCREEN_STAY);
    } else if (nav_leaves(input.nav)) {
        show(self, STAGE_CHOICES, 0);
    } else if (nav_chooses(input.nav) || (input.nav == NAV_RIGHT && state->stage != STAGE_SCENE)) {
        turn_forward(self);
    }
    return screen_do(SCREEN_STAY);
}

/* Has the pack's levels read for their coins and medals. Returns whether the picture may change. */
static bool follow_pack(screen *self)
{
    ending_state *state = self->state;
    const bool has_news = level_rows_take_all(&state->rows);
    level_batch wanted = {0};
    level_rows_request_total(&state->rows, &wanted, pack_index(self));
    level_reader_follow(&self->with->reader, &wanted);
    return has_news || wanted.count > 0;
}

static screen_request update(screen *self, double seconds)
{
    ending_state *state = self->state;
    if (pack_index(self) < 0) {
        return screen_go(SCREEN_REPLACE, SCREEN_TITLE);
    }
    const bool was_scene = state->stage == STAGE_SCENE;
    state->seconds += SDL_min(seconds, longest_frame);
    if (was_scene && state->seconds >= ENDING_SCENE_SECONDS) {
        show(self, STAGE_WORDS, 0);
    }
    return screen_do(follow_pack(self) || was_scene ? SCREEN_REDRAW : SCREEN_STAY);
}

static tr_text describe_levels(pack_totals totals)
{
    int32_t missing = 0;
    for (medal_kind kind = 0; kind < MEDAL_COUNT; kind++) {
        missing += totals.medals_offered[kind] - totals.medals[kind];
    }
    return missing > 0 ? tr_plural(missing, "Levels: {1} medal to win", "Levels: {1} medals to win")
                       : tr_format("Levels");
}

static void draw_choices(screen *self)
{
    ending_state *state = self->state;
    draw_list *list = self->with->graphics->list;
    const int32_t next = next_pack(self);
    const tr_text onward =
        tr_format("Next pack: {1}",
                  next >= 0 ? listed_pack_shown_name(&self->with->levels->packs[next]) : "");
    const tr_text levels = describe_levels(level_rows_add_up(&state->rows, pack_index(self)));
    const char *const labels[CHOICE_COUNT] = {onward.text, levels.text,
                                              tr("Watch the ending again"), tr("Title screen")};
    const int height = DIALOG_HEADING_HEIGHT + menu_area(&self->menu).h + DIALOG_PADDING;
    draw_dialog(list, ending_panel(height), tr("What next?"));
    menu_draw_rows(list, &self->menu, labels + choice_of_row(&self->menu, 0));
}

static void draw_hints(const screen *self)
{
    const ending_state *state = self->state;
    const bool is_last = state->stage == STAGE_CHOICES;
    const key_hint hints[] = {{caps_of_command(self->with->devices, COMMAND_MENU_ACCEPT),
                               tr(is_last ? "Choose" : "Continue")},
                              {caps_of_command(self->with->devices, COMMAND_MENU_BACK),
                               tr(is_last ? "Title screen" : "Skip")}};
    hints_draw(self->with->graphics->list, hints, SDL_arraysize(hints));
}

static void draw(screen *self)
{
    ending_state *state = self->state;
    graphics *g = self->with->graphics;
    const int32_t index = pack_index(self);
    scene_draw_ending(g->scene, state->theme, state->seconds);
    if (index < 0 || state->stage == STAGE_SCENE) {
        return;
    }
    follow_pack(self); /* the list may have been scanned since the last update */
    if (state->stage == STAGE_TOTALS) {
        ending_totals_draw(&state->rows, index);
    } else if (state->stage == STAGE_CHOICES) {
        draw_choices(self);
    } else {
        ending_text_draw(g->list, &self->with->levels->packs[index],
                         state->stage == STAGE_WORDS ? ENDING_WORDS : ENDING_CREDITS, state->page);
    }
    draw_hints(self);
}

const screen_type ending_screen = {sizeof(ending_state), enter, leave, handle_input, update, draw};
