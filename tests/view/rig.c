#include "view/rig.h"

#include <stdlib.h>
#include <string.h>

#include "core/events.h"

enum {
    MAX_COLUMNS = 512,
    MAX_ROWS = 96
};

const cy_frame_input hold_nothing = {0};
const cy_frame_input hold_left = {.x = -CY_ONE};
const cy_frame_input hold_right = {.x = CY_ONE};
const cy_frame_input hold_jump = {.buttons = CY_BUTTON_JUMP};

static const SDL_Color channel_colours[CHANNEL_COUNT] = {{255, 255, 0, 255}, {255, 0, 0, 255}};

static int read_count(const char **text)
{
    if (**text != '{') {
        return 1;
    }
    char *end;
    const long count = strtol(*text + 1, &end, 10);
    *text = end + 1;
    return (int)count;
}

static void parse(const char *text, uint8_t grid[MAX_ROWS][MAX_COLUMNS], level_parts *parts)
{
    int column = 0;
    int row = 0;
    while (*text != '\0') {
        const char symbol = *text++;
        for (int left = read_count(&text); left > 0; left--) {
            assert_true(column < MAX_COLUMNS && row + 1 < MAX_ROWS);
            cy_cell cell = CY_CELL_EMPTY;
            if (symbol == ';') {
                if (left > 1) {
                    memcpy(grid[row + 1], grid[row], MAX_COLUMNS);
                }
                row++;
                column = 0;
                continue;
            }
            if (symbol == 'P') {
                parts->spawn = (cy_vec){column * CY_ONE + CY_ONE / 2, (row + 1) * CY_ONE};
            } else {
                assert_true(cell_from_symbol(symbol, &cell));
            }
            grid[row][column++] = (uint8_t)cell;
            parts->width = int_max(parts->width, column);
        }
    }
    parts->height = row + 1;
}

static void start_run(rig *r)
{
    assert_true(tuning_load_preset(&r->tuning, "default"));
    state_start(&r->state, r->lvl.world, &r->tuning);
    r->shown = (scene_state){.world = r->lvl.world, .channel_colours = channel_colours};
    scene_state_start(&r->shown, &r->tuning, &r->state);
    scene_state_cut(&r->shown, &r->tuning, &r->state);
}

/* Every trigger becomes a sign. */
void rig_open(rig *r, const char *rows, const cy_entity *entities, int32_t entity_count)
{
    uint8_t grid[MAX_ROWS][MAX_COLUMNS] = {{0}};
    uint8_t cells[MAX_ROWS * MAX_COLUMNS];
    level_entity objects[WORLD_MAX_ENTITIES];
    level_parts parts = {.cells = cells, .entities = objects, .entity_count = entity_count};
    parse(rows, grid, &parts);
    for (ptrdiff_t row = 0; row < parts.height; row++) {
        memcpy(&cells[row * parts.width], grid[row], (size_t)parts.width);
    }
    for (int32_t i = 0; i < entity_count; i++) {
        objects[i] =
            (level_entity){entities[i], entities[i].kind == CY_ENTITY_TRIGGER ? "A sign" : NULL};
    }
    *r = (rig){0};
    assert_true(level_build(&r->lvl, &parts, "rig", NULL));
    start_run(r);
}

void rig_open_file(rig *r, const char *path)
{
    *r = (rig){0};
    assert_true(level_load(&r->lvl, path, NULL, NULL));
    start_run(r);
}

cy_entity rig_object(cy_entity_kind kind, double x, double y, double width, double height)
{
    cy_entity object = entity_default(kind);
    object.position = (cy_vec){fixed_from_double(x), fixed_from_double(y)};
    object.size = (cy_vec){fixed_from_double(width), fixed_from_double(height)};
    return object;
}

void rig_close(rig *r)
{
    level_free(&r->lvl);
}

void rig_show(rig *r, scene *s)
{
    r->scene = s;
    scene_start(s, &r->lvl, &r->tuning, &r->state);
    scene_cut(s, &r->tuning, &r->state);
}

void rig_set(rig *r, tuning_key key, double value)
{
    assert_true(tuning_accepts(key, value));
    tuning_set(&r->tuning, key, fixed_from_double(value));
}

void rig_step(rig *r, cy_frame_input input, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        cy_step(r->lvl.world, &r->tuning, &r->state, input, &r->events);
        scene_state_tick(&r->shown, &r->tuning, &r->state, input, &r->events);
        if (r->scene != NULL) {
            scene_tick(r->scene, &r->tuning, &r->state, input, &r->events);
        }
    }
}

void rig_step_until(rig *r, cy_frame_input input, cy_event_kind kind)
{
    for (int i = 0; i < 10 * CY_TICK_RATE; i++) {
        rig_step(r, input, 1);
        if (events_find(&r->events, kind) != NULL) {
            return;
        }
    }
    fail_msg("there was no %s event", event_name(kind));
}

SDL_Point rig_pixel(const rig *r, vec2 at, double alpha)
{
    const viewport view = scene_state_viewport(&r->shown, alpha);
    return viewport_pixel(&view, at);
}

vec2 rig_camera(const rig *r)
{
    return scene_state_viewport(&r->shown, 1).corner;
}

player_sprite rig_sprite(const rig *r)
{
    return scene_state_player(&r->shown, 1);
}
