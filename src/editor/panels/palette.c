#include "editor/panels/palette.h"

#include "editor/editing/hit_test.h"
#include "view/cell_art.h"
#include "view/object_art.h"

enum {
    COLUMNS = 4,
    BORDER = 2, /* before scaling, as is the next */
    HEADING_HEIGHT = 19,

    SAMPLE_SPACING = 4, /* cells */
    SAMPLE_ROW = 4,
    SAMPLES_WIDTH = (PALETTE_ITEM_COUNT + 1) * SAMPLE_SPACING,
    SAMPLES_HEIGHT = 2 * SAMPLE_ROW
};

static int32_t sample_column(int32_t index)
{
    return (index + 1) * SAMPLE_SPACING;
}

bool palette_open(palette *p)
{
    uint8_t cells[SAMPLES_HEIGHT][SAMPLES_WIDTH] = {{CY_CELL_EMPTY}};
    level_entity entities[PALETTE_ITEM_COUNT];
    level_parts parts = {"Palette", SAMPLES_WIDTH, SAMPLES_HEIGHT, (const uint8_t *)cells,
                         .entities = entities};
    for (int32_t i = 0; i < PALETTE_ITEM_COUNT; i++) {
        palette_item item = palette_item_at(i);
        if (item.kind == ITEM_CELL) {
            cells[SAMPLE_ROW][sample_column(i)] = (uint8_t)item.cell;
        } else if (item.kind == ITEM_SPAWN) {
            parts.spawn = level_feet_in_cell(sample_column(i), SAMPLE_ROW);
        } else {
            item.object.definition.position =
                (cy_vec){sample_column(i) * CY_ONE, SAMPLE_ROW * CY_ONE};
            item.object.definition.size = (cy_vec){CY_ONE, CY_ONE};
            entities[parts.entity_count++] = item.object;
        }
    }
    return level_build(&p->samples, &parts, parts.name, NULL);
}

void palette_close(palette *p)
{
    level_free(&p->samples);
}

static void describe(palette *p, palette_item item)
{
    if (item.kind == ITEM_OBJECT) {
        SDL_snprintf(p->hint, sizeof p->hint, "%s: %s", display_name_of(item.name).text, item.help);
    } else if (item.kind == ITEM_CELL) {
        SDL_snprintf(p->hint, sizeof p->hint, "%s, which is \"%c\" in the file",
                     display_name_of(item.name).text, level_cell_symbol(item.cell));
    } else {
        text_copy(p->hint, sizeof p->hint, "Spawn: where the player starts");
    }
}

static int row_count(int32_t items)
{
    return (items + COLUMNS - 1) / COLUMNS;
}

typedef struct item_group {
    const char *heading;
    int32_t first, end;
} item_group;

static void group_pass(palette *p, widgets *w, editing *ed, item_group group, SDL_Rect *area,
                       int size)
{
    const SDL_Rect heading = padded(w, cut_top(w, area, HEADING_HEIGHT), BORDER, 0);
    const SDL_Rect grid = cut_top(w, area, row_count(group.end - group.first) * size);
    int32_t named = ed->item;
    for (int32_t i = group.first; i < group.end; i++) {
        const int place = i - group.first;
        const int pixels = size * w->scale;
        p->buttons[i] = (SDL_Rect){grid.x + place % COLUMNS * pixels,
                                   grid.y + place / COLUMNS * pixels, pixels, pixels};
        const bool is_pointed = widget_hovered(w, p->buttons[i]);
        if (widget_clicked(w, p->buttons[i])) {
            editing_choose_item(ed, i);
        }
        if (i == ed->item || is_pointed) {
            const SDL_Color chosen = mouse_mode_paints(ed->mode) ? THEME_ORANGE : THEME_FAINT;
            draw_rounded(w->list, padded(w, p->buttons[i], -1, -1), w->scale,
                         i == ed->item ? chosen : THEME_TEXT);
        }
        if (is_pointed) {
            named = i;
            describe(p, palette_item_at(i));
            w->hint = p->hint;
        }
    }
    draw_label(w->list, heading, widgets_bold(w, THEME_ORANGE, ALIGN_LEFT), group.heading);
    if (named >= group.first && named < group.end) {
        draw_label(w->list, heading, widgets_style(w, THEME_TEXT, ALIGN_RIGHT),
                   display_name_of(palette_item_at(named).name).text);
    }
}

/* Pictures are twice the art's size where they fit. */
void palette_pass(palette *p, widgets *w, editing *ed, SDL_Rect area)
{
    const item_group cells = {"Cells", 0, PALETTE_CELL_COUNT};
    const item_group objects = {"Objects", PALETTE_CELL_COUNT, PALETTE_ITEM_COUNT};
    const int rows = row_count(cells.end) + row_count(objects.end - objects.first);
    const int large = 2 * TILE_PIXELS + 2 * BORDER;
    const bool fits = area.h >= (rows * large + 2 * HEADING_HEIGHT) * w->scale;
    group_pass(p, w, ed, cells, &area, fits ? large : large - TILE_PIXELS);
    group_pass(p, w, ed, objects, &area, fits ? large : large - TILE_PIXELS);
}

/* Art that is taller than a tile is shown at half the size. */
static viewport view_of_sample(int32_t index, SDL_Rect area)
{
    const palette_item item = palette_item_at(index);
    const bool is_tall =
        item.kind == ITEM_SPAWN ||
        (item.kind == ITEM_CELL && cell_art_of(item.cell)->layer == CELL_LAYER_TALL);
    const double tiles = is_tall ? 2 : 1;
    return viewport_centred(area, (vec2){sample_column(index) + 0.5, SAMPLE_ROW + 1 - tiles / 2},
                            area.w / tiles);
}

/* An area has little or no art, so it is shown as the editor outlines it, with a short name. */
static void draw_area_mark(graphics *g, palette_item item, SDL_Rect area)
{
    const int scale = graphics_tool_scale(g);
    const SDL_Color colour = colour_with_alpha(
        *object_art_of(item.object.definition.kind)->overlay_colour, SDL_ALPHA_OPAQUE);
    char start[5];
    text_copy(start, area.w > TILE_PIXELS * scale ? sizeof start : 2, item.name);
    draw_fill(g->list, area, THEME_RAISED);
    draw_frame(g->list, area, scale, colour);
    draw_label(g->list, area, (text_style){{scale, false}, colour, ALIGN_CENTRE, false}, start);
}

void palette_draw_pictures(palette *p, const editing *ed)
{
    graphics *g = ed->with->graphics;
    const int border = BORDER * graphics_tool_scale(g);
    p->samples.theme = session_level(ed->with->session)->theme;
    for (int32_t i = 0; i < PALETTE_ITEM_COUNT; i++) {
        const palette_item item = palette_item_at(i);
        const viewport view = view_of_sample(i, rect_inset(p->buttons[i], border, border));
        if (item.kind == ITEM_OBJECT && entity_is_area(&item.object)) {
            draw_area_mark(g, item, view.area);
        } else {
            scene_draw_at_start(g->scene, &view, &p->samples, session_tuning(ed->with->session));
        }
    }
    graphics_flush(g);
}
