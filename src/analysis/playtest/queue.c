#include "analysis/playtest/queue.h"

#include "base/array.h"

static bool comes_before(queue_entry a, queue_entry b)
{
    return ((uint64_t)a.rank << 32 | a.item) < ((uint64_t)b.rank << 32 | b.item);
}

void queue_free(queue *line)
{
    free(line->entries);
    *line = (queue){0};
}

bool queue_push(queue *line, queue_entry entry)
{
    queue_entry *heap =
        array_with_room(line->entries, &line->capacity, line->count + 1, sizeof *heap);
    if (heap == NULL) {
        return false;
    }
    line->entries = heap;
    size_t at = line->count++;
    for (; at > 0 && comes_before(entry, heap[(at - 1) / 2]); at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = entry;
    return true;
}

static void sink(queue *line, size_t at, queue_entry entry)
{
    queue_entry *heap = line->entries;
    for (size_t child = 2 * at + 1; child < line->count; child = 2 * at + 1) {
        child += child + 1 < line->count && comes_before(heap[child + 1], heap[child]);
        if (!comes_before(heap[child], entry)) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = entry;
}

queue_entry queue_pop(queue *line)
{
    const queue_entry first = line->entries[0];
    line->count--;
    sink(line, 0, line->entries[line->count]);
    return first;
}

void queue_reorder(queue *line)
{
    for (size_t at = line->count / 2; at-- > 0;) {
        sink(line, at, line->entries[at]);
    }
}
