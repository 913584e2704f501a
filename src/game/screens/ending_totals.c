#include "game/screens/ending_totals.h"

#include "game/hud/numbers.h"
#include "game/screens/ending_text.h"

enum {
    LINE = 18,
    GAP = 8,
    FIGURES_HEIGHT = 3 * LINE + GAP,
    MEDALS_HEIGHT = LARGE_MEDAL_HEIGHT + 2 * FONT_LINE_HEIGHT + GAP + 2
};

typedef struct run_totals {
    int32_t counted;    /* levels with a latest finish, which the rest are of */
    run_figures sum;    /* it stops at INT32_MAX */
    int32_t coin_count; /* that those levels have */
    bool is_known;      /* every level's file has been read */
} run_totals;

static void add_to(int32_t *sum, int32_t more)
{
    *sum += int_min(more, INT32_MAX - *sum);
}

static run_totals add_up_run(level_rows *rows, int32_t pack_index, int32_t level_count)
{
    run_totals totals = {.is_known = true};
    for (int32_t i = 0; i < level_count; i++) {
        const level_row *row = level_rows_get(rows, (level_position){pack_index, i});
        totals.is_known &= row->is_known;
        if (row->is_finished && row->latest.ticks > 0) {
            totals.counted++;
            add_to(&totals.sum.ticks, row->latest.ticks);
            add_to(&totals.sum.deaths, row->latest.deaths);
            add_to(&totals.sum.coins, int_min(row->latest.coins, row->coin_count));
            add_to(&totals.coin_count, row->coin_count);
        }
    }
    return totals;
}

static tr_text describe_levels(int32_t counted, int32_t level_count)
{
    if (counted == 0) {
        return tr_format("No finish has been recorded yet");
    }
    return counted == level_count
               ? tr_format("From your latest finish of each level")
               : tr_format("From your latest finish of {1} of {2} levels",
                           number_of_integer(counted).text, number_of_integer(level_count).text);
}

static void draw_figures(graphics *g, SDL_Rect well, const run_totals *run)
{
    const struct {
        scene_icon icon;
        const char *name;
        short_text value;
        bool is_perfect;
    } figures[] = {
        {ICON_CLOCK, tr("Time"), format_time((uint32_t)run->sum.ticks), false},
        {ICON_SKULL, tr("Deaths"), format_count(run->sum.deaths), run->sum.deaths == 0},
        {ICON_COIN, tr("Coins"), format_fraction(run->sum.coins, run->coin_count),
         run->coin_count > 0 && run->sum.coins == run->coin_count},
    };
    draw_rounded(g->list, well, 2, MENU_WELL);
    SDL_Rect line = {well.x + GAP + ICON_PIXELS + 5, well.y + GAP / 2,
                     well.w - 2 * GAP - ICON_PIXELS - 5, LINE};
    for (size_t i = 0; i < SDL_arraysize(figures); i++, line.y += LINE) {
        const bool is_gold = figures[i].is_perfect && run->counted > 0;
        graphics_icon(g, figures[i].icon, well.x + GAP, line.y + (LINE - ICON_PIXELS) / 2);
        draw_label(g->list, line, menu_text(MENU_TEXT, ALIGN_LEFT), figures[i].name);
        draw_label(g->list, line, menu_bold(is_gold ? MENU_GOLD : MENU_TEXT, ALIGN_RIGHT),
                   run->counted > 0 ? figures[i].value.text : "–");
    }
}

/* A medal that none of the levels offers is left out. */
static void draw_medals(graphics *g, SDL_Rect well, const pack_totals *totals)
{
    static const char *const names[MEDAL_COUNT] = {[MEDAL_TIME] = TR_MARK("Par"),
                                                   [MEDAL_COINS] = TR_MARK("All coins"),
                                                   [MEDAL_NO_DEATHS] = TR_MARK("No deaths")};
    const int column = well.w / MEDAL_COUNT;
    int x = well.x + (well.w + column) / 2;
    for (medal_kind kind = 0; kind < MEDAL_COUNT; kind++) {
        x -= totals->medals_offered[kind] > 0 ? column / 2 : 0;
    }
    draw_rounded(g->list, well, 2, MENU_WELL);
    for (medal_kind kind = 0; kind < MEDAL_COUNT; kind++) {
        const int32_t held = totals->medals[kind];
        const int32_t offered = totals->medals_offered[kind];
        if (offered > 0) {
            const int y = well.y + GAP / 2 + LARGE_MEDAL_HEIGHT + 2;
            graphics_large_medal(g, kind, held > 0, x - LARGE_MEDAL_WIDTH / 2, well.y + GAP / 2);
            draw_text(g->list, x, y,
                      menu_bold(held == offered ? MENU_GOLD : MENU_TEXT, ALIGN_CENTRE),
                      format_fraction(held, offered).text);
            draw_text(g->list, x, y + FONT_LINE_HEIGHT, menu_text(MENU_DIM, ALIGN_CENTRE),
                      tr(names[kind]));
            x += column;
        }
    }
}

void ending_totals_draw(level_rows *rows, int32_t pack_index)
{
    graphics *g = rows->with->graphics;
    const pack_totals totals = level_rows_add_up(rows, pack_index);
    const run_totals run = add_up_run(rows, pack_index, totals.levels);
    const SDL_Rect panel = ending_panel(DIALOG_HEADING_HEIGHT + FIGURES_HEIGHT + LINE + GAP +
                                        MEDALS_HEIGHT + DIALOG_PADDING);
    draw_dialog(g->list, panel, tr("Your run"));

    SDL_Rect part = {panel.x + DIALOG_PADDING, panel.y + DIALOG_HEADING_HEIGHT,
                     panel.w - 2 * DIALOG_PADDING, FIGURES_HEIGHT};
    if (!run.is_known) {
        draw_label(g->list, part, menu_text(MENU_DIM, ALIGN_CENTRE), tr("Loading…"));
        return;
    }
    draw_figures(g, part, &run);
    part = (SDL_Rect){part.x, part.y + part.h + 2, part.w, LINE};
    draw_label(g->list, part, menu_text(MENU_DIM, ALIGN_CENTRE),
               describe_levels(run.counted, totals.levels).text);
    draw_medals(g, (SDL_Rect){part.x, part.y + LINE + GAP - 2, part.w, MEDALS_HEIGHT}, &totals);
}
