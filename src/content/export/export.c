/*
 * A template has {{fields}} within its lines, and these on lines of their own: {{settings}},
 * {{left_out}}, and {{if swept}} or {{if stepped}} with {{end}}. What is put in is not read again.
 */
#include "content/export/export.h"

#include <string.h>

#include "base/assets.h"
#include "base/file.h"
#include "content/export/export_values.h"

const char *const export_target_names[EXPORT_COUNT + 1] = {
    [EXPORT_GODOT] = "godot", [EXPORT_UNITY] = "unity", [EXPORT_C] = "c", NULL};

static const char *const templates[EXPORT_COUNT] = {
    [EXPORT_GODOT] = "assets/export/godot.gd.in",
    [EXPORT_UNITY] = "assets/export/unity.cs.in",
    [EXPORT_C] = "assets/export/c.h.in",
};

typedef struct exporter {
    export_target target;
    const cy_tuning *tuning;
    const char *name;
    units chosen;
    const char *rest; /* of the template */
    text_buffer text;
} exporter;

static bool take(exporter *e, const char *tag)
{
    const bool found = strncmp(e->rest, tag, strlen(tag)) == 0;
    e->rest += found ? strlen(tag) : 0;
    return found;
}

/* The name stands in a comment that ends with its line. C# ends one at Unicode's separators too. */
static void append_name(exporter *e)
{
    char printable[EXPORT_NAME_SIZE];
    text_copy_printable(printable, sizeof printable, e->name);
    for (const char *rest = printable; *rest != '\0';) {
        const uint32_t character = utf8_next(&rest);
        const bool is_separator = character == 0x2028 || character == 0x2029;
        text_append_character(&e->text, is_separator ? '?' : character);
    }
}

static void append_left_out(exporter *e)
{
    const char *comment = e->target == EXPORT_GODOT ? "#" : "//";
    const export_omissions left_out = export_left_out(e->target, e->tuning);
    text_append_format(&e->text,
                       "%s Springs, ice, wind, platforms, enemies, hazards and the camera are your "
                       "game's to make.\n",
                       comment);
    if (left_out.count > 0) {
        text_append_format(
            &e->text, "%s The tuning also has these on, which this file leaves out:\n", comment);
    }
    for (int32_t i = 0; i < left_out.count; i++) {
        text_append_format(&e->text, "%s   - %s\n", comment, left_out.phrases[i]);
    }
}

static void append_float(exporter *e, double value)
{
    text_append(&e->text, number_with_decimals(value, 1).text);
}

static void skip_unless(exporter *e, mover_kind kind)
{
    const char *end = strstr(e->rest, "{{end}}");
    if (e->tuning->rule[TUNE_MOVER_KIND] != (int32_t)kind && end != NULL) {
        e->rest = end;
    }
}

/* False if the template is at no tag that is known. */
static bool fill_tag(exporter *e)
{
    if (take(e, "{{name}}")) {
        append_name(e);
    } else if (take(e, "{{identifier}}")) {
        text_append(&e->text, export_identifier(e->target, e->name).text);
    } else if (take(e, "{{tile_size}}")) {
        append_float(e, e->chosen.tile_size);
    } else if (take(e, "{{units_per_tile}}")) {
        append_float(e, units_factor(e->chosen, UNIT_TILES));
    } else if (take(e, "{{units_per_second}}")) {
        append_float(e, units_factor(e->chosen, UNIT_SECONDS));
    } else if (take(e, "{{settings}}\n")) {
        export_append_values(&e->text, e->target, e->tuning, e->chosen);
    } else if (take(e, "{{left_out}}\n")) {
        append_left_out(e);
    } else if (take(e, "{{if swept}}\n")) {
        skip_unless(e, MOVER_SWEPT);
    } else if (take(e, "{{if stepped}}\n")) {
        skip_unless(e, MOVER_STEPPED);
    } else {
        return take(e, "{{end}}\n");
    }
    return true;
}

static bool fill_template(exporter *e, const char *path, diagnostics *report)
{
    for (const char *tag = strstr(e->rest, "{{"); tag != NULL; tag = strstr(e->rest, "{{")) {
        text_append_bytes(&e->text, e->rest, (size_t)(tag - e->rest));
        e->rest = tag;
        if (!fill_tag(e)) {
            return diagnostics_fail(report, path, "this template has an unknown tag");
        }
    }
    text_append(&e->text, e->rest);
    return !e->text.failed || diagnostics_fail(report, path, "out of memory");
}

char *export_text(export_target target, const cy_tuning *tuning, const char *name, units chosen,
                  diagnostics *report)
{
    char path[ASSETS_PATH_SIZE];
    if (!assets_path(templates[target], path)) {
        diagnostics_fail(report, templates[target], "%s", SDL_GetError());
        return NULL;
    }
    text_buffer source = {0};
    if (!file_read(path, &source, report)) {
        return NULL;
    }
    exporter e = {target, tuning, name, chosen, source.data, {0}};
    if (!fill_template(&e, path, report)) {
        text_buffer_free(&e.text);
    }
    text_buffer_free(&source);
    return e.text.data;
}
