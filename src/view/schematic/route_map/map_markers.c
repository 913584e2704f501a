#include <math.h>

#include "view/schematic/route_map/map_parts.h"

enum {
    REMEMBERED_LABELS = 64,
    LABEL_SIZE = 64
};

typedef struct label_layout {
    const debug_draw *dd;
    SDL_Rect taken[REMEMBERED_LABELS]; /* the latest labels */
    size_t count;
} label_layout;

static SDL_Rect square_round(const viewport *view, vec2 at)
{
    const int half = SDL_max((int)(view->scale * 0.75), 6);
    const SDL_Point middle = viewport_pixel(view, at);
    return (SDL_Rect){middle.x - half, middle.y - half, 2 * half, 2 * half};
}

static void draw_unreached(const map_drawing *d, const viewport *view, const cell_list *list)
{
    draw_clip(d->list, view->area);
    for (size_t i = 0; i < list->count; i++) {
        const SDL_Rect area =
            square_round(view, (vec2){list->cells[i].column + 0.5, list->cells[i].row + 0.5});
        if (SDL_HasIntersection(&area, &view->area)) {
            map_flush_if_filling(d, &view->area);
            map_draw_unreached(d, area);
        }
    }
    draw_unclip(d->list);
}

static bool has_room(const label_layout *labels, SDL_Rect area)
{
    const SDL_Rect strip = labels->dd->view->area;
    bool is_free = area.y >= strip.y && area.y + area.h <= strip.y + strip.h + MAP_MARGIN;
    for (size_t i = 0; i < SDL_min(labels->count, REMEMBERED_LABELS); i++) {
        is_free &= !SDL_HasIntersection(&labels->taken[i], &area);
    }
    return is_free;
}

/* On the side asked for if there is room, or else on the other, or else a line further out. */
static SDL_Rect place_label(label_layout *labels, vec2 at, const char *name, side preferred)
{
    const debug_draw *dd = labels->dd;
    const int gap = SDL_max((int)dd->view->scale, 8);
    const int y = viewport_pixel(dd->view, at).y;
    SDL_Rect area = debug_draw_tag_area(dd, at, name);
    const int above = y - gap - area.h;
    const int below = y + gap;
    const int tops[] = {preferred == SIDE_UP ? above : below, preferred == SIDE_UP ? below : above,
                        above - area.h, below + area.h};
    area.y = below;
    for (size_t i = 0; i < SDL_arraysize(tops); i++) {
        if (has_room(labels, (SDL_Rect){area.x, tops[i], area.w, area.h})) {
            area.y = tops[i];
            break;
        }
    }
    labels->taken[labels->count++ % REMEMBERED_LABELS] = area;
    return area;
}

static void draw_named_point(label_layout *labels, cy_vec feet, const char *name, SDL_Color colour,
                             side preferred)
{
    /* A little above the feet, so that it does not hide the marks on the ground. */
    const vec2 at = {fixed_to_double(feet.x),
                     fmax(fixed_to_double(feet.y) - 0.5, labels->dd->view->corner.y + 1)};
    if (debug_draw_sees(labels->dd, at, 0)) {
        draw_frame(labels->dd->list, square_round(labels->dd->view, at), 2, colour);
        debug_draw_tag(labels->dd, place_label(labels, at, name, preferred), name, colour);
    }
}

static void draw_hardest(const map_drawing *d, label_layout *labels)
{
    const route_map *map = d->map;
    const timed_move *hardest = map->result->hardest;
    if (d->shows_windows && hardest != NULL) {
        char name[LABEL_SIZE];
        const int32_t window = timed_move_window(hardest);
        snprintf(name, sizeof name, "Hardest: %s, %d ms", press_kind_label(hardest->kind),
                 ticks_to_milliseconds(window));
        draw_named_point(labels, hardest->feet, name, window_colour(window), SIDE_DOWN);
    } else if (map->tightest != NULL && timed_move_window(map->tightest) < WINDOW_MAX_TICKS) {
        draw_named_point(labels, map->tightest->feet, "Tightest jump", THEME_YELLOW, SIDE_DOWN);
    }
}

static void draw_traps(const map_drawing *d, label_layout *labels)
{
    const playtest_result *result = d->map->result;
    for (size_t i = 0; i < result->trap_count; i++) {
        char name[LABEL_SIZE];
        snprintf(name, sizeof name, "▲ Trap %zu: %s", i + 1,
                 result->traps[i].kind == TRAP_STUCK ? "stuck" : "respawn");
        map_flush_if_filling(d, NULL);
        draw_named_point(labels, result->traps[i].feet, name, GROUND_TRAP_COLOUR, SIDE_UP);
    }
}

void map_markers_draw(const map_drawing *d, const debug_draw *dd)
{
    const playtest_result *result = d->map->result;
    draw_unreached(d, dd->view, &result->unreached_coins);
    draw_unreached(d, dd->view, &result->unreached_checkpoints);
    label_layout labels = {.dd = dd};
    draw_named_point(&labels, d->map->lvl->world->spawn, "Start", THEME_DIM, SIDE_UP);
    if (result->has_goal) {
        draw_named_point(&labels, result->goal, d->map->has_target ? "Target" : "Goal",
                         result->solved ? THEME_GREEN : map_unreached_colour(d->map), SIDE_UP);
    }
    if (result->has_goal && !result->solved) {
        draw_named_point(&labels, result->closest, "Closest", THEME_ORANGE, SIDE_DOWN);
    }
    draw_hardest(d, &labels);
    draw_traps(d, &labels);
}
