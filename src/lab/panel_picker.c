/* The lists to pick from, of tunings or of exports, which take the place of the values. */
#include <string.h>

#include "lab/panel.h"

/* Before scaling. */
enum {
    TALL_ENTRY = 36, /* a name over its help */
    SHORT_ENTRY = 20,
    MARGIN = 10
};

/* The list of tunings has the sources, and then these. */
typedef enum picker_extra {
    PICK_OTHER_SLOT,
    PICK_CLIPBOARD,
    PICK_EXPORT, /* where a gamepad reaches it */
    PICK_EXTRA_COUNT
} picker_extra;

/* Lists the sources afresh, and finds the slot's own among them. */
static void list_sources(panel *p)
{
    path_list_free(&p->sources);
    store_list(p->store, &p->sources);
    p->picked = 0;
    for (int32_t i = 0; i < p->sources.count; i++) {
        if (strcmp(p->sources.paths[i], slots_active(p->slots)->origin.name) == 0) {
            p->picked = i;
        }
    }
}

void panel_toggle_picker(panel *p, picker_kind kind)
{
    p->picking = p->picking == kind ? PICKING_NOTHING : kind;
    p->reveal = true;
    if (kind == PICKING_SOURCE) {
        p->selected = SOURCE_ROW;
        list_sources(p);
    } else {
        p->picked = (int)p->last_export;
    }
}

void panel_step_source(panel *p, int direction)
{
    list_sources(p);
    const int32_t count = p->sources.count;
    if (count > 0) {
        store_load(p->store, p->sources.paths[(p->picked + direction + count) % count]);
    }
}

static int count_entries(const panel *p)
{
    return p->picking == PICKING_EXPORT ? EXPORT_COUNT : p->sources.count + PICK_EXTRA_COUNT;
}

static void pick(panel *p, int index)
{
    const picker_kind kind = p->picking;
    p->picking = PICKING_NOTHING;
    if (kind == PICKING_EXPORT) {
        p->last_export = (export_target)index;
        store_export(p->store, p->last_export, p->units->shown);
    } else if (index < p->sources.count) {
        store_load(p->store, p->sources.paths[index]);
    } else if (index - p->sources.count == PICK_OTHER_SLOT) {
        store_copy_other_slot(p->store);
    } else if (index - p->sources.count == PICK_CLIPBOARD) {
        store_paste(p->store);
    } else {
        panel_toggle_picker(p, PICKING_EXPORT);
    }
}

bool panel_run_picker_command(panel *p, command_id command)
{
    if (command == COMMAND_ROW_UP || command == COMMAND_ROW_DOWN) {
        p->picked =
            int_clamp(p->picked + (command == COMMAND_ROW_UP ? -1 : 1), 0, count_entries(p) - 1);
        p->reveal = true;
        return true;
    }
    if (command == COMMAND_ROW_ACTIVATE || command == COMMAND_ROW_MORE) {
        pick(p, p->picked);
        return true;
    }
    if (command != COMMAND_ARROWS && command != COMMAND_EXPORT) {
        p->picking = PICKING_NOTHING;
    }
    return command == COMMAND_ROW_LESS || command == COMMAND_ROW_RESET;
}

/* Translated. */
typedef struct entry {
    tr_text name;
    const char *help;
    const char *hint; /* NULL for the help again */
} entry;

static entry describe_source(const panel *p, int index)
{
    if (index == p->sources.count + PICK_OTHER_SLOT) {
        return (entry){tr_format("Copy of slot {1}", slot_letter(!p->slots->active)),
                       .help = tr("Start from the other slot, to compare one change.")};
    }
    if (index == p->sources.count + PICK_CLIPBOARD) {
        return (entry){tr_format("Paste"), .help = tr("Take a tuning in JSON from the clipboard.")};
    }
    if (index == p->sources.count + PICK_EXPORT) {
        return (entry){tr_format("Export…"), .help = tr("Take this feel into Godot, Unity or C.")};
    }
    const char *name = p->sources.paths[index];
    const tr_text label = tr_fill("{1}", tuning_label_of(name).text);
    if (tuning_is_preset(name)) {
        return (entry){label, .help = tr(tuning_preset_help(index))};
    }
    if (p->store->given == NULL || strcmp(name, p->store->given) != 0) {
        return (entry){label, tr("Saved in your folder."), name};
    }
    return (entry){
        label,
        tr(p->store->is_of_pack ? "This pack's own tuning." : "The file given with --tuning."),
        name};
}

static entry describe_export(export_target target)
{
    static const struct {
        const char *name, *help;
    } targets[EXPORT_COUNT] = {
        [EXPORT_GODOT] = {"Godot 4", TR_MARK("One GDScript for a CharacterBody2D, in your units.")},
        [EXPORT_UNITY] = {"Unity", TR_MARK("One C# file with a MonoBehaviour, in your units.")},
        [EXPORT_C] = {"C", TR_MARK("Every value, as an array for libcoyote.")},
    };
    return (entry){
        tr_fill("{1}", targets[target].name), tr(targets[target].help),
        tr("It goes to the clipboard, and to exports/ in your folder. No file there is replaced.")};
}

static void entry_pass(panel *p, widgets *w, SDL_Rect area, int index)
{
    const entry shown = p->picking == PICKING_EXPORT ? describe_export((export_target)index)
                                                     : describe_source(p, index);
    p->picked = widget_hovered(w, area) ? index : p->picked;
    if (p->picked == index) {
        draw_fill(w->list, area, THEME_RAISED);
        w->hint = shown.hint != NULL ? shown.hint : shown.help;
    }
    SDL_Rect inside = padded(w, area, MARGIN, 3);
    if (area.h >= TALL_ENTRY * w->scale) {
        draw_label(w->list, cut_bottom(w, &inside, FONT_LINE_HEIGHT),
                   widgets_style(w, THEME_DIM, ALIGN_LEFT), shown.help);
    }
    const SDL_Color colour = p->picked == index ? slot_colour(p->slots->active) : THEME_TEXT;
    draw_label(w->list, inside, widgets_bold(w, colour, ALIGN_LEFT), shown.name.text);
    if (widget_clicked(w, area)) {
        pick(p, index);
    }
}

/* Where not all entries fit with their help, the panel's foot alone gives it. */
void panel_picker_pass(panel *p, widgets *w, SDL_Rect area)
{
    const picker_kind kind = p->picking;
    const int count = count_entries(p);
    const int size = SDL_clamp(area.h / w->scale / count, SHORT_ENTRY, TALL_ENTRY);
    const int height = size * w->scale;
    panel_reveal(p, &p->picker_scroll, p->picked * height, (p->picked + 1) * height, area.h);
    SDL_Rect rest = panel_begin_scrolling(p, w, &area, count * height, &p->picker_scroll);
    for (int i = 0; i < count && p->picking == kind; i++) {
        const SDL_Rect line = cut_top(w, &rest, size);
        if (SDL_HasIntersection(&line, &area)) {
            entry_pass(p, w, line, i);
        }
    }
    if (p->picking == PICKING_EXPORT) {
        draw_paragraph(w->list, rest.x + MARGIN * w->scale, rest.y + MARGIN * w->scale,
                       rest.w - 2 * MARGIN * w->scale, widgets_style(w, THEME_YELLOW, ALIGN_LEFT),
                       store_describe_left_out(p->store, (export_target)p->picked).text);
    }
    draw_unclip(w->list);
}
