/* The queue's fast paths: push, decrease-key and pop. queue.h describes the design. */
#ifndef BAYOU_SEARCH_QUEUE_INLINE_H
#define BAYOU_SEARCH_QUEUE_INLINE_H

#include "search/queue.h"

/* The slow paths, in queue.c. */
void queue_grow_entries(Queue *queue);
void queue_link_entry_slow(Queue *queue, QueueHandle handle);
void queue_remove_from_heap(Queue *queue, QueueHandle handle);

/* Returns the first occupied bucket after those of bitmap word `word`, wrapping around. */
uint32_t queue_scan_buckets(Queue *queue, uint32_t word);

/* Requires a non-empty heap. Also advances the window to the entry that it returns. */
QueueHandle queue_find_first_entry(Queue *queue);

/*
 * A slot is a bucket number before reduction modulo `bucket_count`. Adding the bias rounds `key` to
 * a multiple of the bucket width, and leaves the multiplier in the low bits of the sum.
 */
ALWAYS_INLINE uint64_t queue_get_slot(const Queue *queue, double key)
{
    return get_double_bits(key + queue->bias);
}

/* Sets the key of an entry, and links it into the ring or the heap. */
ALWAYS_INLINE void queue_link_entry(Queue *queue, QueueHandle handle, double key)
{
    QueueEntry *entry = &queue->entries[handle];
    uint64_t slot = queue_get_slot(queue, key);
    uint32_t bucket = (uint32_t)slot & (queue->bucket_count - 1);
    QueueHandle first = queue->buckets[bucket];

    entry->key = key;
    entry->sequence = queue->next_sequence++;
    if (slot - queue->window_start >= queue->bucket_count || key > queue->entries[first].key) {
        queue_link_entry_slow(queue, handle);
        return;
    }
    entry->bucket = bucket;
    entry->next = first;
    entry->previous = 0;
    queue->entries[first].previous = handle; /* writes to the sentinel if the bucket was empty */
    queue->buckets[bucket] = handle;
    queue->bucket_bitmap[bucket / 64] |= 1ULL << bucket % 64;
    queue->word_bitmap[bucket / 64 / 64] |= 1ULL << bucket / 64 % 64;
}

ALWAYS_INLINE void queue_unlink_entry(Queue *queue, QueueHandle handle)
{
    const QueueEntry *entry = &queue->entries[handle];
    uint32_t bucket = entry->bucket;
    if (bucket == QUEUE_BUCKET_HEAP) {
        queue_remove_from_heap(queue, handle);
        return;
    }
    QueueHandle next = entry->next;
    QueueHandle previous = entry->previous;
    QueueHandle *links[] = {&queue->buckets[bucket], &queue->entries[previous].next};
    *links[previous != 0] = next; /* indexed, because a branch here is unpredictable */
    queue->entries[next].previous = previous;
    queue->bucket_bitmap[bucket / 64] ^= (uint64_t)((next | previous) == 0) << bucket % 64;
}

ALWAYS_INLINE QueueHandle queue_allocate_entry(Queue *queue)
{
    if (!queue->free_list)
        queue_grow_entries(queue);
    QueueHandle handle = queue->free_list;
    queue->free_list = queue->entries[handle].next;
    queue->count++;
    return handle;
}

ALWAYS_INLINE void queue_release_entry(Queue *queue, QueueHandle handle)
{
    queue->entries[handle].bucket = QUEUE_BUCKET_FREE;
    queue->entries[handle].next = queue->free_list;
    queue->free_list = handle;
    queue->count--;
}

/* Returns the occupancy bits of the first 64 buckets of the window. */
ALWAYS_INLINE uint64_t queue_get_window_bits(const Queue *queue)
{
    uint32_t mask = queue->bucket_count - 1;
    uint32_t start = (uint32_t)queue->window_start & mask;
    return queue->bucket_bitmap[start / 64] >> start % 64 |
           queue->bucket_bitmap[((start + 64) & mask) / 64] << 1 << (63 - start % 64);
}

/* Returns the first occupied bucket of the window. The ring must not be empty. */
ALWAYS_INLINE uint32_t queue_find_first_bucket(Queue *queue)
{
    uint32_t mask = queue->bucket_count - 1;
    uint32_t start = (uint32_t)queue->window_start & mask;
    uint64_t bits = queue_get_window_bits(queue);
    return bits ? (start + count_trailing_zeros(bits)) & mask
                : queue_scan_buckets(queue, start / 64);
}

/* For prefetching: returns the state that will probably be popped next, or 0. */
ALWAYS_INLINE uint32_t queue_peek_approximate(const Queue *queue)
{
    uint32_t offset = count_trailing_zeros(queue_get_window_bits(queue) | 1ULL << 63);
    uint32_t bucket = ((uint32_t)queue->window_start + offset) & (queue->bucket_count - 1);
    const QueueEntry *entry = &queue->entries[queue->buckets[bucket]];
    __builtin_prefetch(&queue->entries[entry->next]);
    return entry->state;
}

/* `key` must not be negative. */
ALWAYS_INLINE QueueHandle queue_push(Queue *queue, double key, uint32_t state, uint32_t parent)
{
    QueueHandle handle = queue_allocate_entry(queue);
    queue->entries[handle].state = state;
    queue->entries[handle].parent = parent;
    queue_link_entry(queue, handle, key);
    return handle;
}

/* The entry becomes the newest among equal keys. */
ALWAYS_INLINE void queue_decrease_key(Queue *queue, QueueHandle handle, double key, uint32_t parent)
{
    queue_unlink_entry(queue, handle);
    queue->entries[handle].parent = parent;
    queue_link_entry(queue, handle, key);
}

/* The queue must not be empty. The entry stays readable until the next push. */
ALWAYS_INLINE const QueueEntry *queue_pop(Queue *queue)
{
    QueueHandle handle = 0;
    if (queue->heap_count > 0) {
        handle = queue_find_first_entry(queue);
        queue_unlink_entry(queue, handle);
    } else {
        uint32_t bucket = queue_find_first_bucket(queue);
        queue->window_start += (bucket - (uint32_t)queue->window_start) & (queue->bucket_count - 1);
        handle = queue->buckets[bucket];
        QueueHandle next = queue->entries[handle].next;
        queue->buckets[bucket] = next;
        queue->entries[next].previous = 0;
        queue->bucket_bitmap[bucket / 64] ^= (uint64_t)(next == 0) << bucket % 64;
    }
    queue_release_entry(queue, handle);
    return &queue->entries[handle];
}

#endif
