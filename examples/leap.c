/* A character runs off a ledge, jumps a little too late, and clears the pit all the same. */
#include <coyote.h>
#include <stdio.h>

enum {
    WIDTH = 24,
    HEIGHT = 7
};

/* clang-format off */
static char tiles[HEIGHT][WIDTH + 1] = {
    "                        ",
    "                        ",
    "                        ",
    "                        ",
    "                      G ",
    "########      ##########",
    "########^^^^^^##########",
};
/* clang-format on */

static cy_world *create_world(const char **error)
{
    static const uint8_t legend[128] = {
        ['#'] = CY_CELL_SOLID, ['^'] = CY_CELL_SPIKE_UP, ['G'] = CY_CELL_GOAL};
    uint8_t cells[WIDTH * HEIGHT];
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        cells[i] = legend[(uint8_t)tiles[i / WIDTH][i % WIDTH]];
    }
    const cy_world_def def = {
        .width = WIDTH, .height = HEIGHT, .cells = cells, .spawn = {2 * CY_ONE, 5 * CY_ONE}};
    return cy_world_create(&def, error);
}

int main(void)
{
    const char *error = "out of memory";
    cy_world *world = create_world(&error);
    cy_tuning *tuning = cy_tuning_create("default");
    cy_state *state = world != NULL && tuning != NULL ? cy_state_create(world, tuning) : NULL;
    if (state == NULL) {
        fprintf(stderr, "cannot start: %s\n", error);
        return 1;
    }

    bool arrived = false;
    for (int tick = 0, airborne = 0; !arrived && tick < 5 * CY_TICK_RATE; tick++) {
        const cy_frame_input input = {.x = CY_ONE, .buttons = airborne >= 4 ? CY_BUTTON_JUMP : 0};
        cy_events events;
        cy_step(world, tuning, state, input, &events);
        for (int i = 0; i < events.count; i++) {
            if (events.list[i].kind == CY_EVENT_COYOTE) {
                printf("Jumped %d ticks late.\n", (int)events.list[i].value);
            }
            arrived = arrived || events.list[i].kind == CY_EVENT_GOAL;
        }
        const cy_body body = cy_state_body(state);
        const int row = (body.position.y - body.size.y / 2) / CY_ONE;
        airborne = body.grounded ? 0 : airborne + 1;
        if (row >= 0 && row < HEIGHT) {
            tiles[row][body.position.x / CY_ONE] = '.';
        }
    }
    for (int row = 0; row < HEIGHT; row++) {
        puts(tiles[row]);
    }
    cy_state_destroy(state);
    cy_tuning_destroy(tuning);
    cy_world_destroy(world);
    return arrived ? 0 : 1;
}
