#include "view/overlay/label_space.h"

enum {
    GAP = 2,             /* round all that is taken, in pixels before scaling */
    PATH_PART_TICKS = 2, /* a path is taken as the rectangles round parts this long */
    PICTURE_MARGIN = CY_ONE * 3 / 4,
    SEARCH_STEPS = 8 /* each way from the wanted place */
};

void label_space_take(label_space *space, const debug_draw *dd, SDL_Rect area)
{
    area = rect_inset(area, -GAP * dd->scale, -GAP * dd->scale);
    const bool is_repeat =
        space->count > 0 && SDL_RectEquals(&area, &space->taken[space->count - 1]);
    if (!is_repeat && space->count < LABEL_SPACE_MAX_AREAS &&
        SDL_HasIntersection(&area, &dd->view->area)) {
        space->taken[space->count++] = area;
    }
}

static box box_of_point(cy_vec at)
{
    return (box){at.x, at.y, at.x, at.y};
}

void label_space_take_path(label_space *space, const debug_draw *dd, const trajectory *path)
{
    for (int32_t i = 0; i < path->count; i += PATH_PART_TICKS) {
        const cy_vec to = path->feet[int_min(i + PATH_PART_TICKS, path->count - 1)];
        const box part = box_union(box_of_point(path->feet[i]), box_of_point(to));
        label_space_take(space, dd,
                         rect_inset(viewport_box(dd->view, part), -dd->scale, -dd->scale));
    }
}

void label_space_take_body(label_space *space, const debug_draw *dd, const player *body)
{
    box picture = box_grown(player_box(body), PICTURE_MARGIN);
    picture.bottom -= PICTURE_MARGIN;
    label_space_take(space, dd, viewport_box(dd->view, picture));
}

/* In pixels, counted once for each taken area that it lies on. It stops counting past a limit. */
static int64_t covered_area(const label_space *space, SDL_Rect label, int64_t limit)
{
    int64_t sum = 0;
    for (const SDL_Rect *t = space->taken; t < space->taken + space->count && sum <= limit; t++) {
        const int width = SDL_min(t->x + t->w, label.x + label.w) - SDL_max(t->x, label.x);
        const int height = SDL_min(t->y + t->h, label.y + label.h) - SDL_max(t->y, label.y);
        sum += width > 0 && height > 0 ? (int64_t)width * height : 0;
    }
    return sum;
}

static SDL_Rect kept_inside(SDL_Rect label, SDL_Rect view)
{
    label.x = SDL_max(view.x, SDL_min(label.x, view.x + view.w - label.w));
    label.y = SDL_max(view.y, SDL_min(label.y, view.y + view.h - label.h));
    return label;
}

SDL_Rect label_space_place(label_space *space, const debug_draw *dd, SDL_Rect wanted)
{
    const int step = wanted.h + GAP * dd->scale;
    SDL_Rect best = kept_inside(wanted, dd->view->area);
    int64_t least_covered = covered_area(space, best, INT64_MAX);
    int least_distance = 0;
    for (int down = -SEARCH_STEPS; down <= SEARCH_STEPS; down++) {
        for (int right = -SEARCH_STEPS; right <= SEARCH_STEPS; right++) {
            /* Down counts for more, since that way lies the ground that the player looks at. */
            const int distance = right * right + down * down * (down > 0 ? 2 : 1);
            if (least_covered == 0 && distance >= least_distance) {
                continue;
            }
            const SDL_Rect tried = kept_inside(
                (SDL_Rect){wanted.x + right * step, wanted.y + down * step, wanted.w, wanted.h},
                dd->view->area);
            const int64_t covered = covered_area(space, tried, least_covered);
            if (covered < least_covered ||
                (covered == least_covered && distance < least_distance)) {
                best = tried;
                least_covered = covered;
                least_distance = distance;
            }
        }
    }
    label_space_take(space, dd, best);
    return best;
}
