/* The three medals of a level, and what earns each. */
#ifndef CONTENT_PROFILE_MEDALS_H
#define CONTENT_PROFILE_MEDALS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum medal_kind {
    MEDAL_TIME,
    MEDAL_COINS,
    MEDAL_NO_DEATHS,
    MEDAL_COUNT
} medal_kind;

/* A bit for each medal_kind. */
typedef uint8_t medal_set;

static inline medal_set medal_bit(medal_kind kind)
{
    return (medal_set)(1U << kind);
}

static inline bool medals_have(medal_set medals, medal_kind kind)
{
    return (medals & medal_bit(kind)) != 0;
}

typedef struct run_figures {
    int32_t ticks, deaths, coins;
} run_figures;

/* What a level asks for. Without a par or coins, it does not offer that medal. */
typedef struct medal_targets {
    int32_t par_ticks, coin_count;
} medal_targets;

medal_set medals_offered(medal_targets targets);

/* For a fair run to the goal, at the intended feel. */
medal_set medals_earned(medal_targets targets, run_figures run);

#endif
