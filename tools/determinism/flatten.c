/*
 * flatten LEVEL RECORDING: prints both as whole numbers, in the order in which play.c reads them.
 * That program can then be built for a CPU for which there is no JSON library at hand.
 */
#include <inttypes.h>
#include <stdio.h>

#include "content/level/level.h"
#include "content/replay/replay.h"

static void put(int64_t number)
{
    printf("%" PRId64 "\n", number);
}

static void put_vec(cy_vec vector)
{
    put(vector.x);
    put(vector.y);
}

static void put_entity(const cy_entity *entity)
{
    put(entity->kind);
    put_vec(entity->position);
    put_vec(entity->size);
    put(entity->speed);
    put(entity->wait);
    put(entity->one_way);
    put_vec(entity->velocity);
    put(entity->direction);
    put(entity->spiked);
    put(entity->open);
    put(entity->channel);
    put(entity->seconds);
    put(entity->grants);
    put(entity->path_count);
    for (int32_t i = 0; i < entity->path_count; i++) {
        put_vec(entity->path[i]);
    }
}

static void put_level(const level *lvl)
{
    const cy_world *world = lvl->world;
    put(world->width);
    put(world->height);
    for (int32_t i = 0; i < world->width * world->height; i++) {
        put(world->cells[i]);
    }
    put_vec(world->spawn);
    put(world->entity_count);
    for (int32_t i = 0; i < world->entity_count; i++) {
        put_entity(&lvl->entities[i].definition);
    }
}

static void put_recording(const replay *run)
{
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        put(run->tuning.value[key]);
    }
    put(run->rules);
    put(replay_ticks(run));
    int32_t change = 0;
    for (uint32_t tick = 0; tick < replay_ticks(run); tick++) {
        for (; change < run->change_count && run->changes[change].tick == tick; change++) {
            put(run->changes[change].key);
            put(run->changes[change].value);
        }
        put(TUNE_COUNT);
        const cy_frame_input input = replay_input(run, tick);
        put_vec((cy_vec){input.x, input.y});
        put(input.buttons);
    }
    put((int64_t)(run->final_hash >> 32));
    put((uint32_t)run->final_hash);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: flatten LEVEL RECORDING\n", stderr);
        return 2;
    }
    level lvl = {0};
    replay run = {0};
    diagnostics report = {0};
    const bool loaded = level_load(&lvl, argv[1], NULL, &report) &&
                        replay_load(&run, argv[2], &report) &&
                        replay_verify_level(&run, lvl.world, argv[2], &report);
    if (loaded) {
        put_level(&lvl);
        put_recording(&run);
    }
    diagnostics_print(&report, stderr);
    diagnostics_free(&report);
    replay_free(&run);
    level_free(&lvl);
    return loaded ? 0 : 1;
}
