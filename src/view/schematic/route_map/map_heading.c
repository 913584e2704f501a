#include "analysis/retune/soundness.h"
#include "view/schematic/route_map/map_parts.h"

enum {
    SAMPLE_SIZE = 12, /* pixels */
    SAMPLE_GAP = 6,
    GROUND_SAMPLE_HEIGHT = 3,
    LINE_SAMPLE_HEIGHT = 2
};

/* The place of a legend's next entry. Entries wrap like words. */
typedef struct legend {
    draw_list *list;
    SDL_Point at;
    int right;
} legend;

static void start_line(legend *l)
{
    l->at = (SDL_Point){MAP_MARGIN, l->at.y + FONT_LINE_HEIGHT};
}

/* Draws the name, and returns the square before it. */
static SDL_Rect add_entry(legend *l, const char *name)
{
    const text_style style = map_text_style(THEME_DIM, ALIGN_LEFT);
    const int width = SAMPLE_SIZE + SAMPLE_GAP + font_width(l->list->font, style.face, name);
    if (l->at.x + width > l->right) {
        start_line(l);
    }
    const SDL_Rect sample = {l->at.x, l->at.y + (FONT_LINE_HEIGHT - SAMPLE_SIZE) / 2, SAMPLE_SIZE,
                             SAMPLE_SIZE};
    draw_text(l->list, sample.x + SAMPLE_SIZE + SAMPLE_GAP, l->at.y, style, name);
    l->at.x += width + MAP_MARGIN;
    return sample;
}

static void add_bar(legend *l, const char *name, SDL_Color colour, int height)
{
    const SDL_Rect sample = add_entry(l, name);
    draw_fill(l->list, (SDL_Rect){sample.x, sample.y + (sample.h - height) / 2, sample.w, height},
              colour);
}

static void add_outline(legend *l, const char *name, SDL_Color colour)
{
    draw_frame(l->list, add_entry(l, name), 2, colour);
}

static void add_trap_ground(legend *l)
{
    const SDL_Rect s = add_entry(l, "Trap");
    draw_fill(l->list, (SDL_Rect){s.x, s.y, s.w, GROUND_SAMPLE_HEIGHT}, GROUND_TRAP_COLOUR);
    for (int shift = 1; shift < SAMPLE_SIZE; shift += SAMPLE_SIZE / 2) {
        draw_line(l->list, (SDL_Point){s.x + shift, s.y + s.h - 1},
                  (SDL_Point){s.x + s.w - 1, s.y + shift}, 2, GROUND_TRAP_COLOUR);
    }
}

static void add_avoided(legend *l)
{
    const SDL_Rect s = add_entry(l, "Avoided");
    const SDL_Point far = {s.x + s.w - 1, s.y + s.h - 1};
    draw_frame(l->list, s, 1, MAP_AVOIDED_COLOUR);
    draw_line(l->list, (SDL_Point){s.x, s.y}, far, 1, MAP_AVOIDED_COLOUR);
    draw_line(l->list, (SDL_Point){s.x, far.y}, (SDL_Point){far.x, s.y}, 1, MAP_AVOIDED_COLOUR);
}

static void add_windows(legend *l)
{
    const text_style style = map_text_style(THEME_DIM, ALIGN_LEFT);
    start_line(l);
    l->at.x += draw_text(l->list, l->at.x, l->at.y, style,
                         "The route and the bars below it, by window in ms:") +
               MAP_MARGIN;
    for (window_grade grade = 0; grade < GRADE_COUNT; grade++) {
        add_bar(l, window_grade_label(grade), window_grade_colour(grade),
                map_route_thickness(grade));
    }
    draw_text(l->list, l->at.x, l->at.y, style, "Thicker and taller is harder.");
}

/* Returns its bottom. */
static int draw_legend(const map_drawing *d, int top)
{
    const route_map *map = d->map;
    legend l = {d->list, {MAP_MARGIN, top}, d->layout.size.x - MAP_MARGIN};
    const bool is_partial = (map->result->known_parts & PART_REACH) == 0;
    add_bar(&l, is_partial ? "Reached before the search was cut short" : "Reached",
            ROUTE_MAP_REACHED, SAMPLE_SIZE);
    add_bar(&l, "Stood on", GROUND_SAFE_COLOUR, GROUND_SAMPLE_HEIGHT);
    if (map->shows_playtest) {
        add_trap_ground(&l);
    }
    if (!d->shows_windows) {
        add_bar(&l, "Route", THEME_ORANGE, LINE_SAMPLE_HEIGHT);
        add_bar(&l, "Dash", THEME_TEXT, LINE_SAMPLE_HEIGHT);
    }
    draw_fill(l.list, rect_inset(add_entry(&l, "Checkpoint"), 5, 0), map_checkpoint_colour(d));
    map_draw_unreached(d, add_entry(&l, "Not reached"));
    if (map->lvl->world->entity_count > 0) {
        add_outline(&l, "Enemy", THEME_PINK);
        add_outline(&l, "Room", THEME_BLUE);
    }
    if (map->avoided_count > 0) {
        add_avoided(&l);
    }
    if (d->shows_windows) {
        add_windows(&l);
    }
    return l.at.y + FONT_LINE_HEIGHT;
}

int map_heading_draw(const map_drawing *d)
{
    const route_map *map = d->map;
    const int width = d->layout.size.x - 2 * MAP_MARGIN;
    const bool is_good =
        map->shows_playtest ? soundness_of(map->result) == SOUNDNESS_SOUND : map->result->solved;
    const text_style title = {.face = {2, true}, .colour = is_good ? THEME_GREEN : THEME_ORANGE};
    int y = MAP_MARGIN / 2;
    draw_label(d->list, (SDL_Rect){MAP_MARGIN, y, width, 2 * FONT_LINE_HEIGHT}, title,
               map->lvl->name);
    y += 2 * FONT_LINE_HEIGHT + 4;
    y += draw_paragraph(d->list, MAP_MARGIN, y, width, map_text_style(THEME_TEXT, ALIGN_LEFT),
                        map->caption);
    return draw_legend(d, y + MAP_MARGIN / 2) + MAP_MARGIN / 2;
}
