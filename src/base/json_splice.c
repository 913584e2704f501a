#include "base/json_splice.h"

#include <string.h>

#include "base/json_spacing.h"

typedef struct splicer {
    const char *source, *values;
    json_style style;
    const json_change *next, *changes_end;
    text_buffer text;
    const char *copied; /* the source is dealt with up to here */
} splicer;

/*
 * What lies between two items that stay, or between one and a bracket, when items are added or
 * removed there. It is gathered without its commas, which are then put where they are needed.
 */
typedef struct gap_edit {
    const cJSON *container;
    json_spacing outer; /* the container's own */
    bool follows_item, precedes_item;
    const json_change *first_change; /* NULL while nothing has changed in this gap */
    text_buffer text;
} gap_edit;

static void copy_up_to(splicer *s, const char *end)
{
    text_append_bytes(&s->text, s->copied, (size_t)(end - s->copied));
    s->copied = end;
}

static bool has_change_before(const splicer *s, uint32_t offset)
{
    return s->next < s->changes_end && s->next->offset < offset;
}

static void skip_changes_before(splicer *s, uint32_t offset)
{
    while (has_change_before(s, offset)) {
        s->next++;
    }
}

static bool next_change_is(const splicer *s, json_change_kind kind, const cJSON *item)
{
    return has_change_before(s, json_offsets_of(item).key + 1) && s->next->kind == kind;
}

static text_span text_of(const splicer *s, const json_change *change)
{
    return (text_span){s->values + change->text_start, change->text_end - change->text_start};
}

static size_t length_without_blanks(const text_buffer *text)
{
    size_t length = text->length;
    while (length > 0 && strchr(JSON_BLANKS, text->data[length - 1]) != NULL) {
        length--;
    }
    return length;
}

/* Appends the comments in a part of the source that is to go, each with room after it. */
static void keep_comments(const splicer *s, text_buffer *text, const char *from, const char *end,
                          json_spacing spacing)
{
    for (text_span comment = json_find_comment(from, end); comment.length > 0;
         comment = json_find_comment(from, end)) {
        from = comment.start + comment.length;
        text_append_bytes(text, comment.start, comment.length);
        if (comment.start[1] == '/') {
            spacing.line_end = (text_span){from, json_line_end_length(from)};
        }
        json_append_spacing(text, spacing, s->style);
    }
}

/* Moves the source up to the next item or bracket into the gap, but for a comma. */
static void gather_gap(splicer *s, gap_edit *gap)
{
    const char *end = json_scan_gap(s->copied).end;
    text_append_bytes(&gap->text, s->copied, (size_t)(end - s->copied));
    s->copied = end;
    if (*end == ',') {
        s->copied++;
        gather_gap(s, gap);
    }
}

static void touch_gap(splicer *s, gap_edit *gap, const char *start)
{
    if (gap->first_change == NULL) {
        gap->first_change = s->next;
        copy_up_to(s, start);
        gather_gap(s, gap);
    }
}

/* An item takes the blanks on one side of it along, and its line if nothing else is on that. */
static void remove_item(splicer *s, gap_edit *gap, const cJSON *item)
{
    const json_offsets offsets = json_offsets_of(item);
    keep_comments(s, &gap->text, s->source + offsets.key, s->source + offsets.end,
                  json_spacing_of_item(s->source, gap->container, item));
    skip_changes_before(s, offsets.end);
    const char *after = s->source + offsets.end;
    const char *next = after + strspn(after, JSON_BLANKS);
    if (*next == ',') {
        after = next + 1;
        next = after + strspn(after, JSON_BLANKS);
    }
    const size_t kept = length_without_blanks(&gap->text);
    const bool began_line = kept > 0 && json_line_end_length(&gap->text.data[kept - 1]) > 0;
    const bool closes = *next == ']' || *next == '}';
    const size_t line_end = json_line_end_length(next);
    if ((line_end > 0 || (closes && !began_line)) && !gap->text.failed) {
        gap->text.length = kept;
    }
    s->copied = closes ? after : next + (began_line ? line_end : 0);
    gather_gap(s, gap);
}

/* In empty brackets on one line, objects get a line each if the brackets have their own. */
static json_spacing spacing_of_insertion(const splicer *s, const gap_edit *gap,
                                         const json_change *change)
{
    if (change->neighbour != NULL) {
        return json_spacing_of_item(s->source, gap->container, change->neighbour);
    }
    const char *line_end = json_scan_gap(gap->text.data).last_line_end;
    if (line_end != NULL) {
        const size_t length = json_line_end_length(line_end);
        const char *indent = line_end + length;
        return (json_spacing){{line_end, length}, {indent, strspn(indent, JSON_BLANKS)}, 1};
    }
    if (gap->outer.line_end.length > 0 && text_of(s, change).start[0] == '{') {
        return (json_spacing){gap->outer.line_end, gap->outer.indent, 1};
    }
    return (json_spacing){{"", 0}, {" ", 1}, 0};
}

static const json_change *next_insertion(const splicer *s, const gap_edit *gap,
                                         const json_change *from)
{
    while (from < s->next && from->container != gap->container) {
        from++;
    }
    return from < s->next ? from : NULL;
}

static bool wants_last_comma(const splicer *s, const gap_edit *gap, bool has_lines)
{
    return gap->precedes_item || json_has_trailing_comma(s->source, gap->container) ||
           (gap->container->child == NULL && has_lines && s->style.has_trailing_commas);
}

/* How much of the gap goes before a new item that has a line of its own. */
static const char *place_of_line(const gap_edit *gap, json_gap lines, const json_change *change)
{
    if (lines.first_line_end == NULL) {
        return gap->text.data + length_without_blanks(&gap->text);
    }
    return change->kind == JSON_INSERT_AFTER ? lines.first_line_end : lines.last_line_end;
}

static void write_gap(splicer *s, const gap_edit *gap)
{
    const json_gap lines = json_scan_gap(gap->text.data);
    const char *rest = gap->text.data;
    const json_change *change = next_insertion(s, gap, gap->first_change);
    bool follows_item = gap->follows_item;
    bool has_lines = false;
    if (follows_item && (change != NULL || wants_last_comma(s, gap, false))) {
        text_append(&s->text, ",");
    }
    while (change != NULL) {
        const json_spacing spacing = spacing_of_insertion(s, gap, change);
        has_lines = spacing.line_end.length > 0;
        /* It takes the first item's place, and that item is spaced from it. */
        const bool leads = !gap->follows_item && gap->precedes_item &&
                           (!has_lines || lines.first_line_end == NULL);
        const char *place = has_lines ? place_of_line(gap, lines, change) : rest;
        place = leads ? lines.end : place;
        if (place > rest) {
            text_append_bytes(&s->text, rest, (size_t)(place - rest));
            rest = place;
        }
        if (!leads && (has_lines || follows_item)) {
            json_append_spacing(&s->text, spacing, s->style);
        }
        json_append_respaced(&s->text, text_of(s, change), spacing, s->style);
        change = next_insertion(s, gap, change + 1);
        text_append(&s->text, change != NULL || wants_last_comma(s, gap, has_lines) ? "," : "");
        if (leads) {
            json_append_spacing(&s->text, spacing, s->style);
        }
        follows_item = true;
    }
    if (has_lines && gap->container->child == NULL && lines.first_line_end == NULL) {
        json_append_spacing(&s->text, gap->outer, s->style);
    } else {
        text_append(&s->text, rest);
    }
}

static void end_gap(splicer *s, gap_edit *gap, bool precedes_item)
{
    gap->precedes_item = precedes_item;
    if (gap->text.failed) {
        s->text.failed = true;
    } else if (gap->first_change != NULL) {
        write_gap(s, gap);
    }
    gap->follows_item = true;
    gap->first_change = NULL;
    gap->text.length = 0;
}

/* Leaves the insertions up to an offset for write_gap. The gap begins at the start. */
static void pass_insertions(splicer *s, gap_edit *gap, const char *start, uint32_t offset)
{
    while (has_change_before(s, offset + 1) && s->next->container == gap->container) {
        touch_gap(s, gap, start);
        s->next++;
    }
}

static void replace_value(splicer *s, const cJSON *value, json_spacing spacing)
{
    const json_offsets offsets = json_offsets_of(value);
    copy_up_to(s, s->source + offsets.value);
    keep_comments(s, &s->text, s->copied, s->source + offsets.end, spacing);
    json_append_respaced(&s->text, text_of(s, s->next), spacing, s->style);
    s->copied = s->source + offsets.end;
    skip_changes_before(s, offsets.end);
}

static void splice_container(splicer *s, const cJSON *container, json_spacing outer)
{
    gap_edit gap = {.container = container, .outer = outer};
    const char *gap_start = s->source + json_offsets_of(container).value + 1;
    for (const cJSON *item = container->child; item != NULL; item = item->next) {
        const json_offsets offsets = json_offsets_of(item);
        pass_insertions(s, &gap, gap_start, offsets.key);
        if (next_change_is(s, JSON_REMOVE, item)) {
            touch_gap(s, &gap, gap_start);
            remove_item(s, &gap, item);
            continue;
        }
        end_gap(s, &gap, true);
        if (next_change_is(s, JSON_REPLACE, item)) {
            replace_value(s, item, json_spacing_of_item(s->source, container, item));
        } else if (has_change_before(s, offsets.end)) {
            splice_container(s, item, json_spacing_of_item(s->source, container, item));
        }
        gap_start = s->source + offsets.end;
    }
    pass_insertions(s, &gap, gap_start, json_offsets_of(container).end - 1);
    end_gap(s, &gap, false);
    text_buffer_free(&gap.text);
}

text_buffer json_splice(const json_edit *edit)
{
    splicer s = {.source = edit->source,
                 .values = edit->values.text.data,
                 .style = json_style_of(edit->source, edit->document.root),
                 .copied = edit->source};
    if (edit->change_count > 0) {
        s.next = edit->changes;
        s.changes_end = edit->changes + edit->change_count;
        splice_container(&s, edit->document.root, (json_spacing){{"", 0}, {"", 0}, 0});
    }
    copy_up_to(&s, edit->source + edit->document.source.length);
    return s.text;
}
