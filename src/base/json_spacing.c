#include "base/json_spacing.h"

#include <string.h>

#include "base/json_syntax.h"

static const char writer_indent[] = "  ";

static text_span blanks_at(const char *at)
{
    return (text_span){at, strspn(at, JSON_BLANKS)};
}

size_t json_line_end_length(const char *at)
{
    if (at[0] == '\r') {
        return at[1] == '\n' ? 2 : 1;
    }
    return at[0] == '\n' ? 1 : 0;
}

json_gap json_scan_gap(const char *start)
{
    json_gap gap = {.end = start};
    for (;;) {
        gap.end += blanks_at(gap.end).length;
        size_t length = json_line_end_length(gap.end);
        if (length > 0) {
            gap.first_line_end = gap.first_line_end != NULL ? gap.first_line_end : gap.end;
            gap.last_line_end = gap.end;
        } else {
            length = json_filler_length(gap.end);
        }
        if (length == 0) {
            return gap;
        }
        gap.end += length;
    }
}

text_span json_find_comment(const char *from, const char *end)
{
    bool in_string = false;
    for (const char *at = from; at < end; at++) {
        if (*at == '"') {
            in_string = !in_string;
        } else if (*at == '\\') {
            at++;
        } else if (*at == '/' && !in_string) {
            return (text_span){at, json_filler_length(at)};
        }
    }
    return (text_span){end, 0};
}

static json_spacing spacing_before(const char *source, const cJSON *container, const cJSON *item)
{
    const char *start = source + json_offsets_of(container).value + 1;
    if (item != container->child) {
        start = json_scan_gap(source + json_offsets_of(item->prev).end).end + 1;
    }
    const char *line_end = json_scan_gap(start).last_line_end;
    if (line_end == NULL) {
        return (json_spacing){{start, 0}, .indent = blanks_at(start)};
    }
    const size_t length = json_line_end_length(line_end);
    return (json_spacing){{line_end, length}, .indent = blanks_at(line_end + length)};
}

json_spacing json_spacing_of_item(const char *source, const cJSON *container, const cJSON *item)
{
    const json_spacing spacing = spacing_before(source, container, item);
    if (item != container->child || spacing.line_end.length > 0) {
        return spacing;
    }
    /* What follows a bracket on its line says nothing of what follows a comma. */
    return item->next != NULL ? spacing_before(source, container, item->next)
                              : (json_spacing){spacing.line_end, .indent = {" ", 1}};
}

bool json_has_trailing_comma(const char *source, const cJSON *container)
{
    return container->child != NULL &&
           *json_scan_gap(source + json_offsets_of(container->child->prev).end).end == ',';
}

json_style json_style_of(const char *source, const cJSON *root)
{
    json_style style = {{writer_indent, strlen(writer_indent)},
                        json_has_trailing_comma(source, root)};
    if (root->child != NULL) {
        const json_spacing spacing = json_spacing_of_item(source, root, root->child);
        if (spacing.line_end.length > 0 && spacing.indent.length > 0) {
            style.indent_step = spacing.indent;
        }
    }
    return style;
}

void json_append_spacing(text_buffer *text, json_spacing spacing, json_style style)
{
    text_append_bytes(text, spacing.line_end.start, spacing.line_end.length);
    text_append_bytes(text, spacing.indent.start, spacing.indent.length);
    for (int32_t i = 0; i < spacing.steps; i++) {
        text_append_bytes(text, style.indent_step.start, style.indent_step.length);
    }
}

void json_append_respaced(text_buffer *text, text_span written, json_spacing spacing,
                          json_style style)
{
    const char *at = written.start;
    const char *end = at + written.length;
    const char *line_end = NULL;
    while ((line_end = memchr(at, '\n', (size_t)(end - at))) != NULL) {
        text_append_bytes(text, at, (size_t)(line_end - at));
        const size_t indent = blanks_at(line_end + 1).length;
        at = line_end + 1 + indent;
        if (spacing.line_end.length == 0) {
            text_append(text, line_end[-1] == ',' ? " " : "");
            continue;
        }
        text_append(text, style.has_trailing_commas && (*at == ']' || *at == '}') ? "," : "");
        json_spacing inner = spacing;
        inner.steps += (int32_t)(indent / strlen(writer_indent));
        json_append_spacing(text, inner, style);
    }
    text_append_bytes(text, at, (size_t)(end - at));
}
