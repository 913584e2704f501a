#include "lab/verdict_strip.h"

#include "game/input/command_button.h"

/* Before scaling. */
enum {
    MARGIN = 7,
    BUTTON_WIDTH = 74,
    BUTTON_HEIGHT = 19,
    UPDATING_WIDTH = 60
};

command_id verdict_strip_pass(widgets *w, SDL_Rect area, const level_playtest *known,
                              bool shows_campaign)
{
    draw_fill(w->list, cut_top(w, &area, 1), THEME_EDGE);
    if (widget_hovered(w, area)) {
        w->hint = tr("What the playtester finds in this level with this tuning. A trap is a place "
                     "from which no way out was found. F4 shows where.");
    }
    area = padded(w, area, MARGIN, 3);
    SDL_Rect first = cut_top(w, &area, BUTTON_HEIGHT);
    const command_id command = command_button_pass(
        w, cut_right(w, &first, BUTTON_WIDTH),
        &(command_button){COMMAND_CAMPAIGN, .shows_key = true, .lit = shows_campaign});
    const summary_line headline = level_playtest_headline(known);
    draw_label(w->list, first, widgets_bold(w, headline.colour, ALIGN_LEFT), headline.text);
    if (known->is_updating && known->newest.report != NULL) {
        SDL_Rect note = cut_right(w, &area, UPDATING_WIDTH);
        draw_label(w->list, cut_top(w, &note, FONT_LINE_HEIGHT),
                   widgets_style(w, THEME_YELLOW, ALIGN_RIGHT), tr("Updating…"));
    }
    const summary_line details = level_playtest_details(known);
    draw_clip(w->list, area);
    draw_paragraph(w->list, area.x, area.y, area.w, widgets_style(w, details.colour, ALIGN_LEFT),
                   details.text);
    draw_unclip(w->list);
    return command;
}
