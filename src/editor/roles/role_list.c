#include "editor/roles/role_list.h"

#include "editor/roles/role_edits.h"
#include "editor/roles/role_style.h"

enum {
    ID_SCROLLBAR = 2, /* the inspector's is 1 */
    /* Before scaling. */
    ROW_HEIGHT = 20,
    FOLD_WIDTH = 12,
    CHILD_INDENT = 10,
    GAP = 4,
    SCROLLBAR_WIDTH = 7
};

static const struct {
    const char *heading, *help;
} groups[ROW_GROUP_COUNT] = {
    [ROWS_NO_ROLE] = {TR_MARK("No role yet"),
                      TR_MARK("These do nothing in the game. Select one, and choose a role.")},
    [ROWS_CHOSEN] = {TR_MARK("Your choices"), TR_MARK("The sidecar gives these their roles.")},
    [ROWS_LAYERS] = {TR_MARK("Layers"),
                     TR_MARK("A layer's role goes to all in it that has no choice of its own.")},
    [ROWS_OBJECTS] = {TR_MARK("Objects"),
                      TR_MARK("By class or name. Unfold one to reach a single object.")},
    [ROWS_TILES] = {TR_MARK("Tiles"), TR_MARK("A tile's role holds in every layer.")},
    [ROWS_SCENERY] = {TR_MARK("Scenery"), TR_MARK("Tiles and objects that are only drawn.")},
};

static SDL_Rect row_area(const role_list *list, const widgets *w, int32_t index)
{
    const int height = ROW_HEIGHT * w->scale;
    return (SDL_Rect){list->area.x, list->area.y + index * height - list->scroll,
                      list->area.w - SCROLLBAR_WIDTH * w->scale, height};
}

/* It may be past the last. */
static int32_t row_at(const role_list *list, const widgets *w, int y)
{
    return (y - list->area.y + list->scroll) / (ROW_HEIGHT * w->scale);
}

static int32_t end_of_visible(const role_list *list, const widgets *w, const map_roles *roles)
{
    return int_min(row_at(list, w, list->area.y + list->area.h - 1) + 1, roles->rows.count);
}

int32_t role_list_pointed(const role_list *list, const widgets *w, const map_roles *roles)
{
    if (!w->pointing || !SDL_PointInRect(&w->pointer, &list->area)) {
        return NO_PART;
    }
    const int32_t row = row_at(list, w, w->pointer.y);
    return row < roles->rows.count ? roles->rows.list[row].part : NO_PART;
}

static void draw_fold_mark(const widgets *w, SDL_Rect area, bool is_open, SDL_Color colour)
{
    draw_label(w->list, area, widgets_style(w, colour, ALIGN_CENTRE), is_open ? "▼" : "▶");
}

static void heading_pass(widgets *w, map_roles *roles, row_group group, SDL_Rect area)
{
    role_rows *rows = &roles->rows;
    const SDL_Rect whole = area;
    const SDL_Color colour = group == ROWS_NO_ROLE ? THEME_ORANGE : THEME_TEXT;
    char count[16];
    SDL_snprintf(count, sizeof count, "%d", rows->group_sizes[group]);
    draw_fill(w->list, padded(w, area, 0, 1), THEME_SHADE);
    draw_fold_mark(w, cut_left(w, &area, FOLD_WIDTH + GAP), !rows->is_folded[group], THEME_FAINT);
    cut_right(w, &area, GAP);
    draw_label(w->list, area, widgets_bold(w, colour, ALIGN_LEFT), tr(groups[group].heading));
    draw_label(w->list, area, widgets_style(w, THEME_FAINT, ALIGN_RIGHT), count);
    if (widget_hovered(w, whole)) {
        w->hint = tr(groups[group].help);
    }
    if (widget_clicked(w, whole)) {
        rows->is_folded[group] = !rows->is_folded[group];
    }
}

/* Cuts all up to and with the picture from a row, and returns the picture's place. */
static SDL_Rect cut_picture(const widgets *w, SDL_Rect *row, const map_part *part)
{
    cut_left(w, row, FOLD_WIDTH + (part->parent != NO_PART ? CHILD_INDENT : 0));
    return padded(w, cut_left(w, row, ROW_HEIGHT), 2, 2);
}

/* Cuts a text's width, with a margin at each side, from the right of an area. */
static SDL_Rect cut_text(const widgets *w, SDL_Rect *area, const char *text, int margin)
{
    return cut_right(w, area, font_width(w->list->font, (font_face){1, false}, text) + 2 * margin);
}

/* The role, or the button for a suggested one. Returns whether that was clicked. */
static bool role_pass(widgets *w, const map_part *part, SDL_Rect *area)
{
    if (part->suggestion == ROLE_NONE || part->chosen != ROLE_NONE) {
        const tr_text label = part_role_label(part);
        draw_label(w->list, cut_text(w, area, label.text, GAP),
                   widgets_style(w, part_role_colour(part), ALIGN_CENTRE), label.text);
        return false;
    }
    const tr_text offer = tr_format("{1}?", role_label(part->suggestion).text);
    return widget_button(w, padded(w, cut_text(w, area, offer.text, 2 * GAP), 2, 2),
                         (button){offer.text,
                                  .hint = tr("A suggestion, from its name. Click to take it."),
                                  .lit = true});
}

static void draw_name(const widgets *w, const map_part *part, SDL_Rect area, SDL_Color colour)
{
    char count[24] = "";
    if (part->count > 1) {
        SDL_snprintf(count, sizeof count, "×%lld", (long long)part->count);
    }
    cut_left(w, &area, GAP);
    SDL_Rect name = area;
    cut_text(w, &name, count, count[0] != '\0' ? GAP / 2 : 0);
    name.w = int_min(name.w, font_width(w->list->font, (font_face){w->scale, false}, part->name));
    draw_label(w->list, name, widgets_style(w, colour, ALIGN_LEFT), part->name);
    cut_left(w, &area, name.w / w->scale + GAP);
    draw_label(w->list, area, widgets_style(w, THEME_FAINT, ALIGN_LEFT), count);
}

static void part_pass(widgets *w, map_roles *roles, int32_t index, SDL_Rect area)
{
    const map_part *part = &roles->parts.list[index];
    const SDL_Rect whole = area;
    const SDL_Rect fold = {area.x, area.y, FOLD_WIDTH * w->scale, area.h};
    const bool is_lit = index == roles->selected || index == roles->pointed;
    if (is_lit) {
        draw_fill(w->list, whole, index == roles->selected ? THEME_EDGE : THEME_RAISED);
    }
    if (part->child_count > 0) {
        draw_fold_mark(w, fold, index == roles->rows.expanded,
                       widget_hovered(w, fold) ? THEME_TEXT : THEME_FAINT);
    }
    cut_picture(w, &area, part);
    const bool takes_suggestion = role_pass(w, part, &area);
    draw_name(w, part, area, is_lit ? THEME_TEXT : THEME_DIM);
    if (part->child_count > 0 && widget_clicked(w, fold)) {
        roles->rows.expanded = index == roles->rows.expanded ? NO_PART : index;
    } else if (takes_suggestion) {
        roles->selected = index;
        role_edit_choose(roles, part, part->suggestion);
    } else if (widget_clicked(w, whole)) {
        roles->selected = index;
        roles->click = CLICK_SELECTS;
        roles->must_show_place = true;
    }
}

static void scroll_to_selection(role_list *list, const widgets *w, map_roles *roles)
{
    const int height = ROW_HEIGHT * w->scale;
    const int32_t row = roles->must_scroll ? role_rows_find(&roles->rows, roles->selected) : -1;
    if (row >= 0) {
        list->scroll =
            int_min(int_max(list->scroll, (row + 2) * height - list->area.h), (row - 1) * height);
    }
    roles->must_scroll = false;
    list->scroll =
        int_clamp(list->scroll, 0, int_max(roles->rows.count * height - list->area.h, 0));
}

void role_list_pass(role_list *list, widgets *w, map_roles *roles, SDL_Rect area)
{
    const SDL_Rect reach = w->reach;
    list->area = area;
    scroll_to_selection(list, w, roles);
    SDL_IntersectRect(&reach, &area, &w->reach);
    SDL_Rect beside = area;
    widget_scrollbar(w, ID_SCROLLBAR, cut_right(w, &beside, SCROLLBAR_WIDTH), area,
                     roles->rows.count * ROW_HEIGHT * w->scale, &list->scroll);
    draw_clip(w->list, area);
    for (int32_t i = row_at(list, w, area.y); i < end_of_visible(list, w, roles); i++) {
        const role_row row = roles->rows.list[i];
        if (row.part == NO_PART) {
            heading_pass(w, roles, row.group, row_area(list, w, i));
        } else {
            part_pass(w, roles, row.part, row_area(list, w, i));
        }
    }
    draw_unclip(w->list);
    if (widget_clicked(w, area)) {
        role_rows_update(&roles->rows, &roles->parts); /* something may have been folded */
    }
    w->reach = reach;
}

/* A layer is shown as a stack, and anything else with no picture as a box. */
static void draw_stand_in(const widgets *w, const map_part *part, SDL_Rect area)
{
    const SDL_Color colour = part_role_colour(part);
    SDL_Rect inside = padded(w, area, 2, 2);
    if (part->section != SIDECAR_LAYERS) {
        draw_fill(w->list, inside, colour_with_alpha(colour, SDL_ALPHA_OPAQUE / 4));
        draw_frame(w->list, inside, w->scale, colour);
        return;
    }
    for (cut_top(w, &inside, 1); inside.h > 0; cut_top(w, &inside, 2)) {
        draw_fill(w->list, cut_top(w, &inside, 2), colour);
    }
}

void role_list_draw_pictures(const role_list *list, const widgets *w, const map_roles *roles)
{
    graphics *g = roles->with->graphics;
    const double zoom = graphics_tool_size(g).zoom;
    draw_clip(g->list, list->area);
    for (int32_t i = row_at(list, w, list->area.y); i < end_of_visible(list, w, roles); i++) {
        if (roles->rows.list[i].part == NO_PART) {
            continue;
        }
        const map_part *part = &roles->parts.list[roles->rows.list[i].part];
        SDL_Rect row = row_area(list, w, i);
        const SDL_Rect picture = cut_picture(w, &row, part);
        if (part->section == SIDECAR_LAYERS ||
            !scene_draw_map_piece(g->scene, part->piece, zoom_rect(zoom, picture),
                                  zoom_rect(zoom, list->area))) {
            draw_stand_in(w, part, picture);
        }
    }
    draw_unclip(g->list);
    graphics_flush(g);
}
