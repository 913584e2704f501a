/*
 * A character among Chipmunk's rigid bodies. It pushes a crate onto a conveyor belt, rides it over
 * spikes, and is knocked over by another that swings on a rope.
 *
 * Chipmunk moves the crates and libcoyote moves the character, both in tiles with y down. On each
 * tick the crates go to libcoyote as boxes, and its contacts come back as impulses.
 */
#include <chipmunk/chipmunk.h>
#include <coyote.h>
#include <stdio.h>

enum {
    WIDTH = 48,
    HEIGHT = 7,
    CRATE_COUNT = 2,
    STUN_TICKS = CY_TICK_RATE / 2
};

static const cpFloat gravity = 60, character_mass = 1, crate_mass = 2, belt_speed = 4;
static const cpFloat knock_speed = 6; /* a crate that comes faster knocks the character over */

/* clang-format off */
static const char tiles[HEIGHT][WIDTH + 1] = {
    "                                                ",
    "                                                ",
    "                                                ",
    "                                                ",
    "                                              G ",
    "##########^^^^^^^^^^^^##########################",
    "##########>>>>>>>>>>>>##########################",
};
/* clang-format on */

typedef struct game {
    cy_world *world;
    cy_tuning *tuning;
    cy_state *state;
    cpSpace *space;
    cpShape *ground[3], *crates[CRATE_COUNT];
    cpConstraint *rope;
    cy_box boxes[CRATE_COUNT]; /* of the crates, by the same index */
    int stun_ticks;            /* for which the character has no control */
    bool is_riding, has_arrived;
    double pushed, ridden, thrown; /* tiles */
} game;

static cy_fixed to_fixed(double value)
{
    return (cy_fixed)lround(value * CY_ONE);
}

static double to_double(cy_fixed value)
{
    return (double)value / CY_ONE;
}

static cy_world *create_world(const char **error)
{
    static const uint8_t legend[128] = {['#'] = CY_CELL_SOLID,
                                        ['>'] = CY_CELL_SOLID,
                                        ['^'] = CY_CELL_SPIKE_UP,
                                        ['G'] = CY_CELL_GOAL};
    uint8_t cells[WIDTH * HEIGHT];
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        cells[i] = legend[(uint8_t)tiles[i / WIDTH][i % WIDTH]];
    }
    const cy_world_def def = {
        .width = WIDTH, .height = HEIGHT, .cells = cells, .spawn = {2 * CY_ONE, 5 * CY_ONE}};
    return cy_world_create(&def, error);
}

static cpShape *add_box(cpSpace *space, cpBody *body, cpBB area)
{
    cpShape *shape = cpSpaceAddShape(space, cpBoxShapeNew2(body, area, 0));
    cpShapeSetFriction(shape, 0.7);
    return shape;
}

/* A cy_box is upright, so a crate has an infinite moment and never turns. */
static cpShape *add_crate(cpSpace *space, cpVect middle, cpFloat width, cpFloat height)
{
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(crate_mass, INFINITY));
    cpBodySetPosition(body, middle);
    return add_box(space, body, cpBBNewForExtents(cpvzero, width / 2, height / 2));
}

static void create_physics(game *g)
{
    g->space = cpSpaceNew();
    cpSpaceSetGravity(g->space, cpv(0, gravity));
    cpSpaceSetCollisionSlop(g->space, 0.01); /* the default is meant for pixels */
    cpBody *fixed = cpSpaceGetStaticBody(g->space);
    g->ground[0] = add_box(g->space, fixed, cpBBNew(0, 5, 10, HEIGHT));
    g->ground[1] = add_box(g->space, fixed, cpBBNew(10, 6, 22, HEIGHT));
    g->ground[2] = add_box(g->space, fixed, cpBBNew(22, 5, WIDTH, HEIGHT));
    cpShapeSetSurfaceVelocity(g->ground[1], cpv(belt_speed, 0));
    g->crates[0] = add_crate(g->space, cpv(5.5, 4.5), 3, 1);
    g->crates[1] = add_crate(g->space, cpv(39, 1), 2, 1);
    g->rope = cpPinJointNew(fixed, cpShapeGetBody(g->crates[1]), cpv(34, -2), cpvzero);
    cpSpaceAddConstraint(g->space, g->rope);
}

static void destroy_physics(game *g)
{
    cpSpaceFree(g->space);
    cpConstraintFree(g->rope);
    for (size_t i = 0; i < sizeof g->ground / sizeof g->ground[0]; i++) {
        cpShapeFree(g->ground[i]);
    }
    for (int i = 0; i < CRATE_COUNT; i++) {
        cpBodyFree(cpShapeGetBody(g->crates[i]));
        cpShapeFree(g->crates[i]);
    }
}

/* libcoyote has already kept the character out of the crate. This is the crate's half. */
static void resolve_contact(game *g, cy_contact contact)
{
    static const cpVect normals[] = {[CY_SIDE_LEFT] = {-1, 0},
                                     [CY_SIDE_RIGHT] = {1, 0},
                                     [CY_SIDE_UP] = {0, -1},
                                     [CY_SIDE_DOWN] = {0, 1}};
    const cpVect normal = normals[contact.side]; /* from the character to the crate */
    cpBody *crate = cpShapeGetBody(g->crates[contact.box]);
    const cpFloat mass = cpBodyGetMass(crate);
    const cpFloat oncoming = -cpvdot(cpBodyGetVelocity(crate), normal);

    /* As in a collision without bounce, after which both have the same speed. */
    cpFloat impulse = to_double(contact.speed) * mass * character_mass / (mass + character_mass);
    if (contact.side == CY_SIDE_DOWN) {
        impulse += character_mass * gravity / CY_TICK_RATE; /* its weight */
    } else if (contact.side == CY_SIDE_UP) {
        impulse = cpfmax(impulse, mass * oncoming); /* its head bears the crate */
    } else if (oncoming > knock_speed && g->stun_ticks == 0) {
        const cpFloat speed = impulse / character_mass;
        cy_state_push(g->state, (cy_vec){to_fixed(-normal.x * speed), to_fixed(-speed)});
        g->stun_ticks = STUN_TICKS;
    }
    cpBodyApplyImpulseAtLocalPoint(crate, cpvmult(normal, impulse), cpvzero);
}

static void step(game *g, cy_frame_input input, cy_events *events, cy_contacts *contacts)
{
    cpSpaceStep(g->space, 1.0 / CY_TICK_RATE);
    for (int i = 0; i < CRATE_COUNT; i++) {
        const cpBB now = cpShapeGetBB(g->crates[i]); /* its b is the lesser y, and so our top */
        g->boxes[i].from = g->boxes[i].to;
        g->boxes[i].to =
            (cy_rect){to_fixed(now.l), to_fixed(now.b), to_fixed(now.r), to_fixed(now.t)};
    }
    if (g->stun_ticks > 0) {
        g->stun_ticks--;
        input = (cy_frame_input){0};
    }
    const cy_step_options options = {.boxes = g->boxes,
                                     .box_count = CRATE_COUNT,
                                     .squeeze = CY_ONE / 4, /* Chipmunk stops a crate late */
                                     .events = events,
                                     .contacts = contacts};
    cy_step_with(g->world, g->tuning, g->state, input, &options);
    for (int i = 0; i < contacts->count; i++) {
        resolve_contact(g, contacts->list[i]);
    }
}

/* Stands in for a player, who runs right but keeps still on a moving crate, and keeps count. */
static void play_tick(game *g)
{
    const cy_fixed start = cy_state_body(g->state).position.x;
    cy_events events;
    cy_contacts contacts;
    step(g, (cy_frame_input){.x = g->is_riding ? 0 : CY_ONE}, &events, &contacts);
    const double moved = to_double(cy_state_body(g->state).position.x - start);
    g->thrown -= g->stun_ticks > 0 ? moved : 0;
    g->ridden += g->is_riding ? moved : 0;
    g->is_riding = false;
    for (int i = 0; i < contacts.count; i++) {
        const cy_box *box = &g->boxes[contacts.list[i].box];
        const double shift = to_double(box->to.left - box->from.left);
        g->pushed += contacts.list[i].side == CY_SIDE_RIGHT && shift > 0 ? shift : 0;
        g->is_riding |= contacts.list[i].side == CY_SIDE_DOWN && shift > 0.001;
    }
    for (int i = 0; i < events.count; i++) {
        g->has_arrived |= events.list[i].kind == CY_EVENT_GOAL;
    }
}

static void draw(const game *g)
{
    const cy_body body = cy_state_body(g->state);
    const cy_vec middle = {body.position.x, body.position.y - body.size.y / 2};
    for (int row = 0; row < HEIGHT; row++) {
        for (int column = 0; column < WIDTH; column++) {
            int symbol = (unsigned char)tiles[row][column];
            for (int i = 0; i < CRATE_COUNT; i++) {
                const cpVect point = cpv(column + 0.5, row + 0.5);
                symbol = cpBBContainsVect(cpShapeGetBB(g->crates[i]), point) ? 'X' : symbol;
            }
            putchar(middle.x / CY_ONE == column && middle.y / CY_ONE == row ? '@' : symbol);
        }
        putchar('\n');
    }
}

int main(void)
{
    const char *error = "out of memory";
    game g = {.world = create_world(&error), .tuning = cy_tuning_create("default")};
    g.state = cy_state_create(g.world, g.tuning);
    if (g.state == NULL) {
        fprintf(stderr, "cannot start: %s\n", error);
        return 1;
    }
    create_physics(&g);
    for (int tick = 1; !g.has_arrived && tick <= 20 * CY_TICK_RATE; tick++) {
        play_tick(&g);
        if (tick % CY_TICK_RATE == 0) {
            draw(&g);
        }
    }
    printf("Pushed crates %.1f tiles.\nRode %.1f tiles.\nKnocked back %.1f tiles.\n", g.pushed,
           g.ridden, g.thrown);
    destroy_physics(&g);
    cy_state_destroy(g.state);
    cy_tuning_destroy(g.tuning);
    cy_world_destroy(g.world);
    return g.has_arrived ? 0 : 1;
}
