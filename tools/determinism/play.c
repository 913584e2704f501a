/*
 * Plays what flatten.c printed, with the core alone. After each tick it prints the state's hash
 * and the events, and it fails unless the run ends as recorded.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/state.h"

static void fail(const char *cause)
{
    fprintf(stderr, "play: error: %s\n", cause);
    exit(1);
}

static int64_t take_wide(void)
{
    char line[32];
    if (fgets(line, sizeof line, stdin) == NULL) {
        fail("the input ends early");
    }
    return strtoll(line, NULL, 10);
}

static int32_t take(void)
{
    return (int32_t)take_wide();
}

static cy_vec take_vec(void)
{
    const cy_fixed x = take();
    return (cy_vec){x, take()};
}

static void take_entity(cy_entity *entity, cy_vec path[PLATFORM_MAX_PATH])
{
    entity->kind = (cy_entity_kind)take();
    entity->position = take_vec();
    entity->size = take_vec();
    entity->speed = take();
    entity->wait = take();
    entity->one_way = take() != 0;
    entity->velocity = take_vec();
    entity->direction = (cy_side)take();
    entity->spiked = take() != 0;
    entity->open = take() != 0;
    entity->channel = take();
    entity->seconds = take();
    entity->grants = (cy_ability)take();
    entity->path = path;
    entity->path_count = take();
    for (int32_t i = 0; i < entity->path_count; i++) {
        path[i] = take_vec();
    }
}

static cy_world *take_world(void)
{
    static uint8_t cells[WORLD_MAX_CELLS];
    static cy_entity entities[WORLD_MAX_ENTITIES];
    static cy_vec paths[WORLD_MAX_ENTITIES][PLATFORM_MAX_PATH];
    cy_world_def def = {.cells = cells, .entities = entities};
    def.width = take();
    def.height = take();
    for (int32_t i = 0; i < def.width * def.height; i++) {
        cells[i] = (uint8_t)take();
    }
    def.spawn = take_vec();
    def.entity_count = take();
    for (int32_t i = 0; i < def.entity_count; i++) {
        take_entity(&entities[i], paths[i]);
    }
    const char *error = NULL;
    cy_world *world = cy_world_create(&def, &error);
    if (world == NULL) {
        fail(error);
    }
    return world;
}

static void play_tick(const cy_world *world, cy_tuning *tuning, cy_state *state)
{
    for (int32_t key = take(); key != TUNE_COUNT; key = take()) {
        tuning_set(tuning, (tuning_key)key, take());
    }
    const cy_vec stick = take_vec();
    cy_events events;
    cy_step(world, tuning, state, (cy_frame_input){stick.x, stick.y, (uint32_t)take()}, &events);
    printf("%016" PRIx64, state_hash(state));
    for (const cy_event *event = events.list; event < events.list + events.count; event++) {
        printf(" %d:%" PRId32 ",%" PRId32 ",%" PRId32, (int)event->kind, event->at.x, event->at.y,
               event->value);
    }
    putchar('\n');
}

int main(void)
{
    cy_world *world = take_world();
    cy_tuning tuning;
    tuning_load_preset(&tuning, "classic");
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        tuning_set(&tuning, key, take());
    }
    tuning.version = (rules_version)take();
    cy_state state;
    state_start(&state, world, &tuning);
    for (int32_t ticks = take(); ticks > 0; ticks--) {
        play_tick(world, &tuning, &state);
    }
    cy_world_destroy(world);

    const uint64_t high = (uint64_t)take_wide() << 32;
    if (state_hash(&state) != (high | (uint64_t)take_wide())) {
        fail("the run diverged from the recording");
    }
    return 0;
}
