/*
 * Versions of the movement rules. A recording plays under the version that it was made with, so a
 * correction leaves it whole. Everything else plays under the newest. The version is in no hash, so
 * tunings get the corrections and best times stay.
 */
#ifndef CORE_RULES_H
#define CORE_RULES_H

typedef enum rules_version {
    RULES_FIRST = 1,
    RULES_NEWEST = 2
} rules_version;

/* Every difference between the versions. Its value is the first version that has it. */
typedef enum rules_fix {
    /* A press just before a landing is a ground jump, not a wall jump or an air jump. */
    FIX_PRESS_WAITS_FOR_LANDING = 2,
    /* Pulling up, nudging, standing up and placing do not move the body into a hazard. */
    FIX_AUTOMATIC_MOVES_AVOID_HAZARDS = 2,
    /* A jump or dash during a rise never ends lower than the rise would have. */
    FIX_RISE_IS_KEPT = 2,
    /* A partial tilt against the run brakes at least as hard as letting go. */
    FIX_COUNTER_TILT_BRAKES = 2,
    /* Jumping or dashing up a ladder is no faster than climbing it. */
    FIX_LADDER_JUMPS_GAIN_NO_TIME = 2,
    /* Hopping through a tunnel is no faster than crawling through it. */
    FIX_TUNNEL_HOPS_GAIN_NO_TIME = 2,
    /* A vertical wind's effect grows from zero with its speed. */
    FIX_FAINT_WIND_IS_WEAK = 2,
    /* A wind zone that is cut in pieces blows as the whole did. */
    FIX_TOUCHING_WINDS_ARE_ONE = 2,
    /* While down is held, no assist lifts the body out of a hole or onto a one-way ledge. */
    FIX_DOWN_DECLINES_LIFTS = 2,
    /* A respawn that a platform would kill moves aside, or waits. */
    FIX_RESPAWN_AVOIDS_PLATFORMS = 2,
    /* A crumbled block does not come back at the height of a crouching body, to shut it in. */
    FIX_CRUMBLE_LEAVES_ROOM_TO_STAND = 2
} rules_fix;

#endif
