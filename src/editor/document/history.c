#include "editor/document/history.h"

#include <string.h>

#include "base/array.h"

static size_t size_of_step(const history_step *step)
{
    return sizeof *step + step->old_length + step->new_length;
}

/* Its spans are NULL without memory. */
static history_step step_between(const text_buffer *before, const text_buffer *after)
{
    const size_t shorter = before->length < after->length ? before->length : after->length;
    size_t head = 0;
    while (head < shorter && before->data[head] == after->data[head]) {
        head++;
    }
    size_t tail = 0;
    while (head + tail < shorter &&
           before->data[before->length - 1 - tail] == after->data[after->length - 1 - tail]) {
        tail++;
    }
    history_step step = {.offset = head,
                         .old_length = before->length - head - tail,
                         .new_length = after->length - head - tail};
    step.spans = malloc(step.old_length + step.new_length + 1);
    if (step.spans != NULL) {
        memcpy(step.spans, before->data + head, step.old_length);
        memcpy(step.spans + step.old_length, after->data + head, step.new_length);
    }
    return step;
}

static void free_step(history *h, size_t index)
{
    h->bytes -= size_of_step(&h->steps[index]);
    free(h->steps[index].spans);
}

static void keep_within_limit(history *h)
{
    size_t dropped = 0;
    while (h->bytes > HISTORY_MAX_BYTES && dropped + 1 < h->count) {
        free_step(h, dropped++);
    }
    if (dropped > 0) {
        h->count -= dropped;
        h->done -= dropped;
        memmove(h->steps, h->steps + dropped, h->count * sizeof *h->steps);
    }
}

bool history_add(history *h, const text_buffer *before, const text_buffer *after)
{
    const history_step step = step_between(before, after);
    if (step.spans == NULL || !ARRAY_RESERVE(h->steps, h->capacity, h->done + 1)) {
        free(step.spans);
        return false;
    }
    while (h->count > h->done) {
        free_step(h, --h->count);
    }
    h->steps[h->count++] = step;
    h->done = h->count;
    h->bytes += size_of_step(&step);
    keep_within_limit(h);
    return true;
}

bool history_can_move(const history *h, history_direction direction)
{
    return direction == HISTORY_UNDO ? h->done > 0 : h->done < h->count;
}

text_buffer history_peek(const history *h, history_direction direction, const text_buffer *text)
{
    const bool is_undo = direction == HISTORY_UNDO;
    const history_step *step = &h->steps[is_undo ? h->done - 1 : h->done];
    const size_t end = step->offset + (is_undo ? step->new_length : step->old_length);
    text_buffer result = {0};
    text_append_bytes(&result, text->data, step->offset);
    text_append_bytes(&result, is_undo ? step->spans : step->spans + step->old_length,
                      is_undo ? step->old_length : step->new_length);
    text_append_bytes(&result, text->data + end, text->length - end);
    return result;
}

void history_move(history *h, history_direction direction)
{
    h->done = direction == HISTORY_UNDO ? h->done - 1 : h->done + 1;
}

void history_free(history *h)
{
    for (size_t i = 0; i < h->count; i++) {
        free_step(h, i);
    }
    free(h->steps);
    *h = (history){0};
}
