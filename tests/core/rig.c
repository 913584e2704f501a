/* A mirrored run starts facing the other way, which takes a private member of the state. */
#define CORE_SOURCE

#include "rig.h"

#include <math.h>
#include <string.h>

enum {
    MAX_CELLS = 64 * 1024,
    MAX_ENTITIES = 24,
    PATIENCE = 20 * CY_TICK_RATE
};

cy_vec vec_of(double x, double y)
{
    return (cy_vec){fixed_from_double(x), fixed_from_double(y)};
}

cy_entity entity_at(cy_entity_kind kind, double x, double y, double width, double height)
{
    return (cy_entity){.kind = kind, .position = vec_of(x, y), .size = vec_of(width, height)};
}

static cy_cell cell_of(char letter)
{
    cy_cell cell = CY_CELL_EMPTY;
    assert_true(letter == 'P' || cell_from_symbol(letter, &cell));
    return cell;
}

void rig_both_ways(void (*test)(rig *r))
{
    for (int sign = 1; sign >= -1; sign -= 2) {
        rig r = {.sign = sign};
        test(&r);
        cy_world_destroy(r.world);
    }
}

void rig_open_with(rig *r, const char *preset, const char *rows, const cy_entity *entities,
                   int count)
{
    static uint8_t cells[MAX_CELLS];
    cy_world_def def = {.width = (int32_t)strcspn(rows, ";"), .cells = cells};
    for (const char *row = rows; row != NULL; def.height++) {
        assert_int_equal(strcspn(row, ";"), def.width);
        for (int i = 0; i < def.width; i++) {
            const int column = r->sign > 0 ? i : def.width - 1 - i;
            const cy_cell cell = r->sign > 0 ? cell_of(row[i]) : cell_mirrored(cell_of(row[i]));
            cells[def.height * def.width + column] = (uint8_t)cell;
            if (row[i] == 'P') {
                def.spawn = vec_of(column + 0.5, def.height + 1);
            }
        }
        row = row[def.width] == ';' ? &row[def.width + 1] : NULL;
    }

    cy_entity placed[MAX_ENTITIES];
    cy_vec paths[MAX_ENTITIES][PLATFORM_MAX_PATH];
    for (int i = 0; i < count; i++) {
        placed[i] = r->sign > 0 ? entities[i] : entity_mirrored(entities[i], def.width, paths[i]);
    }
    def.entities = placed;
    def.entity_count = count;

    cy_world_destroy(r->world);
    r->world = cy_world_create(&def, NULL);
    assert_non_null(r->world);
    assert_true(tuning_load_preset(&r->tuning, preset));
    rig_restart(r);
}

void rig_open(rig *r, const char *preset, const char *rows)
{
    rig_open_with(r, preset, rows, NULL, 0);
}

void rig_open_room(rig *r, const char *preset, int width, int height, bool walled)
{
    static char rows[MAX_CELLS];
    char *row = rows;
    for (int y = 0; y <= height; y++, row += width + 1) {
        memset(row, y == height ? '#' : '.', (size_t)width);
        if (walled) {
            row[width - 1] = '#';
        }
        if (y == height - 1) {
            row[width / 2] = 'P';
        }
        row[width] = y == height ? '\0' : ';';
    }
    rig_open(r, preset, rows);
}

void rig_set(rig *r, tuning_key key, double value)
{
    assert_true(tuning_accepts(key, value));
    tuning_set(&r->tuning, key, fixed_from_double(value));
}

void rig_forget(rig *r)
{
    memset(r->counts, 0, sizeof r->counts);
    r->airborne_ticks = 0;
    r->peak = rig_y(r);
}

void rig_restart(rig *r)
{
    state_start(&r->state, r->world, &r->tuning);
    r->state.player.facing = r->sign;
    rig_forget(r);
}

void rig_place(rig *r, double x, double y)
{
    cy_vec feet = vec_of(x, y);
    feet.x = r->sign > 0 ? feet.x : r->world->width * CY_ONE - feet.x;
    cy_state_place(&r->state, r->world, &r->tuning, feet);
    r->state.player.facing = r->sign;
    rig_forget(r);
}

void rig_push(rig *r, double x, double y)
{
    cy_state_push(&r->state, vec_of(x * r->sign, y));
}

cy_frame_input rig_input(const rig *r, unsigned held)
{
    return (cy_frame_input){
        .x = (((held & RIGHT) != 0) - ((held & LEFT) != 0)) * r->sign * CY_ONE,
        .y = (((held & DOWN) != 0) - ((held & UP) != 0)) * CY_ONE,
        .buttons = held & (JUMP | DASH | GRAB | RETRY | RUN),
    };
}

void rig_run(rig *r, int ticks, unsigned held)
{
    for (int tick = 0; tick < ticks; tick++) {
        cy_step(r->world, &r->tuning, &r->state, rig_input(r, held), &r->events);
        for (int i = 0; i < r->events.count; i++) {
            r->counts[r->events.list[i].kind]++;
        }
        r->airborne_ticks += !rig_body(r).grounded;
        r->peak = fmin(r->peak, rig_y(r));
    }
}

int rig_run_until(rig *r, cy_event_kind kind, unsigned held)
{
    for (int ticks = 1; ticks <= PATIENCE; ticks++) {
        rig_run(r, 1, held);
        if (rig_saw(r, kind)) {
            return ticks;
        }
    }
    fail_msg("no %s; the body is at %f, %f", event_name(kind), rig_x(r), rig_y(r));
    return 0;
}

void rig_run_off(rig *r, unsigned held)
{
    for (int ticks = 0; rig_body(r).grounded; ticks++) {
        assert_true(ticks < PATIENCE);
        rig_run(r, 1, held);
    }
}

bool rig_saw(const rig *r, cy_event_kind kind)
{
    return events_find(&r->events, kind) != NULL;
}

int rig_value(const rig *r, cy_event_kind kind)
{
    const cy_event *event = events_find(&r->events, kind);
    assert_non_null(event);
    return event->value;
}

bool rig_is_active(const rig *r, int entity)
{
    return cy_entity_is_active(r->world, entity, &r->state);
}

cy_cell rig_cell(const rig *r, int column, int row)
{
    return cy_state_cell(&r->state, r->world, r->sign > 0 ? column : r->world->width - 1 - column,
                         row);
}

cy_body rig_body(const rig *r)
{
    return cy_state_body(&r->state);
}

player_activity rig_activity(const rig *r)
{
    return player_activity_of(state_player(&r->state));
}

player_timers rig_timers(const rig *r)
{
    return player_timers_of(state_player(&r->state));
}

double rig_x(const rig *r)
{
    const double x = fixed_to_double(rig_body(r).position.x);
    return r->sign > 0 ? x : r->world->width - x;
}

double rig_y(const rig *r)
{
    return fixed_to_double(rig_body(r).position.y);
}

double rig_vx(const rig *r)
{
    return fixed_to_double(rig_body(r).velocity.x) * r->sign;
}

double rig_vy(const rig *r)
{
    return fixed_to_double(rig_body(r).velocity.y);
}
