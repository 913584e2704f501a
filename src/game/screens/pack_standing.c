#include "game/screens/pack_standing.h"

#include "game/hud/numbers.h"

pack_standing pack_standing_find(level_rows *rows, level_batch *wanted)
{
    level_position at = session_position(rows->with->session);
    pack_standing standing = {.pack = at.pack};
    if (at.level < 0) {
        return standing;
    }
    const listed_pack *entry = &rows->with->levels->packs[at.pack];
    while (!standing.has_next && ++at.level < entry->contents.level_count) {
        standing.has_next = level_rows_get(rows, at)->problem[0] == '\0';
        level_rows_request(rows, wanted, at);
    }
    standing.totals = level_rows_add_up(rows, at.pack);
    standing.shows_total = !listed_pack_is_loose(entry) &&
                           (!standing.has_next || pack_totals_are_complete(standing.totals));
    if (!listed_pack_is_loose(entry)) {
        level_rows_request_total(rows, wanted, at.pack);
    }
    return standing;
}

static tr_text describe_gaps(pack_totals totals)
{
    const tr_text finished = tr_format("{1} of {2}", number_of_integer(totals.finished).text,
                                       number_of_integer(totals.levels).text);
    const tr_text gaps = pack_totals_add_broken(totals, finished.text);
    return totals.untimed > 0 ? tr_format("{1}, {2} with no time", gaps.text,
                                          number_of_integer(totals.untimed).text)
                              : gaps;
}

void pack_standing_draw(const pack_standing *standing, const screen_context *with, SDL_Rect area)
{
    draw_list *list = with->graphics->list;
    const pack_totals totals = standing->totals;
    const bool is_complete = pack_totals_are_complete(totals);
    const SDL_Color colour = is_complete ? MENU_GOLD : MENU_TEXT;
    draw_rounded(list, area, 2, is_complete ? MENU_GOLD : MENU_EDGE);
    draw_rounded(list, rect_inset(area, 1, 1), 1, MENU_WELL);

    SDL_Rect line = {area.x + 8, area.y + 3, area.w - 16, FONT_LINE_HEIGHT};
    draw_label(list, line, menu_bold(colour, ALIGN_LEFT),
               tr(is_complete ? "★ Pack finished" : "The pack's last level"));
    if (totals.unread == 0 && totals.ticks > 0) {
        const tr_text time = tr_format("Total time {1}", format_time(totals.ticks).text);
        draw_label(list, line, menu_bold(colour, ALIGN_RIGHT),
                   pack_totals_add_par(totals, time.text).text);
    }

    const text_style dim = menu_text(MENU_DIM, ALIGN_RIGHT);
    line.y += FONT_LINE_HEIGHT + 1;
    line.w -= draw_text(list, line.x + line.w, line.y, dim, describe_gaps(totals).text) + 12;
    draw_label(list, line, menu_text(MENU_TEXT, ALIGN_LEFT),
               listed_pack_shown_name(&with->levels->packs[standing->pack]));
}
