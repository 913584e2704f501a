/* coyote convert: any readable level to the native format. */
#include "cli/inputs.h"
#include "cli/subcommands.h"

static exit_status write_level(const level *lvl, const char *source, const char *output)
{
    diagnostics report = {0};
    if (!level_save(lvl, output, &report)) {
        return report_finish(&report);
    }
    diagnostics_print(&lvl->left_out, stderr);
    if (lvl->art != NULL) {
        diagnostics_add(&report, SEVERITY_WARNING, (file_place){.file = source},
                        "not carried over: the map's own art; Coyote's tiles take its place");
    }
    return report_finish(&report);
}

exit_status run_convert(const arguments *given)
{
    inputs loaded;
    if (!inputs_load(&loaded, given)) {
        return STATUS_FAILED;
    }
    const exit_status status = inputs_allow_output(&loaded, given, given->output, "level")
                                   ? write_level(&loaded.level, given->files[0], given->output)
                                   : STATUS_FAILED;
    inputs_free(&loaded);
    return status;
}
