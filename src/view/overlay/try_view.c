/* One of the stepped mover's tries, close up: they lie hundredths of a tile apart. */
#include <math.h>

#include "base/translate.h"
#include "view/overlay/colours.h"
#include "view/overlay/overlay.h"

static const double margin_factor = 1.6; /* the view is this much larger than the tries' spread */
static const double least_spread = 0.15; /* tiles */

enum {
    EARLIER_ALPHA = 110, /* these two of 255 */
    FILL_ALPHA = 70
};

/* The try that began the part of the move to which another belongs. */
static const mover_try *destination_of(const tick_report *report, int32_t index)
{
    while (index > 0 && report->tries[index].kind != TRY_DESTINATION) {
        index--;
    }
    return &report->tries[index];
}

/* On one axis: the edge of the solid's overlap that the body reached, or else its leading edge. */
static cy_fixed deepest_edge(cy_fixed low, cy_fixed high, cy_fixed overlap_low,
                             cy_fixed overlap_high, cy_fixed move)
{
    const cy_fixed free_below = overlap_low - low;
    const cy_fixed free_above = high - overlap_high;
    const bool is_low = free_below != free_above ? free_below < free_above : move < 0;
    return is_low ? overlap_low : overlap_high;
}

/* The corner of the destination that went deepest into a solid, or else the one that led. */
static cy_vec leading_corner(const mover_try *destination)
{
    const box body = destination->area;
    const box overlap = destination->overlap;
    return (cy_vec){
        deepest_edge(body.left, body.right, overlap.left, overlap.right, destination->move.x),
        deepest_edge(body.top, body.bottom, overlap.top, overlap.bottom, destination->move.y)};
}

/* Takes in that corner where the body stood, and in each try of that part of the move. */
static viewport view_of_tries(const tick_report *report, const mover_try *destination,
                              SDL_Rect area)
{
    const cy_vec corner = leading_corner(destination);
    const box end = {corner.x, corner.y, corner.x, corner.y};
    box spread = box_union(end, box_moved(end, -destination->move.x, -destination->move.y));
    for (const mover_try *t = destination + 1;
         t < report->tries + report->try_count && t->kind != TRY_DESTINATION; t++) {
        spread = box_union(spread, box_moved(end, t->area.left - destination->area.left,
                                             t->area.top - destination->area.top));
    }
    const double width = fmax(fixed_to_double(spread.right - spread.left), least_spread);
    const double height = fmax(fixed_to_double(spread.bottom - spread.top), least_spread);
    return viewport_centred(area, vec2_of(box_middle(spread)),
                            fmin(area.w / width, area.h / height) / margin_factor);
}

static void draw_try(const debug_draw *dd, const mover_try *tried, bool is_chosen)
{
    const SDL_Color colour = tried->fits ? OVERLAY_TRY_FITS : OVERLAY_TRY_BLOCKED;
    if (is_chosen) {
        draw_fill(dd->list, viewport_box(dd->view, tried->area),
                  colour_with_alpha(colour, FILL_ALPHA));
        debug_draw_box(&(debug_draw){dd->list, dd->view, 2 * dd->scale}, tried->area, colour);
    } else {
        debug_draw_box(dd, tried->area, colour_with_alpha(colour, EARLIER_ALPHA));
    }
}

void overlay_draw_try(const debug_draw *dd, const overlay_source *source, int32_t index)
{
    draw_try(dd, &source->report->tries[index], true);
}

void overlay_draw_try_close_up(draw_list *list, SDL_Rect area, int scale,
                               const overlay_source *source, int32_t index)
{
    const mover_try *destination = destination_of(source->report, index);
    const vec2 move = vec2_of(destination->move);
    const vec2 end = vec2_of(leading_corner(destination));
    const vec2 start = {end.x - move.x, end.y - move.y};
    const int caption_height = FONT_LINE_HEIGHT * scale;
    area.h -= caption_height;
    const viewport view = view_of_tries(source->report, destination, area);
    const debug_draw dd = {list, &view, scale};

    draw_clip(list, area);
    draw_fill(list, area, THEME_PANEL);
    overlay_fill_solids(&dd, source, THEME_EDGE);
    overlay_draw_collision(&dd, source);
    for (const mover_try *t = destination; t <= &source->report->tries[index]; t++) {
        draw_try(&dd, t, t == &source->report->tries[index]);
    }
    debug_draw_box(&dd, box_moved(destination->area, -destination->move.x, -destination->move.y),
                   OVERLAY_BODY_BEFORE);
    debug_draw_arrow(&dd, start, end, OVERLAY_VELOCITY);
    draw_unclip(list);

    draw_frame(list, area, 2 * scale, THEME_SHADE);
    const SDL_Rect caption = {area.x, area.y + area.h, area.w, caption_height};
    draw_fill(list, caption, THEME_SHADE);
    const number_text width =
        overlay_figure_text(source->units, UNIT_TILES, area.w / view.scale, 2);
    draw_label(
        list, caption, (text_style){{scale, false}, THEME_DIM, ALIGN_CENTRE, false},
        tr_format("{1} {2} across", width.text, tr(units_name(source->units, UNIT_TILES))).text);
}
