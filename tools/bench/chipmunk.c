#include "bench/chipmunk.h"

#include <chipmunk/chipmunk.h>
#include <stdlib.h>

#include "bench/bench.h"

struct chipmunk {
    cpSpace *space;
    cpBody *body;
    cpShape **shapes;
    size_t shape_count;
    cpVect spawn;
    double run_speed, jump_speed, fall_speed;
};

static void add_shape(chipmunk *peer, cpShape *shape)
{
    peer->shapes[peer->shape_count++] = cpSpaceAddShape(peer->space, shape);
}

static void add_box(chipmunk *peer, int32_t left, int32_t top, int32_t right, int32_t bottom)
{
    add_shape(peer, cpBoxShapeNew2(cpSpaceGetStaticBody(peer->space),
                                   cpBBNew(left, top, right, bottom), 0));
}

/* One box for each side wall and for each run of cells between them, as a game would merge them. */
static void add_terrain(chipmunk *peer, const cy_world *world)
{
    const int32_t last = world->width - 1;
    add_box(peer, 0, 0, 1, world->height);
    add_box(peer, last, 0, world->width, world->height);
    for (int32_t row = 0; row < world->height; row++) {
        for (int32_t column = 1; column < last; column++) {
            const int32_t start = column;
            while (column < last && world_cell(world, column, row) == CY_CELL_SOLID) {
                column++;
            }
            if (column > start) {
                add_box(peer, start, row, column, row + 1);
            }
        }
    }
}

chipmunk *chipmunk_create(const cy_world *world, const cy_tuning *tuning)
{
    const double width = fixed_to_double(tuning->value[TUNE_BODY_WIDTH]);
    const double height = fixed_to_double(tuning->value[TUNE_BODY_HEIGHT]);
    chipmunk *peer = allocate(1, sizeof *peer);
    *peer = (chipmunk){
        .space = cpSpaceNew(),
        .body = cpBodyNew(1, INFINITY),
        .shapes = allocate((size_t)world->width * (size_t)world->height, sizeof(cpShape *)),
        .spawn = cpv(fixed_to_double(world->spawn.x), fixed_to_double(world->spawn.y) - height / 2),
        .run_speed = fixed_to_double(tuning->value[TUNE_WALK_MAX_SPEED]),
        .jump_speed = fixed_to_double(tuning->value[TUNE_JUMP_SPEED]),
        .fall_speed = fixed_to_double(tuning->value[TUNE_GRAVITY_MAX_FALL_SPEED]),
    };
    cpSpaceSetGravity(peer->space, cpv(0, fixed_to_double(tuning->value[TUNE_GRAVITY_BASE])));
    cpSpaceSetCollisionSlop(peer->space, 0.01);
    cpSpaceAddBody(peer->space, peer->body);
    add_terrain(peer, world);
    add_shape(peer, cpBoxShapeNew(peer->body, width, height, 0));
    return peer;
}

void chipmunk_destroy(chipmunk *peer)
{
    cpSpaceFree(peer->space);
    for (size_t i = 0; i < peer->shape_count; i++) {
        cpShapeFree(peer->shapes[i]);
    }
    cpBodyFree(peer->body);
    free(peer->shapes);
    free(peer);
}

static void note_ground(cpBody *body, cpArbiter *contact, void *grounded)
{
    (void)body;
    *(bool *)grounded |= cpArbiterGetNormal(contact).y > 0.7;
}

int32_t chipmunk_play(chipmunk *peer, const cy_frame_input *inputs, int32_t ticks)
{
    int32_t jumps = 0;
    uint32_t held = 0;
    cpBodySetPosition(peer->body, peer->spawn);
    cpBodySetVelocity(peer->body, cpvzero);
    for (int32_t tick = 0; tick < ticks; tick++) {
        bool grounded = false;
        cpBodyEachArbiter(peer->body, note_ground, &grounded);
        cpVect velocity = cpv(fixed_to_double(inputs[tick].x) * peer->run_speed,
                              cpfmin(cpBodyGetVelocity(peer->body).y, peer->fall_speed));
        if (grounded && (inputs[tick].buttons & ~held & CY_BUTTON_JUMP) != 0) {
            velocity.y = -peer->jump_speed;
            jumps++;
        }
        held = inputs[tick].buttons;
        cpBodySetVelocity(peer->body, velocity);
        cpSpaceStep(peer->space, 1.0 / CY_TICK_RATE);
    }
    return jumps;
}
