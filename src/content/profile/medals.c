#include "content/profile/medals.h"

static medal_set medal_if(bool condition, medal_kind kind)
{
    return condition ? medal_bit(kind) : 0;
}

medal_set medals_offered(medal_targets targets)
{
    return medal_if(targets.par_ticks > 0, MEDAL_TIME) |
           medal_if(targets.coin_count > 0, MEDAL_COINS) | medal_bit(MEDAL_NO_DEATHS);
}

medal_set medals_earned(medal_targets targets, run_figures run)
{
    return medals_offered(targets) & (medal_if(run.ticks <= targets.par_ticks, MEDAL_TIME) |
                                      medal_if(run.coins >= targets.coin_count, MEDAL_COINS) |
                                      medal_if(run.deaths == 0, MEDAL_NO_DEATHS));
}
