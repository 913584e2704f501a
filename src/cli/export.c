/* coyote export: a tuning as source code for Godot, Unity or libcoyote. */
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "cli/subcommands.h"

static void warn_of_left_out(export_target target, const cy_tuning *tuning, diagnostics *report)
{
    const export_omissions left_out = export_left_out(target, tuning);
    text_buffer list = {0};
    for (int32_t i = 0; i < left_out.count; i++) {
        text_append_format(&list, "%s%s", i > 0 ? ", " : "", left_out.phrases[i]);
    }
    if (list.data != NULL) {
        diagnostics_add(report, SEVERITY_WARNING, (file_place){.file = "coyote"},
                        "the export leaves out these, which the tuning has on: %s", list.data);
    }
    text_buffer_free(&list);
}

/* In a folder, the file takes its usual name. */
static bool write_file(const inputs *loaded, const arguments *given, const char *name,
                       const char *text, diagnostics *report)
{
    const export_name usual = export_file_name(given->target, name);
    char *in_folder = file_is_folder(given->output) ? path_join(given->output, usual.text) : NULL;
    const char *path = in_folder != NULL ? in_folder : given->output;
    const bool written = inputs_allow_output(loaded, given, path, "script") &&
                         file_write(path, text, strlen(text), report);
    if (written && given->target == EXPORT_UNITY && strcmp(path_name(path), usual.text) != 0) {
        diagnostics_add(report, SEVERITY_WARNING, (file_place){.file = path},
                        "Unity expects a file to be named for its class, as %s", usual.text);
    }
    free(in_folder);
    return written;
}

exit_status run_export(inputs *loaded, const arguments *given)
{
    diagnostics report = {0};
    const tuning_label name = tuning_label_of(given->tuning != NULL ? given->tuning : "default");
    char *text = export_text(given->target, &loaded->tuning, name.text, given->units, &report);
    const bool done =
        text != NULL && (given->output != NULL ? write_file(loaded, given, name.text, text, &report)
                                               : fputs(text, stdout) != EOF);
    free(text);
    if (done) {
        warn_of_left_out(given->target, &loaded->tuning, &report);
    }
    report_finish(&report);
    return done ? STATUS_DONE : STATUS_FAILED;
}
