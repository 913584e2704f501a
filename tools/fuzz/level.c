/* Levels of every format. One that loads must play, and come back the same from the native one. */
#include "analysis/lint.h"
#include "core/state.h"
#include "harness.h"

#include "content/import/import.h"
#include "content/level/level_patch.h"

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

/* Frees the text. */
static void require_reads_as(char *text, const cy_world *world)
{
    json_document document;
    level again;
    fuzz_reopen(&document, text);
    REQUIRE(level_read(&again, &document, NULL));
    REQUIRE(world_hash(again.world) == world_hash(world));
    level_free(&again);
    json_close(&document);
}

static void require_round_trip(const level *lvl)
{
    json_writer writer = {0};
    level_put(&writer, lvl);
    require_reads_as(json_finish(&writer), lvl->world);
}

/* Rewrites every row and entity of a native level in its own text. */
static void require_patch_round_trip(const level *lvl, const text_buffer *text)
{
    editable_level was = editable_level_of(lvl);
    editable_level wanted = editable_level_copy(&was);
    if (wanted.entity_count > 0) {
        editable_level_remove_entity(&wanted, wanted.entity_count / 2);
    }
    editable_level_resize(&wanted, (level_margins){.left = 1, .top = was.height > 1 ? -1 : 1});
    const level_parts parts = {NULL,         wanted.width,    wanted.height,      wanted.cells,
                               wanted.spawn, wanted.entities, wanted.entity_count};
    cy_world *world = wanted.problem == NULL ? level_create_world(&parts, NULL) : NULL;
    if (world != NULL) {
        require_reads_as(level_patch(text, &was, &wanted).data, world);
    }
    cy_world_destroy(world);
    editable_level_free(&wanted);
    editable_level_free(&was);
}

static bool fuzz_level(json_document *document)
{
    level lvl;
    const bool accepted = lint_read_level(&lvl, document, &(lint_options){0});
    if (accepted) {
        play(&lvl);
        require_round_trip(&lvl);
        if (!import_is_map(document->root)) {
            require_patch_round_trip(&lvl, &document->source);
        }
    }
    level_free(&lvl);
    return accepted;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    diagnostics report = {0};
    json_document document = {.path = FUZZ_INPUT_NAME, .report = &report};
    text_append_bytes(&document.source, (const char *)data, size);
    const bool accepted = level_parse_document(&document) && fuzz_level(&document);
    json_close(&document);
    fuzz_close_report(&report, accepted);
    return 0;
}
