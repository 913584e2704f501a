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

static const SDL_Color swatches[SWATCH_COUNT] = {[SWATCH_DUST] = {1, 2, 3, 255}};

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

static void parse(const char *text, uint8_t grid[MAX_ROWS][MAX_COLUMNS], cy_world_def *def)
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
                def->spawn = (cy_vec){column * CY_ONE + CY_ONE / 2, (row + 1) * CY_ONE};
            } else {
                assert_true(level_cell_of_symbol(symbol, &cell));
            }
            grid[row][column++] = (uint8_t)cell;
            def->width = int_max(def->width, column);
        }
    }
    def->height = row + 1;
}

void rig_open(rig *r, const char *rows, const cy_entity *entities, int32_t entity_count)
{
    uint8_t grid[MAX_ROWS][MAX_COLUMNS] = {{0}};
    uint8_t cells[MAX_ROWS * MAX_COLUMNS];
    cy_world_def def = {.cells = cells, .entities = entities, .entity_count = entity_count};
    parse(rows, grid, &def);
    for (ptrdiff_t row = 0; row < def.height; row++) {
        memcpy(&cells[row * def.width], grid[row], (size_t)def.width);
    }

    *r = (rig){.level = {.world = cy_world_create(&def, NULL),
                         .entities = calloc((size_t)entity_count + 1, sizeof(level_entity))}};
    assert_non_null(r->level.world);
    assert_true(tuning_load_preset(&r->tuning, "default"));
    state_start(&r->state, r->level.world, &r->tuning);
    r->playback = (playback){.world = r->level.world, .swatches = swatches};
    playback_start(&r->playback, &r->tuning, &r->state);
    playback_cut(&r->playback, &r->tuning, &r->state);
}

void rig_close(rig *r)
{
    cy_world_destroy(r->level.world);
    free(r->level.entities);
}

void rig_set(rig *r, tuning_key key, double value)
{
    assert_true(tuning_accepts(key, value));
    tuning_set(&r->tuning, key, fixed_from_double(value));
}

void rig_step(rig *r, cy_frame_input input, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        cy_step(r->level.world, &r->tuning, &r->state, input, &r->events);
        playback_tick(&r->playback, &r->tuning, &r->state, &r->events);
        if (r->scene != NULL) {
            scene_tick(r->scene, &r->tuning, &r->state, &r->events);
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
    const viewport view = playback_viewport(&r->playback, alpha);
    return viewport_pixel(&view, at);
}
