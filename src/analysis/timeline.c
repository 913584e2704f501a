#include "analysis/timeline.h"

#include "base/array.h"

enum {
    /* When they run out, every other one goes, so a seek replays under 1% of a long history. */
    SNAPSHOT_COUNT = 256,
    FIRST_SNAPSHOT_INTERVAL = CY_TICK_RATE,
    FIRST_EVENT_CAPACITY = 65536 /* an hour at 18 a second */
};

typedef struct snapshot {
    cy_state state;
    cy_tuning tuning; /* that led to the state */
} snapshot;

struct timeline {
    const cy_world *world;
    snapshot now;
    cy_events last_events;
    cy_probes probe_log;
    tick_report report;
    uint32_t revision;
    bool whole, fair;

    replay history; /* its ticks count from the first snapshot */
    snapshot snapshots[SNAPSHOT_COUNT];
    uint32_t snapshot_interval;
    timeline_event *events;
    int32_t event_count;
    size_t event_capacity;
};

uint32_t timeline_first_tick(const timeline *t)
{
    return cy_state_tick(&t->snapshots[0].state);
}

uint32_t timeline_last_tick(const timeline *t)
{
    return timeline_first_tick(t) + replay_ticks(&t->history);
}

static uint32_t ticks_played(const timeline *t)
{
    return cy_state_tick(&t->now.state) - timeline_first_tick(t);
}

static uint32_t clamp_tick(const timeline *t, uint32_t tick)
{
    const uint32_t first = timeline_first_tick(t);
    const uint32_t last = timeline_last_tick(t);
    if (tick < first) {
        return first;
    }
    return tick < last ? tick : last;
}

static void forget_last_tick(timeline *t)
{
    t->last_events.count = 0;
    tick_report_clear(&t->report);
    t->probe_log.count = 0;
    t->probe_log.start = player_box(state_player(&t->now.state));
}

/* Makes the present the history's first snapshot. */
static void begin_history(timeline *t, bool at_spawn)
{
    replay_truncate(&t->history, 0);
    t->snapshots[0] = t->now;
    t->snapshot_interval = FIRST_SNAPSHOT_INTERVAL;
    t->event_count = 0;
    t->whole = at_spawn;
    t->fair = at_spawn;
    t->revision++;
    forget_last_tick(t);
}

timeline *timeline_create(const cy_world *world, const cy_tuning *tuning)
{
    timeline *t = calloc(1, sizeof *t);
    if (t == NULL) {
        return NULL;
    }
    if (!ARRAY_RESERVE(t->events, t->event_capacity, FIRST_EVENT_CAPACITY) ||
        !replay_begin(&t->history, "", world, tuning)) {
        timeline_destroy(t);
        return NULL;
    }
    timeline_restart(t, world, tuning);
    return t;
}

void timeline_destroy(timeline *t)
{
    if (t != NULL) {
        replay_free(&t->history);
        free(t->events);
        free(t);
    }
}

void timeline_restart(timeline *t, const cy_world *world, const cy_tuning *tuning)
{
    t->world = world;
    t->now.tuning = *tuning;
    state_start(&t->now.state, world, tuning);
    begin_history(t, true);
}

void timeline_place(timeline *t, cy_vec feet)
{
    cy_state_place(&t->now.state, t->world, &t->now.tuning, feet);
    begin_history(t, false);
}

/* How many events came at or before a tick. */
static int32_t count_events_until(const timeline *t, uint32_t tick)
{
    int32_t low = 0;
    int32_t high = t->event_count;
    while (low < high) {
        const int32_t middle = low + (high - low) / 2;
        if (t->events[middle].tick <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* Without memory the events go unlisted, which loses only their marks in the lab. */
static void list_events(timeline *t)
{
    if (t->event_count > INT32_MAX - CY_MAX_EVENTS ||
        !ARRAY_RESERVE(t->events, t->event_capacity, t->event_count + t->last_events.count)) {
        return;
    }
    for (int32_t i = 0; i < t->last_events.count; i++) {
        t->events[t->event_count++] =
            (timeline_event){cy_state_tick(&t->now.state), t->last_events.list[i]};
    }
}

static void take_snapshot(timeline *t)
{
    const uint32_t played = ticks_played(t);
    if (played == t->snapshot_interval * SNAPSHOT_COUNT) {
        for (size_t i = 1; i < SNAPSHOT_COUNT / 2; i++) {
            t->snapshots[i] = t->snapshots[2 * i];
        }
        t->snapshot_interval *= 2;
    }
    if (played % t->snapshot_interval == 0) {
        t->snapshots[played / t->snapshot_interval] = t->now;
    }
}

/* Only the tick that leads to the present is looked into. */
static void step_present(timeline *t, cy_frame_input input)
{
    step_with_report(t->world, &t->now.tuning, &t->now.state, input,
                     &(cy_step_options){.events = &t->last_events, .probes = &t->probe_log},
                     &t->report);
}

void timeline_advance(timeline *t, const cy_tuning *tuning, cy_frame_input input)
{
    if (state_phase(&t->now.state) == PHASE_FINISHED) {
        t->last_events.count = 0;
        return;
    }
    if (cy_state_tick(&t->now.state) < timeline_last_tick(t)) {
        replay_truncate(&t->history, ticks_played(t));
        t->event_count = count_events_until(t, cy_state_tick(&t->now.state));
    }
    const int32_t changes_before = t->history.change_count;
    const bool kept = replay_append_changes(&t->history, &t->now.tuning, tuning) &&
                      replay_append(&t->history, input, 1);
    if (t->history.change_count != changes_before &&
        tuning_hash(tuning) != tuning_hash(&t->now.tuning)) {
        t->fair = false;
    }
    t->now.tuning = *tuning;
    t->now.tuning.version = t->snapshots[0].tuning.version;
    step_present(t, input);
    if (kept) {
        list_events(t);
        take_snapshot(t);
    } else {
        begin_history(t, false);
    }
}

cy_frame_input timeline_input(const timeline *t, uint32_t tick)
{
    const uint32_t first = timeline_first_tick(t);
    return tick >= first ? replay_input(&t->history, tick - first) : (cy_frame_input){0};
}

uint32_t timeline_acting_buttons(const timeline *t)
{
    const int32_t *rule = timeline_tuning(t)->rule;
    return CY_BUTTON_JUMP | CY_BUTTON_RETRY | (rule[TUNE_DASH_COUNT] > 0 ? CY_BUTTON_DASH : 0U) |
           (rule[TUNE_WALL_CLIMB_SPEED] > 0 ? CY_BUTTON_GRAB : 0U);
}

bool timeline_is_idle(const timeline *t, uint32_t tick)
{
    const cy_frame_input input = timeline_input(t, tick);
    return input.x == 0 && input.y == 0 && (input.buttons & timeline_acting_buttons(t)) == 0;
}

void timeline_retune(const timeline *t, uint32_t tick, cy_tuning *tuning)
{
    replay_apply_changes(&t->history, tick - timeline_first_tick(t), tuning);
}

static void replay_tick(const timeline *t, snapshot *past, cy_events *events)
{
    timeline_retune(t, cy_state_tick(&past->state), &past->tuning);
    cy_step(t->world, &past->tuning, &past->state, timeline_input(t, cy_state_tick(&past->state)),
            events);
}

static snapshot recall(const timeline *t, uint32_t tick)
{
    const uint32_t played = clamp_tick(t, tick) - timeline_first_tick(t);
    snapshot past = t->snapshots[played / t->snapshot_interval];
    for (uint32_t i = 0; i < played % t->snapshot_interval; i++) {
        replay_tick(t, &past, NULL);
    }
    return past;
}

void timeline_recall(const timeline *t, uint32_t tick, cy_state *state, cy_tuning *tuning)
{
    const snapshot past = recall(t, tick);
    *state = past.state;
    if (tuning != NULL) {
        *tuning = past.tuning;
    }
}

static void move_present(timeline *t, uint32_t tick)
{
    if (tick == timeline_first_tick(t)) {
        t->now = t->snapshots[0];
        forget_last_tick(t);
    } else {
        t->now = recall(t, tick - 1);
        timeline_retune(t, tick - 1, &t->now.tuning);
        step_present(t, timeline_input(t, tick - 1));
    }
    t->revision++;
}

void timeline_seek(timeline *t, uint32_t tick)
{
    tick = clamp_tick(t, tick);
    if (tick != cy_state_tick(&t->now.state)) {
        move_present(t, tick);
        t->fair = false;
    }
}

/* Makes the later snapshots and the events anew, since both name entities by index. */
static void replay_history(timeline *t)
{
    const uint32_t present = cy_state_tick(&t->now.state);
    t->now = t->snapshots[0];
    t->event_count = 0;
    for (uint32_t left = replay_ticks(&t->history); left > 0; left--) {
        replay_tick(t, &t->now, &t->last_events);
        list_events(t);
        take_snapshot(t);
    }
    move_present(t, present);
}

static bool has_same_entities(const cy_world *a, const cy_world *b)
{
    bool is_same = a->entity_count == b->entity_count;
    for (int32_t i = 0; is_same && i < a->entity_count; i++) {
        is_same = a->entities[i].kind == b->entities[i].kind &&
                  vec_equals(a->entities[i].position, b->entities[i].position) &&
                  vec_equals(a->entities[i].size, b->entities[i].size);
    }
    return is_same;
}

void timeline_swap_world(timeline *t, const cy_world *world)
{
    const cy_world *old = t->world;
    t->world = world;
    if (world_hash(world) != world_hash(old)) {
        cy_state_transfer(&t->now.state, old, world, &t->now.tuning);
        begin_history(t, false);
    } else if (has_same_entities(world, old)) {
        t->revision++;
    } else {
        cy_state_transfer(&t->snapshots[0].state, old, world, &t->snapshots[0].tuning);
        replay_history(t);
    }
}

void timeline_disqualify(timeline *t)
{
    t->fair = false;
}

const cy_world *timeline_world(const timeline *t)
{
    return t->world;
}

const cy_state *timeline_state(const timeline *t)
{
    return &t->now.state;
}

const cy_tuning *timeline_tuning(const timeline *t)
{
    return &t->now.tuning;
}

const cy_events *timeline_last_events(const timeline *t)
{
    return &t->last_events;
}

const cy_probes *timeline_probes(const timeline *t)
{
    return &t->probe_log;
}

const tick_report *timeline_tick_report(const timeline *t)
{
    return &t->report;
}

uint32_t timeline_revision(const timeline *t)
{
    return t->revision;
}

timeline_events timeline_events_between(const timeline *t, uint32_t after, uint32_t until)
{
    const int32_t first = count_events_until(t, after);
    return (timeline_events){t->events + first, int_max(0, count_events_until(t, until) - first)};
}

bool timeline_is_whole(const timeline *t)
{
    return t->whole;
}

bool timeline_is_fair(const timeline *t)
{
    return t->fair;
}

bool timeline_record(const timeline *t, const char *level_name, replay *recording)
{
    *recording = (replay){0};
    bool copied =
        t->whole && replay_begin(recording, level_name, t->world, &t->snapshots[0].tuning);
    const replay *history = &t->history;
    int32_t next = 0;
    for (uint32_t tick = 0; copied && tick < ticks_played(t); tick++) {
        for (; next < history->change_count && history->changes[next].tick == tick; next++) {
            const replay_change *change = &history->changes[next];
            copied = copied && replay_append_change(recording, change->key, change->value);
        }
        copied = copied && replay_append(recording, replay_input(history, tick), 1);
    }
    if (copied) {
        replay_end(recording, &t->now.state);
    } else {
        replay_free(recording);
    }
    return copied;
}
