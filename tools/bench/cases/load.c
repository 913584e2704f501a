/* From a level's file to a world that can be stepped. */
#include <stdlib.h>

#include "bench/meter.h"
#include "bench/workload.h"

enum {
    SIDE = 1024,
    ROUNDS = 20
};

static const char path[] = "load.json";

static void *write_level(const void *shape)
{
    workload_save(shape, path);
    return NULL;
}

static void load_level(void *unused)
{
    (void)unused;
    level loaded = {0};
    require(level_load(&loaded, path, NULL, NULL), "load the level");
    level_free(&loaded);
}

static bool measure_load(void)
{
    const level_shape shape = {SIDE / ROOM_WIDTH, SIDE / ROOM_HEIGHT, 0};
    double seconds = 0;
    meter_time(&(job){"load", write_level, load_level, free, &shape, 1}, 1, ROUNDS, &seconds);
    return print_at_most("native format", seconds * 1e3, "ms", 20);
}

const bench_case load_case = {
    .name = "load", .subject = "loading a 1024x1024 level", .measure = measure_load};
