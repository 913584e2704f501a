#include "content/tuning/tuning_edit.h"

#include <string.h>

#include "base/encoding.h"
#include "base/file.h"
#include "base/json_fields.h"

enum {
    INDENT_SIZE = 128
};

static const char blanks[] = " \t";

typedef struct tuning_edit {
    json_document *document;
    const char *source; /* the document's, but with the line ends that the file has */
    const cy_tuning *was, *wanted;
    text_buffer text;
    size_t copied; /* bytes of the source that are dealt with */
} tuning_edit;

/* What comes before each member of an object. */
typedef struct member_layout {
    const char *line_end; /* empty if the members share a line */
    char indent[INDENT_SIZE];
} member_layout;

static void copy_up_to(tuning_edit *edit, size_t offset)
{
    text_append_bytes(&edit->text, edit->source + edit->copied, offset - edit->copied);
    edit->copied = offset;
}

static size_t offset_of(const tuning_edit *edit, const cJSON *value)
{
    return (size_t)(json_place(edit->document, json_at(value)).at - edit->document->source.data);
}

/* Passes blanks and comments, up to a line end or anything else. */
static const char *skip_comments(const char *at)
{
    at += strspn(at, blanks);
    while (strncmp(at, "/*", 2) == 0) {
        at = strstr(at + 2, "*/") + 2;
        at += strspn(at, blanks);
    }
    return strncmp(at, "//", 2) == 0 ? at + strcspn(at, "\r\n") : at;
}

static void add_indent(member_layout *layout, const char *line)
{
    const size_t used = strlen(layout->indent);
    snprintf(layout->indent + used, sizeof layout->indent - used, "%.*s", (int)strspn(line, blanks),
             line);
}

static const char *line_of(const tuning_edit *edit, const cJSON *value)
{
    return json_place(edit->document, json_at_key(value)).line_start;
}

/* The layout of an object inside one that has this layout. The root's shows one step of indent. */
static member_layout nested_in(const tuning_edit *edit, member_layout layout)
{
    if (layout.line_end[0] != '\0') {
        const cJSON *first = edit->document->root->child;
        const char *line = first != NULL ? line_of(edit, first) : "";
        add_indent(&layout, strspn(line, blanks) > 0 ? line : "  ");
    }
    return layout;
}

/*
 * Copies up to the place for new members, and finds how the object lays its members out. They go
 * first, where none of the author's commas is in the way, but after a comment on the brace's line.
 */
static member_layout begin_members(tuning_edit *edit, const cJSON *object)
{
    const char *inside = edit->source + offset_of(edit, object) + 1;
    const char *next = skip_comments(inside);
    member_layout layout = {.line_end = ""};
    if (*next != '\r' && *next != '\n') {
        copy_up_to(edit, (size_t)(inside - edit->source));
        add_indent(&layout, inside);
        return layout;
    }
    copy_up_to(edit, (size_t)(next - edit->source));
    const char *after_return = next[1] == '\n' ? "\r\n" : "\r";
    layout.line_end = *next == '\r' ? after_return : "\n";
    add_indent(&layout, line_of(edit, object->child != NULL ? object->child : object));
    return object->child != NULL ? layout : nested_in(edit, layout);
}

static void append_break(tuning_edit *edit, const member_layout *layout)
{
    text_append_format(&edit->text, "%s%s", layout->line_end, layout->indent);
}

/* The space after it is the next member's own, if the layout gives it any. */
static void append_comma(tuning_edit *edit, const member_layout *layout)
{
    text_append(&edit->text, layout->line_end[0] == '\0' && layout->indent[0] == '\0' ? ", " : ",");
}

static bool has_changed(const tuning_edit *edit, tuning_key key)
{
    return edit->was->value[key] != edit->wanted->value[key];
}

static void append_value(tuning_edit *edit, tuning_key key)
{
    const char *quote = tuning_describe(key)->unit == UNIT_CHOICE ? "\"" : "";
    text_append_format(&edit->text, "%s%s%s", quote,
                       tuning_value_text(key, edit->wanted->value[key]).text, quote);
}

/* Those that have changed and that the object, which may be NULL, lacks. */
static void append_new_members(tuning_edit *edit, const cJSON *values, const member_layout *layout)
{
    bool any = false;
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        const char *name = tuning_describe(key)->key;
        if (has_changed(edit, key) && cJSON_GetObjectItemCaseSensitive(values, name) == NULL) {
            if (any) {
                append_comma(edit, layout);
            }
            append_break(edit, layout);
            text_append_format(&edit->text, "\"%s\": ", name);
            append_value(edit, key);
            any = true;
        }
    }
    if (any && values != NULL && values->child != NULL) {
        append_comma(edit, layout);
    }
}

/* The file has been read, so the old value is a number, a word, or a string with no quote in it. */
static void replace_member(tuning_edit *edit, const cJSON *member, tuning_key key)
{
    copy_up_to(edit, offset_of(edit, member));
    const char *old = edit->source + edit->copied;
    edit->copied +=
        *old == '"' ? strcspn(old + 1, "\"") + 2 : strspn(old, "0123456789+-.Eaeflnrstu");
    append_value(edit, key);
}

static void edit_values(tuning_edit *edit, const cJSON *values)
{
    const member_layout layout = begin_members(edit, values);
    append_new_members(edit, values, &layout);
    for (const cJSON *member = values->child; member != NULL; member = member->next) {
        tuning_key key = TUNE_COUNT;
        if (tuning_find(member->string, &key) && has_changed(edit, key)) {
            replace_member(edit, member, key);
        }
    }
}

/* Null is the file's "values": null, or NULL if it has no such key. */
static void add_values(tuning_edit *edit, const cJSON *null)
{
    const cJSON *root = edit->document->root;
    const member_layout outer = begin_members(edit, root);
    const member_layout inner = nested_in(edit, outer);
    if (null != NULL) {
        copy_up_to(edit, offset_of(edit, null));
        edit->copied += strlen("null");
    } else {
        append_break(edit, &outer);
        text_append(&edit->text, "\"values\": ");
    }
    text_append(&edit->text, "{");
    append_new_members(edit, NULL, &inner);
    append_break(edit, &outer);
    text_append(&edit->text, "}");
    if (null == NULL && root->child != NULL) {
        append_comma(edit, &outer);
    }
}

static bool are_equal(const cy_tuning *a, const cy_tuning *b)
{
    return memcmp(a->value, b->value, sizeof a->value) == 0;
}

static bool reads_as(const text_buffer *bytes, const cy_tuning *wanted)
{
    cy_tuning read;
    json_document document;
    const bool equal = json_open_bytes(&document, "", bytes->data, bytes->length, NULL) &&
                       tuning_read(&read, &document) && are_equal(&read, wanted);
    json_close(&document);
    return equal;
}

/* Empty if the source is not a tuning. */
static text_buffer edit_text(const text_buffer *source, const cy_tuning *wanted)
{
    cy_tuning was;
    json_document document;
    tuning_edit edit = {&document, source->data, &was, wanted, .copied = 0};
    /* The lengths differ if the reader found more to decode, such as a second byte order mark. */
    if (json_open_bytes(&document, "", source->data, source->length, NULL) &&
        document.source.length == source->length && tuning_read(&was, &document)) {
        const cJSON *values = cJSON_GetObjectItemCaseSensitive(document.root, "values");
        if (cJSON_IsObject(values)) {
            edit_values(&edit, values);
        } else if (!are_equal(&was, wanted)) {
            add_values(&edit, values);
        }
        copy_up_to(&edit, source->length);
    }
    json_close(&document);
    return edit.text;
}

bool tuning_save_over(const cy_tuning *tuning, const char *path, diagnostics *report)
{
    text_buffer source = {0};
    text_buffer bytes = {0};
    text_encoding encoding;
    if (file_read(path, &source, NULL) && encoding_decode(&source, &encoding) == NULL) {
        text_buffer text = edit_text(&source, tuning);
        if (text.data != NULL && !text.failed) {
            bytes = encoding_encode(text.data, encoding);
        }
        text_buffer_free(&text);
    }
    const bool edited = bytes.data != NULL && !bytes.failed && reads_as(&bytes, tuning);
    const bool saved = edited ? file_write(path, bytes.data, bytes.length, report)
                              : tuning_save(tuning, path, report);
    text_buffer_free(&bytes);
    text_buffer_free(&source);
    return saved;
}
