#include "game/screens/ghost_row.h"

static ghost_choice shown_choice(const options *settings, bool offers_par)
{
    const ghost_choice chosen = options_ghost(settings);
    return chosen == GHOST_PAR && !offers_par ? GHOST_BEST : chosen;
}

bool ghost_row_turn(options *settings, nav_action nav, bool offers_par)
{
    if (nav != NAV_LEFT && nav != NAV_RIGHT && !nav_chooses(nav)) {
        return false;
    }
    const ghost_choice step = nav == NAV_LEFT ? GHOST_CHOICE_COUNT - 1 : 1;
    ghost_choice next = shown_choice(settings, offers_par);
    do {
        next = (next + step) % GHOST_CHOICE_COUNT;
    } while (next == GHOST_PAR && !offers_par);
    settings->value[OPTION_GHOST] = next != GHOST_NONE;
    settings->races_par = next == GHOST_PAR;
    return true;
}

void ghost_row_draw(const screen *self, int row, bool offers_par)
{
    static const char *const names[GHOST_CHOICE_COUNT] = {[GHOST_BEST] = TR_MARK("Your best"),
                                                          [GHOST_PAR] = TR_MARK("Par"),
                                                          [GHOST_NONE] = TR_MARK("No ghost")};
    draw_list *list = self->with->graphics->list;
    const ghost_choice shown = shown_choice(&self->with->profile->options, offers_par);
    const SDL_Color colour =
        menu_draw_row(list, &self->menu, row, ALIGN_LEFT, tr(option_describe(OPTION_GHOST)->label));
    const bool is_plain = row == self->menu.selected || shown == GHOST_NONE;
    draw_label(list, menu_row_inside(&self->menu, row),
               menu_text(is_plain ? colour : ghost_colour(shown), ALIGN_RIGHT), tr(names[shown]));
}
