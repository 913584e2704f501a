/* What the design view draws over a level: grid, rulers, entities, paths and the pointed cell. */
#include "editor/design_view.h"

#include "view/object_art.h"
#include "view/overlay/debug_draw.h"

enum {
    GRID_MIN_PIXELS = 8,   /* closer lines would hide the level */
    LABEL_MIN_PIXELS = 44, /* between two numbers on a ruler */
    GRID_FINE_ALPHA = 44,
    GRID_BOLD_ALPHA = 110,
    STOP_DOT_PIXELS = 6,
    RULER_WIDTH = 34
};

typedef struct design_frame {
    draw_list *list;
    viewport view;
    int scale; /* of text and lines */
    const level *shown;
    uint32_t tick;
    SDL_Point pointed;
} design_frame;

static design_frame frame_of(const design_view *d)
{
    return (design_frame){
        .list = d->with->graphics->list,
        .view = design_view_viewport(d),
        .scale = graphics_tool_scale(d->with->graphics),
        .shown = session_level(d->with->session),
        .tick = cy_state_tick(session_state(d->with->session)),
        .pointed = design_view_pointed_cell(d),
    };
}

static SDL_Point corner_of(const design_frame *f, int32_t column, int32_t row)
{
    return viewport_pixel(&f->view, (vec2){column, row});
}

static SDL_Rect rect_between(SDL_Point from, SDL_Point to)
{
    return (SDL_Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

/* The smallest of 1, 5, 10, 50 and so on cells that spans this many pixels. */
static int32_t cells_apart(const design_frame *f, int pixels)
{
    int32_t cells = 1;
    for (int i = 0; cells * f->view.scale < pixels * f->scale; i++) {
        cells *= i % 2 == 0 ? 5 : 2;
    }
    return cells;
}

/* The game draws rock beyond the sides and the bottom, which a designer would take for cells. */
static void cover_outside(const design_frame *f)
{
    const SDL_Rect area = f->view.area;
    const SDL_Point end = {area.x + area.w, area.y + area.h};
    const int left = int_clamp(corner_of(f, 0, 0).x, area.x, end.x);
    const SDL_Point far = corner_of(f, f->shown->world->width, f->shown->world->height);
    draw_fill(f->list, (SDL_Rect){area.x, area.y, left - area.x, area.h}, THEME_SHADE);
    draw_fill(f->list, rect_between((SDL_Point){int_min(far.x, end.x), area.y}, end), THEME_SHADE);
    draw_fill(f->list, rect_between((SDL_Point){area.x, int_min(far.y, end.y)}, end), THEME_SHADE);
}

static void draw_grid(const design_frame *f)
{
    const cell_range cells = viewport_world_cells(&f->view, f->shown->world, 1);
    const int32_t fine = cells_apart(f, GRID_MIN_PIXELS);
    const int32_t bold = cells_apart(f, LABEL_MIN_PIXELS);
    const SDL_Rect area =
        rect_between(corner_of(f, cells.left, cells.top), corner_of(f, cells.right, cells.bottom));
    for (int32_t column = cells.left / fine * fine; column < cells.right; column += fine) {
        draw_fill(
            f->list, (SDL_Rect){corner_of(f, column, 0).x, area.y, f->scale, area.h},
            colour_with_alpha(THEME_TEXT, column % bold == 0 ? GRID_BOLD_ALPHA : GRID_FINE_ALPHA));
    }
    for (int32_t row = cells.top / fine * fine; row < cells.bottom; row += fine) {
        draw_fill(
            f->list, (SDL_Rect){area.x, corner_of(f, 0, row).y, area.w, f->scale},
            colour_with_alpha(THEME_TEXT, row % bold == 0 ? GRID_BOLD_ALPHA : GRID_FINE_ALPHA));
    }
    draw_frame(f->list, rect_inset(area, -f->scale, -f->scale), f->scale, THEME_TEXT);
}

static void draw_rulers(const design_frame *f)
{
    const cell_range cells = viewport_world_cells(&f->view, f->shown->world, 1);
    const int32_t step = cells_apart(f, LABEL_MIN_PIXELS);
    const SDL_Rect area = f->view.area;
    const int height = FONT_LINE_HEIGHT * f->scale;
    const int width = RULER_WIDTH * f->scale;
    const int half_cell = (int)(f->view.scale / 2);
    const text_style style = {{f->scale, false}, THEME_DIM, ALIGN_CENTRE, false};
    char number[16];
    draw_fill(f->list, (SDL_Rect){area.x, area.y, area.w, height}, THEME_PANEL);
    for (int32_t column = cells.left / step * step; column < cells.right; column += step) {
        SDL_snprintf(number, sizeof number, "%d", column);
        draw_text(f->list, corner_of(f, column, 0).x + half_cell, area.y, style, number);
    }
    draw_fill(f->list, (SDL_Rect){area.x, area.y, width, area.h}, THEME_PANEL);
    for (int32_t row = cells.top / step * step; row < cells.bottom; row += step) {
        SDL_snprintf(number, sizeof number, "%d", row);
        draw_text(f->list, area.x + width / 2, corner_of(f, 0, row).y + half_cell - height / 2,
                  style, number);
    }
}

/* A box at each point that the file gives, or at the two ends of a walker's patrol. */
static void draw_path(const design_frame *f, const world_entity *entity, SDL_Color colour)
{
    const debug_draw thin = {f->list, &f->view, f->scale};
    const int32_t last = entity_route_count(entity) - 1;
    for (int32_t i = 0; i <= last; i++) {
        const cy_vec at = entity_route_point(entity, i);
        const box stop = {at.x, at.y, at.x + entity->size.x, at.y + entity->size.y};
        if (i == 0 || i == last || (entity->type->traits & OBJECT_HAS_PATH) != 0) {
            debug_draw_box(&thin, stop, colour);
            debug_draw_dot(&thin, vec2_of(box_middle(stop)), last > 0 ? STOP_DOT_PIXELS : 0,
                           colour);
        }
    }
    debug_draw_route(&(debug_draw){f->list, &f->view, 2 * f->scale}, entity, colour);
}

/* It has a dark edge, to show against any sky. */
static void draw_room(const design_frame *f, SDL_Rect area, SDL_Color colour)
{
    draw_frame(f->list, area, 4 * f->scale, THEME_SHADE);
    draw_frame(f->list, rect_inset(area, f->scale, f->scale), 2 * f->scale, colour);
}

static void draw_entities(const design_frame *f)
{
    const cy_world *world = f->shown->world;
    visible_objects visible;
    visible_objects_find(world, &f->view, &visible);
    for (int32_t i = 0; i < visible.count; i++) {
        const world_entity *entity = &world->entities[visible.items[i]];
        const SDL_Color colour =
            colour_with_alpha(*object_art_of(entity->kind)->overlay_colour, SDL_ALPHA_OPAQUE);
        if ((entity->type->traits & OBJECT_ENEMY) != 0) {
            draw_path(f, entity, colour);
        } else if ((entity->type->traits & OBJECT_HAS_PATH) != 0) {
            draw_path(f, entity, THEME_CYAN);
        } else if (entity->kind == CY_ENTITY_ROOM) {
            draw_room(f, viewport_box(&f->view, entity->range), colour);
        } else {
            draw_frame(f->list, viewport_box(&f->view, entity->range), f->scale, colour);
        }
    }
    const cy_vec feet = world->spawn;
    const box spawn = {feet.x - CY_ONE / 2, feet.y - CY_ONE, feet.x + CY_ONE / 2, feet.y};
    draw_frame(f->list, viewport_box(&f->view, spawn), f->scale, THEME_GREEN);
}

static bool points_at_level(const design_frame *f)
{
    return SDL_PointInRect(&f->pointed,
                           &(SDL_Rect){0, 0, f->shown->world->width, f->shown->world->height});
}

/* The smallest entity in the pointed cell, so that a room hides nothing; or NO_ENTITY. */
static int32_t pointed_entity(const design_frame *f)
{
    int32_t found = NO_ENTITY;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; points_at_level(f) && i < f->shown->world->entity_count; i++) {
        const box area = world_entity_box(f->shown->world, i, f->tick);
        if (box_overlaps(area, box_of_cell(f->pointed.x, f->pointed.y)) &&
            box_area(area) <= least) {
            found = i;
            least = box_area(area);
        }
    }
    return found;
}

/* Joins a pointed key or switch to its doors, or a pointed door to its keys and switches. */
static void draw_channel_links(const design_frame *f)
{
    const cy_world *world = f->shown->world;
    const int32_t pointed = pointed_entity(f);
    if (pointed == NO_ENTITY || !object_art_of(world->entities[pointed].kind)->has_channel) {
        return;
    }
    const world_entity *from = &world->entities[pointed];
    for (int32_t i = 0; i < world->entity_count; i++) {
        const world_entity *to = &world->entities[i];
        if (object_art_of(to->kind)->has_channel &&
            to->definition.channel == from->definition.channel &&
            (to->kind == CY_ENTITY_DOOR) != (from->kind == CY_ENTITY_DOOR)) {
            debug_draw_line(&(debug_draw){f->list, &f->view, 2 * f->scale},
                            vec2_of(box_middle(from->range)), vec2_of(box_middle(to->range)),
                            THEME_ORANGE);
        }
    }
}

viewport design_view_within_rulers(const design_view *d)
{
    const viewport view = design_view_viewport(d);
    const int scale = graphics_tool_scale(d->with->graphics);
    const int left = RULER_WIDTH * scale;
    const int top = FONT_LINE_HEIGHT * scale;
    const SDL_Rect area = {view.area.x + left, view.area.y + top, view.area.w - left,
                           view.area.h - top};
    return (viewport){area, viewport_to_level(&view, area.x, area.y), view.scale};
}

void design_view_draw_level(const design_view *d)
{
    const design_frame f = frame_of(d);
    const SDL_Rect area = f.view.area;
    scene_draw_through(d->with->graphics->scene, &f.view, session_alpha(d->with->session));
    draw_clip(f.list, area);
    cover_outside(&f);
    draw_grid(&f);
    if (points_at_level(&f)) {
        const SDL_Rect cell = viewport_box(&f.view, box_of_cell(f.pointed.x, f.pointed.y));
        draw_frame(f.list, rect_inset(cell, -f.scale, -f.scale), 2 * f.scale, THEME_YELLOW);
    }
    draw_rulers(&f);
    draw_clip(f.list, design_view_within_rulers(d).area);
    draw_channel_links(&f);
    draw_entities(&f); /* last, as a thousand of them could fill the list */
    draw_unclip(f.list);
    graphics_flush(d->with->graphics);
}

static void describe_pointed(const design_frame *f, char *text, size_t size)
{
    const level *shown = f->shown;
    if (!points_at_level(f)) {
        SDL_snprintf(text, size, "%d × %d cells", shown->world->width, shown->world->height);
        return;
    }
    char line[48] = "";
    char entity[64] = "";
    if (shown->row_lines != NULL) {
        SDL_snprintf(line, sizeof line, "    line %d of the file", shown->row_lines[f->pointed.y]);
    }
    const int32_t index = pointed_entity(f);
    if (index != NO_ENTITY) {
        SDL_snprintf(entity, sizeof entity, "    entity %d: %s", index + 1,
                     shown->entities[index].text != NULL
                         ? SIGN_TYPE
                         : object_label_of(&shown->world->entities[index]).text);
    }
    SDL_snprintf(text, size, "column %d, row %d    \"%c\"%s%s", f->pointed.x, f->pointed.y,
                 world_cell_type(shown->world, f->pointed.x, f->pointed.y)->symbol, line, entity);
}

/* The view covers the game's own notices and banners, so its bar shows them instead. */
static const char *advice(const design_view *d, bool click_plays_route)
{
    const notice *hidden = notices_current(d->with->notices, NOTICE_TOP);
    if (hidden != NULL) {
        return hidden->message.text;
    }
    if (click_plays_route) {
        return "Click: play it · Right click: place the player";
    }
    if (session_is_finished(d->with->session)) {
        return "Finished: click to play on from there, or F3 for the results";
    }
    if (session_pause_cause(d->with->session) == PAUSE_REPLAY_ENDED) {
        return "The replay has ended: jump to take over";
    }
    if (session_is_demonstrating(d->with->session)) {
        return "Playing the playtester's route: move or jump to take over";
    }
    return session_pause_cause(d->with->session) != PAUSE_NONE
               ? "Paused: move or jump to go on"
               : "Click: place the player · Drag: look · Wheel: zoom · Home: whole level";
}

void design_view_draw_status(const design_view *d, bool click_plays_route)
{
    const design_frame f = frame_of(d);
    const SDL_Rect area = f.view.area;
    const int height = design_view_bar_height(d);
    const SDL_Rect bar = {area.x, area.y + d->with->status->game_area.h - height, area.w, height};
    const text_style bold = {{f.scale, true}, THEME_YELLOW, ALIGN_LEFT, false};
    char text[160];
    describe_pointed(&f, text, sizeof text);
    draw_fill(f.list, bar, THEME_PANEL);

    SDL_Rect rest = rect_inset(bar, 8 * f.scale, 0);
    draw_label(f.list, rest, bold, text);
    const int taken = font_width(f.list->font, bold.face, text) + 16 * f.scale;
    rest = (SDL_Rect){rest.x + taken, rest.y, int_max(rest.w - taken, 0), rest.h};
    draw_label(f.list, rest, (text_style){{f.scale, false}, THEME_DIM, ALIGN_RIGHT, false},
               advice(d, click_plays_route));
    graphics_flush(d->with->graphics);
}
