/* Level select: goes between the page of packs and the page of one pack's levels. */
#include "game/screens/levels_page.h"
#include "game/screens/packs_page.h"

typedef struct levels_state {
    level_rows rows;
    button_focus focus;
    bool shows_levels;
    levels_page page;
    uint64_t pack_key;    /* of the pack to return to after a scan */
    bool is_under_editor; /* the pack editor may be changing the files */
} levels_state;

static void show_packs(screen *self, int32_t selected)
{
    levels_state *state = self->state;
    state->shows_levels = false;
    state->focus = (button_focus){0};
    packs_page_open(self, selected);
}

static void show_levels(screen *self, int32_t pack_index)
{
    levels_state *state = self->state;
    state->shows_levels = true;
    state->focus = (button_focus){0};
    levels_page_open(&state->page, self, &state->rows, pack_index);
}

/* The list is scanned after the pack editor, and when a pack is dropped on the window. */
static void follow_list(screen *self)
{
    levels_state *state = self->state;
    level_list *levels = self->with->levels;
    if (state->is_under_editor) {
        state->is_under_editor = false;
        const char *folder = self->with->edited_pack;
        level_list_scan(levels);
        const int32_t edited = level_list_find_folder(levels, folder);
        state->pack_key = edited >= 0 ? levels->packs[edited].key : state->pack_key;
    }
    if (level_rows_follow_list(&state->rows)) {
        show_packs(self, level_list_find_key(levels, state->pack_key));
    }
}

static void enter(screen *self)
{
    levels_state *state = self->state;
    level_list *levels = self->with->levels;
    level_list_scan(levels);
    const int32_t playing = session_position(self->with->session).pack;
    state->rows.with = self->with;
    state->pack_key = playing >= 0 ? levels->packs[playing].key : 0;
    follow_list(self);
}

static void leave(screen *self)
{
    levels_state *state = self->state;
    level_rows_close(&state->rows);
    levels_page_close(&state->page);
}

static row_button shown_button(const screen *self)
{
    levels_state *state = self->state;
    return state->shows_levels ? levels_page_button(&state->page, self, &state->rows)
                               : packs_page_button(self);
}

/* The folder is "" for a new pack. */
static screen_request edit_pack(screen *self, const char *folder)
{
    levels_state *state = self->state;
    text_copy(self->with->edited_pack, sizeof self->with->edited_pack, folder);
    state->is_under_editor = true;
    level_reader_abandon(&self->with->reader);
    return screen_go(SCREEN_PUSH, SCREEN_PACK_EDITOR);
}

static screen_request choose_pack(screen *self, list_choice chosen)
{
    levels_state *state = self->state;
    const listed_pack *entry = packs_page_selection(self);
    if (chosen == LIST_BACK) {
        return screen_do(SCREEN_POP);
    }
    if (entry == NULL) {
        return edit_pack(self, "");
    }
    state->pack_key = entry->key;
    if (chosen == LIST_BUTTON) {
        return edit_pack(self, entry->folder);
    }
    show_levels(self, self->menu.selected);
    return screen_do(SCREEN_STAY);
}

static screen_request choose_level(screen *self, list_choice chosen)
{
    const levels_state *state = self->state;
    if (chosen == LIST_BACK) {
        show_packs(self, state->page.pack);
        return screen_do(SCREEN_STAY);
    }
    const play_context play = screen_play_context(self);
    const bool opened =
        pack_play_level(&play, (level_position){state->page.pack, self->menu.selected});
    const bool edits = opened && chosen == LIST_BUTTON;
    return (screen_request){.command = edits ? COMMAND_OPEN_EDITOR : COMMAND_NONE};
}

static screen_request handle_input(screen *self, screen_input input)
{
    levels_state *state = self->state;
    follow_list(self);
    const list_choice chosen = list_menu_choose(self, &state->focus, shown_button(self), input.nav);
    if (chosen == LIST_NOTHING) {
        return screen_do(SCREEN_STAY);
    }
    return state->shows_levels ? choose_level(self, chosen) : choose_pack(self, chosen);
}

/* Keeps the reader on what is in view. */
static screen_request update(screen *self, double seconds)
{
    levels_state *state = self->state;
    follow_list(self);
    bool has_news = false;
    for (level_summary summary; level_rows_take(&state->rows, &summary); has_news = true) {
        if (state->shows_levels) {
            levels_page_take(&state->page, self, &summary);
        }
        SDL_FreeSurface(summary.preview);
    }
    level_batch wanted = {0};
    if (state->shows_levels) {
        levels_page_request(&state->page, self, &state->rows, &wanted, seconds);
    } else {
        has_news |= packs_page_request(self, &state->rows, &wanted);
    }
    level_reader_follow(&self->with->reader, &wanted);
    return screen_do(has_news || wanted.count > 0 ? SCREEN_REDRAW : SCREEN_STAY);
}

static void draw(screen *self)
{
    levels_state *state = self->state;
    follow_list(self);
    const bool is_on_level = state->shows_levels && self->menu.selected < self->menu.count - 1;
    if (state->shows_levels) {
        levels_page_draw(&state->page, self, &state->rows);
    } else {
        packs_page_draw(self, &state->rows);
    }
    list_menu_draw_controls(self, state->focus, shown_button(self),
                            tr(is_on_level ? "Play" : "Choose"));
}

const screen_type levels_screen = {sizeof(levels_state), enter, leave, handle_input, update, draw};
