#include "search/queue_inline.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

constexpr uint32_t MIN_BUCKET_COUNT = 64 * 64; /* one word of `word_bitmap` */
constexpr uint32_t MAX_BUCKET_COUNT = 1 << 17;
constexpr size_t BUCKETS_PER_ENTRY = 16;
constexpr int MAX_BUCKET_SCAN_LENGTH = 8; /* an entry that belongs deeper goes into the heap */
constexpr size_t INITIAL_CAPACITY = 256;

static bool has_higher_priority(const QueueEntry *a, const QueueEntry *b)
{
    return a->key < b->key || (a->key == b->key && a->sequence > b->sequence);
}

/* ---- The heap ---- */

static const QueueEntry *get_heap_entry(const Queue *queue, size_t index)
{
    return &queue->entries[queue->heap[index]];
}

static void set_heap_entry(Queue *queue, size_t index, QueueHandle handle)
{
    queue->heap[index] = handle;
    queue->entries[handle].previous = (uint32_t)index;
}

/* Sifts the vacancy at `index` up or down until `handle` fits there, and stores `handle`. */
static void sift_heap_entry(Queue *queue, size_t index, QueueHandle handle)
{
    const QueueEntry *entry = &queue->entries[handle];
    while (index > 0 && has_higher_priority(entry, get_heap_entry(queue, (index - 1) / 2))) {
        set_heap_entry(queue, index, queue->heap[(index - 1) / 2]);
        index = (index - 1) / 2;
    }
    for (size_t child = 2 * index + 1; child < queue->heap_count; child = 2 * index + 1) {
        if (child + 1 < queue->heap_count)
            child +=
                has_higher_priority(get_heap_entry(queue, child + 1), get_heap_entry(queue, child));
        if (!has_higher_priority(get_heap_entry(queue, child), entry))
            break;
        set_heap_entry(queue, index, queue->heap[child]);
        index = child;
    }
    set_heap_entry(queue, index, handle);
}

static void insert_into_heap(Queue *queue, QueueHandle handle)
{
    queue->entries[handle].bucket = QUEUE_BUCKET_HEAP;
    sift_heap_entry(queue, queue->heap_count++, handle);
}

void queue_remove_from_heap(Queue *queue, QueueHandle handle)
{
    QueueHandle last = queue->heap[--queue->heap_count];
    if (last != handle)
        sift_heap_entry(queue, queue->entries[handle].previous, last);
}

/* ---- The ring ---- */

void queue_link_entry_slow(Queue *queue, QueueHandle handle)
{
    QueueEntry *entries = queue->entries;
    QueueEntry *entry = &entries[handle];
    uint64_t slot = queue_get_slot(queue, entry->key);
    if (slot - queue->window_start < queue->bucket_count) {
        /* The first key of the bucket is lower, or the fast path would have linked the entry. */
        entry->bucket = (uint32_t)slot & (queue->bucket_count - 1);
        QueueHandle previous = queue->buckets[entry->bucket];
        for (int length = 0; length < MAX_BUCKET_SCAN_LENGTH; length++) {
            QueueHandle next = entries[previous].next;
            if (entry->key <= entries[next].key) {
                entry->previous = previous;
                entry->next = next;
                entries[previous].next = entries[next].previous = handle;
                return;
            }
            previous = next;
        }
    }
    insert_into_heap(queue, handle);
}

uint32_t queue_scan_buckets(Queue *queue, uint32_t word)
{
    const uint32_t word_count = queue->bucket_count / 64;
    for (;;) {
        if (!queue->bucket_bitmap[word])
            queue->word_bitmap[word / 64] &= ~(1ULL << word % 64);
        word = (word + 1) & (word_count - 1);
        uint64_t words = queue->word_bitmap[word / 64] >> word % 64;
        word = words ? word + count_trailing_zeros(words) : word | 63;
        if (queue->bucket_bitmap[word])
            return word * 64 + count_trailing_zeros(queue->bucket_bitmap[word]);
    }
}

/* ---- The whole queue ---- */

QueueHandle queue_find_first_entry(Queue *queue)
{
    QueueHandle first = queue->heap[0];
    bool is_ring_empty = queue->count == queue->heap_count;
    if (!is_ring_empty) {
        QueueHandle ring_first = queue->buckets[queue_find_first_bucket(queue)];
        if (has_higher_priority(&queue->entries[ring_first], &queue->entries[first]))
            first = ring_first;
    }
    uint64_t slot = queue_get_slot(queue, queue->entries[first].key);
    if (is_ring_empty || slot > queue->window_start)
        queue->window_start = slot;
    return first;
}

void queue_grow_entries(Queue *queue)
{
    size_t first_new = queue->capacity ? queue->capacity : 1;
    queue->capacity = queue->capacity ? 2 * queue->capacity : INITIAL_CAPACITY;
    queue->entries = memory_resize_array(queue->entries, queue->capacity, sizeof *queue->entries);
    queue->heap = memory_resize_array(queue->heap, queue->capacity, sizeof *queue->heap);
    queue->entries[0] = (QueueEntry){.key = INFINITY, .bucket = QUEUE_BUCKET_FREE};
    for (size_t handle = queue->capacity - 1; handle >= first_new; handle--) {
        queue->entries[handle] =
            (QueueEntry){.bucket = QUEUE_BUCKET_FREE, .next = queue->free_list};
        queue->free_list = (QueueHandle)handle;
    }
}

void queue_init(Queue *queue, size_t expected_count)
{
    uint32_t count = MIN_BUCKET_COUNT;
    while (count < MAX_BUCKET_COUNT && count < expected_count * BUCKETS_PER_ENTRY)
        count *= 2;
    *queue = (Queue){
        .buckets = memory_allocate_array(count, sizeof *queue->buckets),
        .bucket_bitmap = memory_allocate_array(count / 64, sizeof *queue->bucket_bitmap),
        .word_bitmap = memory_allocate_array(count / 64 / 64, sizeof *queue->word_bitmap),
        .bucket_count = count,
    };
    queue_grow_entries(queue);
}

void queue_free(Queue *queue)
{
    free(queue->entries);
    free(queue->buckets);
    free(queue->bucket_bitmap);
    free(queue->word_bitmap);
    free(queue->heap);
    *queue = (Queue){};
}

void queue_clear(Queue *queue, double max_key_delta)
{
    while (queue->heap_count > 0)
        queue_release_entry(queue, queue->heap[--queue->heap_count]);
    while (queue->count > 0)
        queue_pop(queue);
    queue->bias = ldexp(1, ilogb(max_key_delta / queue->bucket_count) + 1 + 52);
    queue->window_start = queue_get_slot(queue, 0);
    queue->next_sequence = 0;
}

void queue_remove_entry(Queue *queue, QueueHandle handle)
{
    queue_unlink_entry(queue, handle);
    queue_release_entry(queue, handle);
}

QueueHandle queue_restore_entry(Queue *queue, const QueueEntry *entry)
{
    QueueHandle handle = queue_allocate_entry(queue);
    queue->entries[handle] = *entry;
    insert_into_heap(queue, handle); /* a bucket assumes that each insertion is the newest */
    return handle;
}

QueueHandle queue_get_next_handle(const Queue *queue, QueueHandle handle)
{
    while (++handle < queue->capacity)
        if (queue->entries[handle].bucket != QUEUE_BUCKET_FREE)
            return handle;
    return 0;
}

int queue_copy_head(const Queue *queue, QueueEntry *head, int max_count)
{
    int count = 0;
    for (QueueHandle handle = queue_get_next_handle(queue, 0); handle;
         handle = queue_get_next_handle(queue, handle)) {
        const QueueEntry *entry = &queue->entries[handle];
        int index = count;
        for (; index > 0 && has_higher_priority(entry, &head[index - 1]); index--)
            if (index < max_count)
                head[index] = head[index - 1];
        if (index < max_count)
            head[index] = *entry;
        count = min_int(count + 1, max_count);
    }
    return count;
}
