/* The list of tunings to pick from, which takes the place of the values. */
#include <string.h>

#include "lab/panel.h"

enum {
    SOURCE_HEIGHT = 36 /* before scaling */
};

static const char *describe_source(const panel *p, int index, source_label *label)
{
    if (index == p->sources.count + PICK_OTHER_SLOT) {
        text_copy(label->text, sizeof label->text,
                  tr_format("Copy of slot {1}", slot_letter(!p->slots->active)).text);
        return tr("Start from the other slot, to compare one change.");
    }
    if (index == p->sources.count + PICK_CLIPBOARD) {
        text_copy(label->text, sizeof label->text, tr("Paste"));
        return tr("Take a tuning in JSON from the clipboard.");
    }
    const char *name = p->sources.paths[index];
    *label = source_label_of(name);
    if (tuning_is_preset(name)) {
        return tr(tuning_preset_help(index));
    }
    if (p->store->given == NULL || strcmp(name, p->store->given) != 0) {
        return tr("Saved in your folder.");
    }
    return tr(p->store->is_of_pack ? "This pack's own tuning." : "The file given with --tuning.");
}

void panel_picker_pass(panel *p, widgets *w, SDL_Rect area)
{
    const int count = p->sources.count + PICK_EXTRA_COUNT;
    const int height = SOURCE_HEIGHT * w->scale;
    panel_reveal(p, &p->picker_scroll, p->picked * height, (p->picked + 1) * height, area.h);
    SDL_Rect rest = panel_begin_scrolling(p, w, &area, count * height, &p->picker_scroll);
    for (int i = 0; i < count && p->picking; i++) {
        const SDL_Rect line = cut_top(w, &rest, SOURCE_HEIGHT);
        if (!SDL_HasIntersection(&line, &area)) {
            continue;
        }
        source_label label;
        const char *help = describe_source(p, i, &label);
        p->picked = widget_hovered(w, line) ? i : p->picked;
        if (p->picked == i) {
            draw_fill(w->list, line, THEME_RAISED);
            w->hint = i < p->sources.count && !tuning_is_preset(p->sources.paths[i])
                          ? p->sources.paths[i]
                          : help;
        }
        SDL_Rect inside = padded(w, line, 10, 3);
        const SDL_Color colour = p->picked == i ? slot_colour(p->slots->active) : THEME_TEXT;
        draw_label(w->list, cut_top(w, &inside, FONT_LINE_HEIGHT),
                   widgets_bold(w, colour, ALIGN_LEFT), label.text);
        draw_label(w->list, inside, widgets_style(w, THEME_DIM, ALIGN_LEFT), help);
        if (widget_clicked(w, line)) {
            panel_pick(p, i);
        }
    }
    draw_unclip(w->list);
}
