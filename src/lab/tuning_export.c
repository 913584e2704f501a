#include "lab/tuning_export.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"

enum {
    MOST_EXPORTS = 9999 /* of one name */
};

static const char exports_folder[] = "exports";

/* Either may be NULL after an error. */
typedef struct export_file {
    char *path, *text;
} export_file;

static tuning_label numbered_name(const slot *named, int number)
{
    tuning_label name = tuning_label_of(named->origin.name);
    if (number > 0) {
        char stem[TUNING_LABEL_SIZE / 2];
        text_copy(stem, sizeof stem, name.text);
        snprintf(name.text, sizeof name.text, "%s-%d", stem, number);
    }
    return name;
}

static bool file_holds(const char *path, const char *text)
{
    text_buffer contents = {0};
    const bool is_same = file_is_regular(path) && file_read(path, &contents, NULL) &&
                         contents.length == strlen(text) && strcmp(contents.data, text) == 0;
    text_buffer_free(&contents);
    return is_same;
}

/* The text declares its file's name, so each name that is tried has a text of its own. */
static export_file find_file(tuning_store *s, export_target target, units chosen,
                             diagnostics *report)
{
    const cy_tuning values = slots_saved_values(s->slots);
    const slot *active = slots_active(s->slots);
    for (int number = slot_count_changes(active) > 0;; number++) {
        const tuning_label name = numbered_name(active, number);
        export_file file = {.text = export_text(target, &values, name.text, chosen, report)};
        if (file.text != NULL) {
            file.path = store_user_path(s, exports_folder, export_file_name(target, name.text).text,
                                        "", report);
        }
        if (file.path == NULL || !file_exists(file.path) || file_holds(file.path, file.text) ||
            number == MOST_EXPORTS) {
            return file;
        }
        free(file.path);
        free(file.text);
    }
}

tr_text store_describe_left_out(const tuning_store *s, export_target target)
{
    const cy_tuning values = slots_saved_values(s->slots);
    const export_omissions left_out = export_left_out(target, &values);
    if (left_out.count == 0) {
        return (tr_text){""};
    }
    tr_text list = tr_fill("{1}", tr(left_out.phrases[0]));
    for (int32_t i = 1; i < left_out.count; i++) {
        list = tr_fill(tr_in("list", "{1}, {2}"), list.text, tr(left_out.phrases[i]));
    }
    return tr_format("The export leaves out: {1}.", list.text);
}

void store_export(tuning_store *s, export_target target, units chosen)
{
    diagnostics report = {0};
    const export_file file = find_file(s, target, chosen, &report);
    const bool written =
        file.path != NULL && (file_holds(file.path, file.text) ||
                              file_write_new(file.path, file.text, strlen(file.text), &report));
    const bool copied = file.text != NULL && store_put_on_clipboard(s, file.text);
    if (written) {
        const tr_text done =
            tr_format(copied ? "Exported to the clipboard and {1}" : "Exported to {1}", file.path);
        const tr_text left_out = store_describe_left_out(s, target);
        const bool is_whole = left_out.text[0] == '\0';
        notice_post(s->notices, NOTICE_STATUS, is_whole ? SEVERITY_NOTE : SEVERITY_WARNING,
                    TR_PARTS(is_whole ? "{1}" : "{1}\n{2}", done.text, left_out.text));
    }
    free(file.path);
    notice_report(s->notices, NOTICE_STATUS,
                  copied ? "Exported to the clipboard only" : "Not exported", &report);
}
