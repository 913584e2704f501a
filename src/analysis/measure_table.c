/* The names and units of the figures. Scripts rely on the keys and on their order. */
#include "analysis/measure.h"

static const metric_info metrics[METRIC_COUNT] = {
    [METRIC_JUMP_HEIGHT] = {"jump_height", "Jump height", UNIT_TILES,
                            "How high the feet rise with jump held throughout."},
    [METRIC_HOP_HEIGHT] = {"hop_height", "Shortest hop", UNIT_TILES,
                           "How high the feet rise with jump held for one tick."},
    [METRIC_TIME_TO_APEX] = {"time_to_apex", "Time to apex", UNIT_SECONDS,
                             "From the press to the top of a full jump."},
    [METRIC_AIR_TIME] = {"air_time", "Air time", UNIT_SECONDS,
                         "From the press until a full jump is on the ground again."},
    [METRIC_HOP_AIR_TIME] = {"hop_air_time", "Hop air time", UNIT_SECONDS,
                             "From the press until the shortest hop is on the ground again."},
    [METRIC_JUMP_DISTANCE] = {"jump_distance", "Jump distance", UNIT_TILES,
                              "How far a full jump at top speed goes over level ground."},
    [METRIC_LONGEST_GAP] = {"longest_gap", "Longest gap", UNIT_TILES,
                            "The widest level gap that one perfectly timed running jump crosses."},
    [METRIC_GAP_WITHOUT_COYOTE] = {"longest_gap_without_coyote", "Gap without coyote", UNIT_TILES,
                                   "The same, taking off while still on the ground."},
    [METRIC_TOP_SPEED] = {"top_speed", "Top speed", UNIT_SPEED, "Running on level ground."},
    [METRIC_TIME_TO_TOP_SPEED] = {"time_to_top_speed", "Time to top speed", UNIT_SECONDS,
                                  "From rest, on the ground."},
    [METRIC_TIME_TO_STOP] = {"time_to_stop", "Time to stop", UNIT_SECONDS,
                             "From top speed on the ground, after letting go."},
    [METRIC_STOPPING_DISTANCE] = {"stopping_distance", "Stopping distance", UNIT_TILES,
                                  "How far the body goes in that time."},
    [METRIC_TIME_TO_FALL] = {"time_to_fall", "Time to fall", UNIT_SECONDS,
                             "From the top of a full jump to the ground."},
    [METRIC_RUNNING_JUMP_HEIGHT] = {"running_jump_height", "Running jump", UNIT_TILES,
                                    "How high the feet rise in a full jump at top speed."},
    [METRIC_WALK_SPEED] = {"walk_speed", "Walk speed", UNIT_SPEED,
                           "On level ground, without the run button."},
};

const metric_info *metric_describe(metric which)
{
    return &metrics[which];
}
