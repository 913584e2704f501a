#include "editor/panels/palette.h"

#include "editor/editing/display_name.h"
#include "editor/editing/hit_test.h"
#include "view/cell_art.h"
#include "view/object_art.h"

enum {
    FEWEST_COLUMNS = 4,
    MOST_COLUMNS = 5,
    BORDER = 2, /* before scaling, as are the next */
    HEADING_HEIGHT = 19,
    SMALL_BUTTON = TILE_PIXELS + 2 * BORDER,
    LARGE_BUTTON = 2 * TILE_PIXELS + 2 * BORDER,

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

static tr_text describe(palette_item item)
{
    const display_name name = display_name_of_kind(item.name);
    if (item.kind == ITEM_CELL) {
        const char symbol[] = {level_cell_symbol(item.cell), '\0'};
        return tr_format("{1}, which is \"{2}\" in the file", name.text, symbol);
    }
    return item.kind == ITEM_OBJECT ? tr_format("{1}: {2}", name.text, item.help)
                                    : tr_format("Spawn: where the player starts");
}

static int row_count(int32_t items, int columns)
{
    return (items + columns - 1) / columns;
}

static bool large_buttons_fit(int columns, int height)
{
    const int rows = row_count(PALETTE_CELL_COUNT, columns) +
                     row_count(PALETTE_ITEM_COUNT - PALETTE_CELL_COUNT, columns);
    return rows * LARGE_BUTTON + 2 * HEADING_HEIGHT <= height;
}

int palette_width(int height)
{
    const bool needs_more =
        !large_buttons_fit(FEWEST_COLUMNS, height) && large_buttons_fit(MOST_COLUMNS, height);
    return (needs_more ? MOST_COLUMNS : FEWEST_COLUMNS) * LARGE_BUTTON;
}

typedef struct item_group {
    const char *heading;
    int32_t first, end;
} item_group;

static void group_pass(palette *p, widgets *w, editing *ed, item_group group, SDL_Rect *area,
                       int size)
{
    const SDL_Rect heading = padded(w, cut_top(w, area, HEADING_HEIGHT), BORDER, 0);
    const int columns = area->w / (size * w->scale);
    const SDL_Rect grid = cut_top(w, area, row_count(group.end - group.first, columns) * size);
    int32_t named = ed->item;
    for (int32_t i = group.first; i < group.end; i++) {
        const int place = i - group.first;
        const int pixels = size * w->scale;
        p->buttons[i] = (SDL_Rect){grid.x + place % columns * pixels,
                                   grid.y + place / columns * pixels, pixels, pixels};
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
            p->hint = describe(palette_item_at(i));
            w->hint = p->hint.text;
        }
    }
    draw_label(w->list, heading, widgets_bold(w, THEME_ORANGE, ALIGN_LEFT), group.heading);
    if (named >= group.first && named < group.end) {
        draw_label(w->list, heading, widgets_style(w, THEME_TEXT, ALIGN_RIGHT),
                   display_name_of_kind(palette_item_at(named).name).text);
    }
}

/* Pictures are twice the art's size where they fit. */
void palette_pass(palette *p, widgets *w, editing *ed, SDL_Rect area)
{
    const item_group cells = {tr("Cells"), 0, PALETTE_CELL_COUNT};
    const item_group objects = {tr("Objects"), PALETTE_CELL_COUNT, PALETTE_ITEM_COUNT};
    const bool fits = large_buttons_fit(area.w / w->scale / LARGE_BUTTON, area.h / w->scale);
    group_pass(p, w, ed, cells, &area, fits ? LARGE_BUTTON : SMALL_BUTTON);
    group_pass(p, w, ed, objects, &area, fits ? LARGE_BUTTON : SMALL_BUTTON);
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

/* An area has little or no art, so it is shown as the editor outlines it, with a symbol. */
static void draw_area_mark(graphics *g, cy_entity_kind kind, SDL_Rect area)
{
    static const char *const symbols[OBJECT_KIND_COUNT] = {
        [CY_ENTITY_WIND] = "↑", [CY_ENTITY_TRIGGER] = "!", [CY_ENTITY_ROOM] = "[ ]"};
    const int scale = graphics_tool_scale(g);
    const SDL_Color colour =
        colour_with_alpha(*object_art_of(kind)->overlay_colour, SDL_ALPHA_OPAQUE);
    const text_style style = {{area.w / TILE_PIXELS, false}, colour, ALIGN_CENTRE, false};
    draw_fill(g->list, area, THEME_RAISED);
    draw_frame(g->list, area, scale, colour);
    draw_label(g->list, area, style, symbols[kind] != NULL ? symbols[kind] : "");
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
            draw_area_mark(g, item.object.definition.kind, view.area);
        } else {
            const viewport pixels = graphics_view_in_pixels(g, &view);
            scene_draw_at_start(g->scene, &pixels, &p->samples, session_tuning(ed->with->session));
        }
    }
    graphics_flush(g);
}
