#include "analysis/playtest/search/priority_queue.h"

#include "base/array.h"

static bool comes_before(queue_entry a, queue_entry b)
{
    return ((uint64_t)a.rank << 32 | a.item) < ((uint64_t)b.rank << 32 | b.item);
}

void priority_queue_free(priority_queue *queue)
{
    free(queue->entries);
    *queue = (priority_queue){0};
}

bool priority_queue_push(priority_queue *queue, queue_entry entry)
{
    if (!ARRAY_RESERVE(queue->entries, queue->capacity, queue->count + 1)) {
        return false;
    }
    queue_entry *heap = queue->entries;
    size_t at = queue->count++;
    for (; at > 0 && comes_before(entry, heap[(at - 1) / 2]); at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = entry;
    return true;
}

static void sift_down(priority_queue *queue, size_t at, queue_entry entry)
{
    queue_entry *heap = queue->entries;
    for (size_t child = 2 * at + 1; child < queue->count; child = 2 * at + 1) {
        child += child + 1 < queue->count && comes_before(heap[child + 1], heap[child]);
        if (!comes_before(heap[child], entry)) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = entry;
}

queue_entry priority_queue_pop(priority_queue *queue)
{
    const queue_entry first = queue->entries[0];
    queue->count--;
    sift_down(queue, 0, queue->entries[queue->count]);
    return first;
}

void priority_queue_reorder(priority_queue *queue)
{
    for (size_t at = queue->count / 2; at-- > 0;) {
        sift_down(queue, at, queue->entries[at]);
    }
}
