/* coyote sim: a replay without a window. */
#include <inttypes.h>
#include <math.h>

#include "cli/subcommands.h"
#include "core/events.h"

enum {
    DECIMALS = 6
};

static void print_trace_row(const cy_state *state, const cy_events *events)
{
    const cy_body body = cy_state_body(state);
    const cy_fixed columns[] = {body.position.x, body.position.y, body.velocity.x,
                                body.velocity.y, body.size.x,     body.size.y};
    printf("%" PRIu32, cy_state_tick(state));
    for (size_t i = 0; i < sizeof columns / sizeof columns[0]; i++) {
        printf(",%s", number_of_fixed_rounded(columns[i], DECIMALS).text);
    }
    printf(",%d,", body.grounded);
    for (int32_t i = 0; i < events->count; i++) {
        printf("%s%s", i > 0 ? " " : "", event_name(events->list[i].kind));
    }
    putchar('\n');
}

/* Rounded as in a trace, so that the two agree. */
static void put_coordinate(json_writer *writer, const char *key, cy_fixed value)
{
    const double scale = pow(10, DECIMALS);
    json_put_number(writer, key, nearbyint(fixed_to_double(value) * scale) / scale);
}

static void print_summary(const cy_state *state)
{
    json_writer writer = {0};
    json_begin_object(&writer, NULL, JSON_ONE_LINE);
    json_put_integer(&writer, "ticks", cy_state_tick(state));
    put_coordinate(&writer, "x", state_feet(state).x);
    put_coordinate(&writer, "y", state_feet(state).y);
    json_put_bool(&writer, "goal", state_phase(state) == PHASE_FINISHED);
    json_put_integer(&writer, "deaths", state_status(state).deaths);
    json_put_integer(&writer, "coins", state_status(state).coins);
    json_put_hash(&writer, "hash", state_hash(state));
    json_end_object(&writer);
    json_print(&writer, stdout);
}

exit_status run_sim(inputs *loaded, const arguments *given)
{
    replay_player playback;
    replay_player_start(&playback, &loaded->replay, loaded->level.world, &loaded->tuning);
    if (given->trace) {
        cy_events events;
        puts("tick,x,y,vx,vy,width,height,grounded,events");
        while (replay_player_step(&playback, &events, NULL)) {
            print_trace_row(&playback.state, &events);
        }
    } else {
        replay_player_finish(&playback);
        print_summary(&playback.state);
    }
    diagnostics report = {0};
    replay_verify_end(&loaded->replay, &playback.state, given->replay, &report);
    return report_finish(&report);
}
