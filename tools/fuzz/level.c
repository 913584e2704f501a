/* Levels of every format. One that loads must play, and come back the same from the native one. */
#include "harness.h"

#include "core/probes.h"
#include "formats/level.h"

enum {
    TICKS_PLAYED = 16
};

static void play(const level *stage)
{
    cy_tuning tuning;
    cy_state state;
    tuning_load_preset(&tuning, "default");
    tuning_apply_overrides(&tuning, &stage->tuning);
    state_start(&state, stage->world, &tuning);
    for (int tick = 0; tick < TICKS_PLAYED; tick++) {
        cy_step(stage->world, &tuning, &state, (cy_frame_input){CY_ONE, 0, CY_BUTTON_JUMP}, NULL);
    }
}

static void require_round_trip(const level *stage)
{
    json_writer writer = {0};
    json_document document;
    level again;
    level_put(&writer, stage);
    fuzz_reopen(&document, json_finish(&writer));
    REQUIRE(level_read(&again, &document, NULL));
    REQUIRE(world_hash(again.world) == world_hash(stage->world));
    level_free(&again);
    json_close(&document);
}

bool fuzz_document(json_document *document)
{
    level stage;
    const bool accepted = level_read(&stage, document, &(level_options){.find_slips = true});
    if (accepted) {
        play(&stage);
        require_round_trip(&stage);
    }
    level_free(&stage);
    return accepted;
}
