#include "analysis/playtest/hops/common_hops.h"

#include "analysis/playtest/hops/take_offs.h"

enum {
    DASH_TICKS = CY_TICK_RATE / 20
};

/* A press in the air. A dash's directions are for a hop to the right. */
typedef struct air_press {
    action_kind kind;
    controls held;
} air_press;

typedef struct flight {
    int32_t count;
    air_press presses[2];
} flight;

#define AIR_JUMP                                                                                   \
    {                                                                                              \
        ACTION_JUMP, 0                                                                             \
    }
#define LEVEL_DASH                                                                                 \
    {                                                                                              \
        ACTION_DASH, CONTROL_RIGHT                                                                 \
    }
#define RISING_DASH                                                                                \
    {                                                                                              \
        ACTION_DASH, CONTROL_RIGHT | CONTROL_UP                                                    \
    }
#define UPWARD_DASH                                                                                \
    {                                                                                              \
        ACTION_DASH, CONTROL_UP                                                                    \
    }

static const flight flights[] = {
    {0, {{0}}},
    {1, {AIR_JUMP}},
    {1, {RISING_DASH}},
    {1, {LEVEL_DASH}},
    {1, {UPWARD_DASH}},
    {1, {{ACTION_RELEASE, 0}}},
    {2, {AIR_JUMP, RISING_DASH}},
    {2, {AIR_JUMP, LEVEL_DASH}},
    {2, {AIR_JUMP, UPWARD_DASH}},
    {2, {RISING_DASH, AIR_JUMP}},
    {2, {LEVEL_DASH, AIR_JUMP}},
};

/* When to press, in hundredths of the time that a jump takes to rise; the likeliest first. */
static const int32_t first_press_times[] = {110, 75, 150, 40, 190};
static const int32_t second_press_times[] = {110, 60, 160};
static const int32_t release_times[] = {45, 25, 70, 10};

static bool is_available(const common_hops *asked, air_press press)
{
    const int32_t *rule = asked->t->task->tuning->rule;
    const player *p = state_player(asked->start);
    if (press.kind == ACTION_JUMP) {
        return rule[TUNE_JUMP_AIR_JUMPS] > 0 && !player_is_locked(p, CY_ABILITY_AIR_JUMP);
    }
    return press.kind == ACTION_RELEASE ||
           (rule[TUNE_DASH_COUNT] > 0 && !player_is_locked(p, CY_ABILITY_DASH) &&
            (rule[TUNE_DASH_EIGHT_WAY] != 0 || (press.held & CONTROL_VERTICAL) == 0));
}

static action action_of(air_press press, int32_t direction, int32_t tick)
{
    const controls held = direction < 0 ? controls_mirrored(press.held) : press.held;
    return (action){tick, (uint8_t)press.kind, held, press.kind == ACTION_DASH ? DASH_TICKS : 0};
}

/* One way to steer and to time a flight, in hundredths of a jump's rise. */
typedef struct flight_timing {
    controls steering;
    int32_t steer_time, press_times[2];
} flight_timing;

static bool try_timing(const common_hops *asked, const take_off_list *list, const flight *f,
                       flight_timing timing, hop *found)
{
    const int32_t rise = jump_rise_ticks(asked->t->task->tuning);
    for (int32_t i = 0; i<list->count; i += f->count> 1 ? 2 : 1) {
        const take_off *from = &list->items[i];
        script s = from->before.script;
        int32_t tick = from->player.tick + 1;
        if (list->jumps) {
            script_add(&s, (action){tick, ACTION_JUMP, 0, 0});
        }
        script_add(
            &s, (action){tick + rise * timing.steer_time / 100, ACTION_STEER, timing.steering, 0});
        for (int32_t press = 0; press < f->count; press++) {
            tick += int_max(rise * timing.press_times[press] / 100, 1);
            script_add(&s, action_of(f->presses[press], list->direction, tick));
        }
        if (script_arrives(asked->t, &from->player, &s)) {
            found->start = from->before.start;
            found->script = s;
            return true;
        }
    }
    return false;
}

static bool can_climb(const common_hops *asked)
{
    return asked->t->task->tuning->rule[TUNE_WALL_CLIMB_SPEED] > 0 &&
           !player_is_locked(state_player(asked->start), CY_ABILITY_WALL_CLIMB);
}

static bool find_timing(const common_hops *asked, const take_off_list *list, const flight *f,
                        controls steering, hop *found)
{
    if (f->count == 0) {
        /* Steering late takes a standing jump round the edge of what is overhead. */
        return try_timing(asked, list, f, (flight_timing){steering, 0, {0}}, found) ||
               (list->stands &&
                try_timing(asked, list, f, (flight_timing){steering, 50, {0}}, found));
    }
    const bool releases = f->presses[0].kind == ACTION_RELEASE;
    const int32_t *times = releases ? release_times : first_press_times;
    const size_t count = releases ? SDL_arraysize(release_times) : SDL_arraysize(first_press_times);
    for (size_t second = 0; second < (f->count > 1 ? SDL_arraysize(second_press_times) : 1);
         second++) {
        for (size_t first = 0; first < count; first++) {
            const flight_timing timing = {steering, 0, {times[first], second_press_times[second]}};
            if (try_timing(asked, list, f, timing, found)) {
                return true;
            }
        }
    }
    return false;
}

static bool try_flights(const common_hops *asked, const take_off_list *list)
{
    const cy_fixed top = hop_end_extent(asked->t, cy_state_tick(asked->start)).bottom;
    for (size_t i = 0; list->count > 0 && i < SDL_arraysize(flights); i++) {
        const flight *f = &flights[i];
        bool is_wanted =
            f->count >= asked->least_air_presses && f->count <= asked->most_air_presses;
        for (int32_t press = 0; press < f->count; press++) {
            is_wanted &= is_available(asked, f->presses[press]) &&
                         (list->jumps || f->presses[press].kind != ACTION_RELEASE);
        }
        if (!is_wanted) {
            continue;
        }
        /* Grab can be held all the way, and then catches the wall below the end. */
        const bool grabs =
            can_climb(asked) && top < state_feet(&list->items[0].player.state).y + 4 * CY_ONE;
        const controls climbing = grabs ? CONTROL_GRAB | CONTROL_UP : 0;
        const controls steering =
            CONTROL_AIM | list->pace |
            (place_is_ladder(asked->t->task, asked->t->end.place) ? CONTROL_UP : 0);
        hop found;
        if ((find_timing(asked, list, f, steering | climbing, &found) ||
             (grabs && f->count == 0 && find_timing(asked, list, f, steering, &found))) &&
            !asked->offer(asked->context, &found)) {
            return false;
        }
    }
    return true;
}

static bool try_starts(const common_hops *asked, controls pace)
{
    static const struct {
        bool stands, jumps;
    } starts[] = {{false, false}, {false, true}, {true, true}};
    const playtest_task *task = asked->t->task;
    const box from = floor_extent(task, asked->floor, cy_state_tick(asked->start));
    const box to = hop_end_extent(asked->t, cy_state_tick(asked->start));
    const cy_fixed half_width = task->tuning->rule[TUNE_BODY_WIDTH] / 2;
    for (size_t i = 0; i < SDL_arraysize(starts); i++) {
        for (int32_t direction = 1; direction >= -1; direction -= 2) {
            const bool leads_there =
                !starts[i].jumps ? to.bottom >= from.top &&
                                       (direction > 0 ? to.right > from.right : to.left < from.left)
                : direction > 0 ? from.left < to.left
                                : from.right > to.right;
            if (!leads_there) {
                continue;
            }
            take_off_list list;
            list.direction = direction;
            list.pace = pace;
            list.stands = starts[i].stands;
            list.jumps = starts[i].jumps;
            list.count = 0;
            const cy_fixed nearest = direction > 0 ? to.left - half_width : to.right + half_width;
            if (list.stands) {
                take_offs_list_standing(asked->t, asked->floor, asked->start, nearest, &list);
            } else {
                take_offs_list_running(
                    asked->t, asked->floor, asked->start,
                    list.jumps ? nearest : (direction > 0 ? from.right : from.left), &list);
            }
            if (!try_flights(asked, &list)) {
                return false;
            }
        }
    }
    return true;
}

bool common_hops_try(const common_hops *asked)
{
    return try_starts(asked, 0) &&
           (!pace_has_two_speeds(asked->t->task->tuning) || try_starts(asked, CONTROL_SLOW));
}
