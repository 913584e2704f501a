/* Which rows the panel shows: the main values, all of them, or what a search finds. */
#include "lab/panel.h"
#include "lab/row_search.h"

static row_match match_of(const panel *p, int index)
{
    return p->rows[index].kind >= ROW_OUTCOME ? row_search(p->rows, index, p->search.text)
                                              : MATCH_NONE;
}

static bool is_found(const panel *p, int index)
{
    if (p->rows[index].kind != ROW_HEADING) {
        return match_of(p, index) != MATCH_NONE;
    }
    for (int i = index + 1; i < ROW_COUNT && p->rows[i].heading == index; i++) {
        if (match_of(p, i) != MATCH_NONE) {
            return true;
        }
    }
    return false;
}

bool panel_shows_row(const panel *p, int index)
{
    const row *r = &p->rows[index];
    if (panel_is_searching(p)) {
        return r->kind == ROW_SOURCE || is_found(p, index);
    }
    if (r->kind == ROW_SOURCE || r->kind == ROW_TABS) {
        return true;
    }
    return p->shows_all ? r->kind == ROW_HEADING || !p->collapsed[r->heading] : row_is_main(r);
}

void panel_show_all(panel *p, bool all)
{
    p->scroll = all == p->shows_all ? p->scroll : 0;
    p->shows_all = all;
    p->selected = TABS_ROW;
}

static int next_row(const panel *p, int direction, bool headings_only)
{
    for (int i = p->selected + direction; i >= 0 && i < ROW_COUNT; i += direction) {
        const bool heading = p->rows[i].kind == ROW_HEADING;
        const bool wanted = headings_only ? heading : !heading || !panel_is_searching(p);
        if (wanted && panel_shows_row(p, i)) {
            return i;
        }
    }
    return NO_ROW;
}

void panel_move_selection(panel *p, int direction, bool headings_only)
{
    const int next = next_row(p, direction, headings_only);
    if (next != NO_ROW) {
        p->selected = next;
    } else if (headings_only && !panel_is_searching(p) && p->shows_all == (direction < 0)) {
        panel_show_all(p, direction > 0); /* the main values count as the group before the first */
    } else if (!panel_shows_row(p, p->selected)) {
        p->selected = next_row(p, -1, false);
    }
    p->reveal = true;
}

/* The first of equals, or NO_ROW. */
static int best_match(const panel *p)
{
    int best = NO_ROW;
    row_match best_so_far = MATCH_NONE;
    for (int i = 0; i < ROW_COUNT; i++) {
        const row_match match = match_of(p, i);
        if (match > best_so_far) {
            best = i;
            best_so_far = match;
        }
    }
    return best;
}

const char *panel_suggest_search(const panel *p)
{
    return best_match(p) == NO_ROW ? tuning_nearest_name(p->search.text) : NULL;
}

void panel_select_best_match(panel *p)
{
    const char *suggested = panel_suggest_search(p);
    if (suggested != NULL) {
        text_field_begin(&p->search, suggested);
    }
    const int best = best_match(p);
    p->selected = best != NO_ROW ? best : SOURCE_ROW;
    p->reveal = true;
}
