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

static void describe_gaps(text_buffer *text, pack_totals totals)
{
    text_append_format(text, "%d of %d", (int)totals.finished, (int)totals.levels);
    if (totals.broken > 0) {
        text_append_format(text, ", %d not playable", (int)totals.broken);
    }
    if (totals.untimed > 0) {
        text_append_format(text, ", %d with no time", (int)totals.untimed);
    }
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
               is_complete ? "★ Pack finished" : "The pack's last level");
    if (totals.unread == 0 && totals.ticks > 0) {
        char total[64];
        snprintf(total, sizeof total, "Total time %s", format_time(totals.ticks).text);
        draw_label(list, line, menu_bold(colour, ALIGN_RIGHT), total);
    }

    const text_style dim = menu_text(MENU_DIM, ALIGN_RIGHT);
    text_buffer gaps = {0};
    describe_gaps(&gaps, totals);
    line.y += FONT_LINE_HEIGHT + 1;
    line.w -=
        draw_text(list, line.x + line.w, line.y, dim, gaps.data != NULL ? gaps.data : "") + 12;
    text_buffer_free(&gaps);
    draw_label(list, line, menu_text(MENU_TEXT, ALIGN_LEFT),
               with->levels->packs[standing->pack].contents.name);
}
