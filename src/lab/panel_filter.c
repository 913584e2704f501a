/* Which rows the panel shows: the main values, all of them, the units, or what a search finds. */
#include "lab/panel.h"
#include "lab/row_search.h"

static row_match match_of(const panel *p, int index)
{
    return row_is_editable(&p->rows[index]) ? row_search(p->rows, index, p->search.text)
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
    if (p->tab != TAB_ALL) {
        return p->tab == TAB_MAIN ? row_is_main(r) : r->kind == ROW_UNITS;
    }
    const bool is_of_units = p->rows[r->heading + 1].kind == ROW_UNITS;
    return !is_of_units && (r->kind == ROW_HEADING || !p->collapsed[r->heading]);
}

void panel_show_tab(panel *p, panel_tab tab)
{
    p->scroll = tab == p->tab ? p->scroll : 0;
    p->tab = tab;
    p->selected = TABS_ROW;
}

void panel_step_tab(panel *p, int direction)
{
    const int next = (int)p->tab + direction;
    if (next >= 0 && next < TAB_COUNT) {
        panel_show_tab(p, (panel_tab)next);
    }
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
    } else if (headings_only && !panel_is_searching(p)) {
        panel_step_tab(p, direction); /* the other tabs count as groups at either end */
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
