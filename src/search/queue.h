/*
 * The frontier: a priority queue with decrease-key. Entries are popped in exact order of key, and
 * the newest first among equal keys.
 *
 * Best-first search mostly inserts keys just above the last one popped. Keys within a window above
 * that one go into a ring of narrow buckets, each a sorted list that rarely has two entries, and a
 * bitmap finds the next occupied bucket. That takes constant time. Any other key (below the window,
 * above it, or deep in a long list) goes into a binary heap, so no input costs more than O(log n).
 *
 * Push, pop and decrease-key are in queue_inline.h.
 */
#ifndef BAYOU_SEARCH_QUEUE_H
#define BAYOU_SEARCH_QUEUE_H

#include "base/common.h"

/* Identifies an entry while it is queued. Handle 0 is a sentinel with an infinite key. */
typedef uint32_t QueueHandle;

constexpr uint32_t QUEUE_BUCKET_HEAP = UINT32_MAX - 1;
constexpr uint32_t QUEUE_BUCKET_FREE = UINT32_MAX;

typedef struct {
    double key;
    uint32_t state, parent; /* the payload */
    uint32_t sequence;      /* when the key was set; breaks ties */
    uint32_t bucket;        /* an index, QUEUE_BUCKET_HEAP or QUEUE_BUCKET_FREE */
    QueueHandle next;       /* in the bucket, or in the free list */
    QueueHandle previous;   /* in the bucket; for an entry in the heap, its index there */
} QueueEntry;

typedef struct {
    QueueEntry *entries; /* by handle */
    size_t capacity;     /* of `entries` and `heap` */
    size_t count;
    QueueHandle free_list;
    uint32_t next_sequence;

    QueueHandle *buckets;
    uint64_t *bucket_bitmap; /* a bit for each occupied bucket */
    uint64_t *word_bitmap;   /* a bit for each word of `bucket_bitmap` that may be nonzero */
    uint32_t bucket_count;   /* a power of two */
    double bias;             /* 2^52 times the width of a bucket */
    uint64_t window_start;   /* a slot: see queue_get_slot() */

    QueueHandle *heap;
    size_t heap_count;
} Queue;

/* `expected_count` estimates the largest number of entries, and affects only speed. */
void queue_init(Queue *queue, size_t expected_count);
void queue_free(Queue *queue);

/* Also sizes the window for keys up to `max_key_delta` above the lowest. Affects only speed. */
void queue_clear(Queue *queue, double max_key_delta);

void queue_remove_entry(Queue *queue, QueueHandle handle);

/* Inserts a copy of a removed entry, with its former rank among equal keys. */
QueueHandle queue_restore_entry(Queue *queue, const QueueEntry *entry);

/* Iterates over the entries in no particular order. Iteration starts and ends with handle 0. */
QueueHandle queue_get_next_handle(const Queue *queue, QueueHandle handle);

/* Copies the first `max_count` entries to `head` in priority order, and returns their count. */
int queue_copy_head(const Queue *queue, QueueEntry *head, int max_count);

#endif
