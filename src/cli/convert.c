/* coyote convert: any readable level to the native format. */
#include "cli/subcommands.h"

exit_status run_convert(inputs *loaded, const arguments *given)
{
    if (!inputs_allow_output(loaded, given, given->output, "level")) {
        return STATUS_FAILED;
    }
    const level *lvl = &loaded->level;
    diagnostics report = {0};
    if (!level_save(lvl, given->output, &report)) {
        return report_finish(&report);
    }
    diagnostics_print(&lvl->left_out, stderr);
    if (lvl->art != NULL) {
        diagnostics_add(&report, SEVERITY_WARNING, (file_place){.file = given->files[0]},
                        "not carried over: the map's own art; Coyote's tiles take its place");
    }
    return report_finish(&report);
}
