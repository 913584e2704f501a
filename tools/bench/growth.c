#include "bench/growth.h"

#include <math.h>

#include "bench/meter.h"

static const double flat = 1.05;

bool growth_measure(const job jobs[GROWTH_JOBS], int rounds, double per_second, const char *unit)
{
    static const char *const labels[GROWTH_JOBS] = {
        "256x64", "2560x64", "2560x640", "2560x64 with 100 entities", "2560x64 with 1000 entities"};
    double seconds[GROWTH_JOBS];
    double counts[GROWTH_JOBS];
    meter_time(jobs, GROWTH_JOBS, rounds, seconds);
    for (size_t i = 0; i < GROWTH_JOBS; i++) {
        counts[i] = meter_instructions(&jobs[i]);
        print_figure(labels[i], seconds[i] * per_second, unit);
        print_figure("", counts[i], "instructions");
    }
    const double by_cells =
        fmax(counts[GROWTH_TEN_ROOMS], counts[GROWTH_HUNDRED_ROOMS]) / counts[GROWTH_ONE_ROOM];
    const double by_entities = counts[GROWTH_MANY_ENTITIES] / counts[GROWTH_FEW_ENTITIES];
    const bool met = print_at_most("growth with the cells", by_cells, "times", flat);
    return print_at_most("growth with the entities", by_entities, "times", flat) && met;
}
