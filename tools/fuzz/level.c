/* Levels of every format. One that loads must play, and come back the same from the native one. */
#include "analysis/lint.h"
#include "core/state.h"
#include "harness.h"
#include "ui/glyphs.h"

#include "content/level/level.h"

enum {
    TICKS_PLAYED = 16
};

static void play(const level *lvl)
{
    cy_tuning tuning;
    cy_state state;
    tuning_load_preset(&tuning, "default");
    tuning_apply_overrides(&tuning, &lvl->tuning);
    state_start(&state, lvl->world, &tuning);
    for (int tick = 0; tick < TICKS_PLAYED; tick++) {
        const uint32_t buttons = tick < TICKS_PLAYED / 2 ? CY_BUTTON_JUMP : CY_BUTTON_DASH;
        cy_step(lvl->world, &tuning, &state, (cy_frame_input){CY_ONE, 0, buttons}, NULL);
    }
}

static void require_round_trip(const level *lvl)
{
    json_writer writer = {0};
    json_document document;
    level again;
    level_put(&writer, lvl);
    fuzz_reopen(&document, json_finish(&writer));
    REQUIRE(level_read(&again, &document, NULL));
    REQUIRE(world_hash(again.world) == world_hash(lvl->world));
    level_free(&again);
    json_close(&document);
}

bool fuzz_document(json_document *document)
{
    level lvl;
    const bool accepted =
        lint_read_level(&lvl, document, &(lint_options){.has_glyph = font_has_glyph});
    if (accepted) {
        play(&lvl);
        require_round_trip(&lvl);
    }
    level_free(&lvl);
    return accepted;
}
