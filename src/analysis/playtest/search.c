#include "analysis/playtest/search.h"

enum {
    LONGEST_FLIGHT = 3 * CY_TICK_RATE,
    LONGEST_STRIDE = 3 * CY_TICK_RATE / 2,
    LONGEST_LEG = 60 * CY_TICK_RATE,
    EFFORT_MARGIN = 8,
    LATE_JUMP_EFFORT = 20
};

/* One choice of controls, being held from a kept state. */
typedef struct attempt {
    tree_node node; /* as it would be kept now */
    grain size;     /* at which the parent was new */
    uint64_t origin_key, take_off_key;
    bool is_rough;  /* the parent is out of focus */
    bool continues; /* the parent held the same controls */
    bool launches;  /* it may start a flight that is followed to its end */
} attempt;

static size_t bytes_used(const search *s)
{
    /* The ledger counts twice over, for the moment at which it doubles. */
    return tree_bytes(&s->kept) + s->kept.count * sizeof(queue_entry) +
           2 * s->seen.capacity * sizeof *s->seen.slots;
}

/* The last quarter of the memory is saved for the coarse grain, which covers the most ground. */
static bool has_room_for(const search *s, grain size)
{
    return bytes_used(s) < (size == GRAIN_COARSE ? s->quest.memory : s->quest.memory / 4 * 3);
}

static void enqueue(search *s, queue *line, uint32_t node)
{
    const queue_entry entry = {s->quest.rank(s->quest.context, &s->kept.nodes[node]), node};
    s->short_of_memory |= !queue_push(line, entry);
}

static void keep(search *s, tree_node node, grain size)
{
    const cy_vec feet = s->state.player.position;
    const uint64_t cell = key_with(key_with(~(uint64_t)size, fixed_cell(feet.x)),
                                   2 * fixed_cell(feet.y - 1) + s->state.player.grounded);
    const uint32_t crowd = ledger_count(&s->seen, cell);
    node.crowd = (uint8_t)(crowd < UINT8_MAX ? crowd : UINT8_MAX);
    if (tree_add(&s->kept, node, &s->state)) {
        enqueue(s, &s->open[size], (uint32_t)s->kept.count - 1);
    } else {
        s->short_of_memory = true;
    }
}

/* A situation is new again for a body that gets there with clearly more stamina, or less effort. */
static bool claim(search *s, uint64_t key, grain size, uint32_t effort)
{
    const uint32_t stamina = (uint32_t)s->quest.task->tuning->rule[TUNE_WALL_STAMINA];
    const uint32_t used = (uint32_t)s->state.player.stamina_used;
    return s->quest.saves_effort
               ? ledger_underbid(&s->seen, key, effort + used, EFFORT_MARGIN)
               : ledger_underbid(&s->seen, key, used, stamina / (size == GRAIN_MEDIUM ? 16 : 3));
}

/* For a move that many situations would start alike, and that only the first of them should. */
static bool claim_start(search *s, uint64_t key, grain size, uint32_t effort)
{
    return !ledger_reserve(&s->seen, 1) || claim(s, key, size, effort);
}

static bool is_in_focus(const search *s, cy_vec feet)
{
    return s->quest.is_in_focus == NULL || s->quest.is_in_focus(s->quest.context, feet);
}

static grain finest_here(const search *s)
{
    if (!is_in_focus(s, s->state.player.position)) {
        return GRAIN_COARSE;
    }
    return s->quest.finest != NULL ? s->quest.finest(s->quest.context, &s->state) : GRAIN_FINEST;
}

/* Keeps the present state if it is new at any grain. */
static situation offer(search *s, tree_node node)
{
    const grain finest = finest_here(s);
    const situation now =
        situation_of(s->quest.task->world, s->quest.task->tuning, &s->state, finest);
    if (!ledger_reserve(&s->seen, GRAIN_COUNT + 2)) {
        s->short_of_memory = true;
        return now;
    }
    grain coarsest = GRAIN_COUNT;
    for (grain size = GRAIN_COARSE; size <= finest; size++) {
        if (!has_room_for(s, size)) {
            s->short_of_memory = true;
        } else if (claim(s, now.keys[size], size, node.effort) && coarsest == GRAIN_COUNT) {
            coarsest = size;
        }
    }
    if (coarsest != GRAIN_COUNT) {
        keep(s, node, coarsest);
    }
    return now;
}

static void arrive(search *s, tree_node node)
{
    if (s->arrival != 0 && s->kept.nodes[s->arrival].effort <= node.effort) {
        return;
    }
    if (tree_add(&s->kept, node, &s->state)) {
        s->arrival = (uint32_t)s->kept.count - 1;
    } else {
        s->short_of_memory = true;
    }
}

/* False if the run has ended, one way or another. */
static bool take_step(search *s, tree_node *node, cy_frame_input input)
{
    task_step(s->quest.task, &s->state, input);
    node->ticks++;
    const player *p = &s->state.player;
    const bool waits = node->held == 0 && p->grounded && p->velocity.x == 0;
    node->effort += !waits || s->state.tick % ROUTE_WAIT_TICKS_PER_EFFORT == 0;
    const verdict outcome = s->quest.watch(s->quest.context, &s->state);
    if (outcome == VERDICT_ARRIVED) {
        arrive(s, *node);
    }
    return outcome == VERDICT_GO_ON && s->state.phase == PHASE_ALIVE;
}

/*
 * A jump is followed to its end even through known situations, since the one that only just gets
 * there looks all the way like many that do not.
 */
static bool is_in_flight(const search *s, const attempt *a)
{
    const player *p = &s->state.player;
    return p->mode == MODE_DASH || (a->launches && a->node.ticks < LONGEST_FLIGHT && !p->grounded &&
                                    p->mode == MODE_FREE && !p->wall_sliding);
}

/* Where effort counts, a run must get as far in one go as a jump, or the jump would be preferred.
 */
static bool is_in_stride(const search *s, const attempt *a)
{
    return s->quest.saves_effort && s->state.player.grounded && a->node.ticks < LONGEST_STRIDE &&
           (a->node.held & CONTROL_SIDEWAYS) != 0 && (a->node.held & ~CONTROL_SIDEWAYS) == 0;
}

/* Between beats, the moments at which one tick can decide a jump. */
static bool is_decisive(const search *s, const attempt *a, bool was_grounded)
{
    const player *p = &s->state.player;
    if (!a->continues && a->node.ticks < s->quest.task->hold_ticks) {
        return false;
    }
    if (p->grounded) {
        return !was_grounded || (a->continues && a->size > GRAIN_COARSE && p->velocity.x != 0);
    }
    return p->mode == MODE_FREE && player_has_footing(p, s->quest.task->tuning);
}

static uint64_t rough_key(const search *s)
{
    return situation_rough_key(s->quest.task->world, s->quest.task->tuning, &s->state);
}

/* Whether holding still could lead to another situation. */
static bool is_waiting(const search *s, const attempt *a, const situation *now)
{
    if (a->is_rough && s->state.player.platform == NO_ENTITY && s->state.crumbling_count == 0) {
        return false;
    }
    return (a->node.held & ~CONTROL_GRAB) == 0 && now->changes_with_time &&
           grain_tells_time(a->size);
}

/* Holds the controls until they have led to another situation, or plainly will not. */
static void follow(search *s, attempt a)
{
    const player *p = &s->state.player;
    const cy_frame_input input = controls_input(a.node.held);
    tree_restore(&s->kept, a.node.parent, &s->state);
    while (a.node.ticks < LONGEST_LEG) {
        const cy_vec from = p->position;
        for (int32_t left = s->quest.task->hold_ticks; left-- > 0;) {
            const bool was_grounded = p->grounded;
            if (!take_step(s, &a.node, input)) {
                return;
            }
            if (left > 0 && is_decisive(s, &a, was_grounded)) {
                offer(s, a.node);
            }
        }
        if (p->mode == MODE_DASH && !p->grounded && p->wall_age != 1) {
            continue;
        }
        const situation now = offer(s, a.node);
        const bool moved = p->position.x != from.x || p->position.y != from.y;
        if (moved && (is_in_flight(s, &a) || is_in_stride(s, &a))) {
            continue;
        }
        const uint64_t key = a.is_rough ? rough_key(s) : now.keys[a.size];
        if (key != a.origin_key || !(moved || is_waiting(s, &a, &now))) {
            return;
        }
    }
}

/* Of the finer grains' many flights, only those that could set a record are followed to the end. */
static bool is_worth_flying(const player *from, controls held, grain size)
{
    const int32_t way = int_sign(controls_input(held).x);
    const bool goes_with_speed = from->velocity.x == 0 || way == int_sign(from->velocity.x);
    if ((held & CONTROL_DASH) != 0) {
        return size > GRAIN_COARSE && !from->grounded && (held & CONTROL_DOWN) == 0 &&
               goes_with_speed;
    }
    if (size == GRAIN_COARSE) {
        return true;
    }
    return from->grounded ? goes_with_speed : (held & CONTROL_JUMP) != 0 || from->mode != MODE_FREE;
}

static void follow_each(search *s, attempt a, const choices *options, const player *from)
{
    const tree_node parent = s->kept.nodes[a.node.parent];
    const bool has_footing = player_has_footing(from, s->quest.task->tuning);
    const bool is_late = has_footing && !from->grounded && from->mode == MODE_FREE;
    for (int32_t i = 0; i < options->count; i++) {
        const controls held = options->list[i];
        const uint32_t pressed = held & ~(uint32_t)parent.held;
        a.node.held = held;
        a.node.effort = parent.effort + route_change_effort(parent.held, held) +
                        (is_late && (pressed & CONTROL_JUMP) != 0 ? LATE_JUMP_EFFORT : 0);
        a.continues = held == parent.held;
        a.launches = (has_footing || (pressed & (CONTROL_JUMP | CONTROL_DASH)) != 0) &&
                     is_worth_flying(from, held, a.size);
        if (a.launches && has_footing) {
            a.launches = claim_start(s, key_with(a.take_off_key, held), a.size, a.node.effort);
        }
        follow(s, a);
    }
}

/* What all the attempts from a node share. The present state must be the node's. */
static attempt attempt_from(const search *s, uint32_t node, grain size, bool is_rough)
{
    const cy_world *world = s->quest.task->world;
    const cy_tuning *tuning = s->quest.task->tuning;
    attempt a = {.node = {.parent = node, .note = s->kept.nodes[node].note},
                 .size = size,
                 .is_rough = is_rough};
    a.origin_key =
        is_rough ? rough_key(s) : situation_of(world, tuning, &s->state, size).keys[size];
    if (player_has_footing(&s->state.player, tuning)) {
        a.take_off_key = situation_take_off_key(world, tuning, &s->state, size);
    }
    return a;
}

/* Out of focus, a state is shelved, and tried now only if none roughly like it has been. */
static void expand(search *s, uint32_t node, grain size)
{
    const solver_task *task = s->quest.task;
    tree_restore(&s->kept, node, &s->state);
    const bool is_rough = !is_in_focus(s, s->state.player.position);
    if (is_rough) {
        enqueue(s, &s->shelved[size], node);
        if (size > GRAIN_COARSE || !claim_start(s, rough_key(s), size, 0)) {
            return;
        }
    } else if (size > GRAIN_COARSE && size > finest_here(s)) {
        return;
    }
    const player from = s->state.player;
    const attempt start = attempt_from(s, node, size, is_rough);
    const choices moves = choices_to_move(task->world, task->tuning, &s->state, size == GRAIN_FINE);
    choices dashes = choices_to_dash(task->tuning, &s->state);
    if (dashes.count > 0 && !claim_start(s, situation_dash_key(task->world, &s->state, size), size,
                                         s->kept.nodes[node].effort)) {
        dashes.count = 0;
    }
    follow_each(s, start, &moves, &from);
    follow_each(s, start, &dashes, &from);
}

void search_start(search *s, const search_quest *quest, const cy_state *state, controls held)
{
    *s = (search){.quest = *quest, .state = *state};
    offer(s, (tree_node){.held = held});
}

static void forget(search *s)
{
    ledger_free(&s->seen);
    for (grain size = GRAIN_COARSE; size < GRAIN_COUNT; size++) {
        queue_free(&s->open[size]);
        queue_free(&s->shelved[size]);
    }
}

void search_free(search *s)
{
    tree_free(&s->kept);
    forget(s);
}

void search_restart(search *s)
{
    forget(s);
    s->turn = 0;
    tree_restore(&s->kept, 0, &s->state);
    offer(s, s->kept.nodes[0]);
}

bool search_advance(search *s, grain finest)
{
    /* Of the grains that have work, each gets half of the turns that the coarser ones leave. */
    uint32_t turn = s->turn++;
    grain chosen = GRAIN_COUNT;
    for (grain size = GRAIN_COARSE; size <= finest; size++) {
        if (s->open[size].count > 0) {
            chosen = size;
            if (turn % 2 == 0) {
                break;
            }
            turn /= 2;
        }
    }
    if (chosen != GRAIN_COUNT) {
        expand(s, queue_pop(&s->open[chosen]).item, chosen);
    }
    return chosen != GRAIN_COUNT;
}

bool search_until_arrival(search *s, grain finest, uint64_t work)
{
    solver_task *task = s->quest.task;
    const uint64_t limit = task->ticks + work;
    while (s->arrival == 0 && task->ticks < limit && task_goes_on(task) &&
           search_advance(s, finest)) {
    }
    return s->arrival != 0;
}

void search_rank_again(search *s)
{
    for (grain size = GRAIN_COARSE; size < GRAIN_COUNT; size++) {
        queue *line = &s->open[size];
        for (size_t i = 0; i < line->count; i++) {
            queue_entry *entry = &line->entries[i];
            entry->rank = s->quest.rank(s->quest.context, &s->kept.nodes[entry->item]);
        }
        queue_reorder(line);
    }
}

void search_focus_again(search *s)
{
    for (grain size = GRAIN_COARSE; size < GRAIN_COUNT; size++) {
        queue *shelf = &s->shelved[size];
        size_t left = 0;
        for (size_t i = 0; i < shelf->count; i++) {
            const queue_entry entry = shelf->entries[i];
            if (is_in_focus(s, s->kept.nodes[entry.item].feet)) {
                enqueue(s, &s->open[size], entry.item);
            } else {
                shelf->entries[left++] = entry;
            }
        }
        shelf->count = left;
    }
}

size_t search_waiting(const search *s)
{
    size_t count = 0;
    for (grain size = GRAIN_COARSE; size < GRAIN_COUNT; size++) {
        count += s->open[size].count;
    }
    return count;
}
