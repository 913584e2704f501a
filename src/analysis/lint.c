#include "analysis/lint.h"

#include "analysis/lint/checks.h"

enum {
    SEARCH_STEPS = 1 << 26
};

static cy_tuning effective_tuning(const level *lvl, const lint_options *options)
{
    cy_tuning tuning;
    if (options->tuning != NULL) {
        tuning = *options->tuning;
    } else {
        tuning_load_preset(&tuning, "default");
    }
    return level_tuning(lvl, &tuning, options->settings);
}

static void check_level(const level *lvl, json_document *document, const lint_options *options)
{
    const cy_tuning tuning = effective_tuning(lvl, options);
    linter lint = {.lvl = lvl,
                   .world = lvl->world,
                   .tuning = &tuning,
                   .document = document,
                   .native_root = lvl->row_lines != NULL ? document->root : NULL,
                   .options = options,
                   .steps_left = SEARCH_STEPS};
    const char *unmet = level_unmet_need(lvl, &tuning);
    if (unmet != NULL) {
        tuning_key key = TUNE_COUNT;
        tuning_find(unmet, &key);
        json_warning(document, json_member(lint.native_root, "needs"),
                     "the level needs %s, which is %s in this tuning", unmet,
                     number_of_fixed(tuning.value[key]).text);
    }
    lint_check_terrain(&lint);
    lint_check_entities(&lint);
    lint_check_enemies(&lint);
    lint_check_respawns(&lint);
    lint_check_text(&lint);
}

bool lint_read_level(level *result, json_document *document, const lint_options *options)
{
    if (!level_read(result, document,
                    &(level_options){.room = options->room, .explain_guesses = true})) {
        return false;
    }
    check_level(result, document, options);
    return true;
}

bool lint_load_level(level *result, const char *path, const lint_options *options,
                     diagnostics *report)
{
    json_document document;
    level_open_document(&document, path, report);
    lint_read_level(result, &document, options);
    return json_close(&document);
}
