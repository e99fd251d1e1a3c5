/*
 * A zeroed array for random access. A large one is aligned and padded to whole huge pages: a row of
 * a 512x512 table fills an ordinary page, so each vertical step would otherwise miss the TLB.
 */
#ifndef BAYOU_SEARCH_HUGE_ARRAY_H
#define BAYOU_SEARCH_HUGE_ARRAY_H

#include "base/common.h"
#include "base/memory.h"

constexpr size_t CACHE_LINE_SIZE = 64;

/* Returns the array, aligned to at least a cache line. The caller frees `*allocation`. */
[[nodiscard]] static inline void *huge_array_allocate(size_t byte_count, void **allocation)
{
    constexpr size_t HUGE_PAGE_SIZE = 2 << 20;
    size_t alignment = byte_count >= HUGE_PAGE_SIZE / 4 ? HUGE_PAGE_SIZE : CACHE_LINE_SIZE;
    size_t unit_count = (byte_count + alignment - 1) / alignment;
    char *bytes = *allocation = memory_allocate_array(unit_count + 1, alignment);
    bytes += -(uintptr_t)bytes % alignment;
    memory_advise_huge_pages(bytes, unit_count * alignment);
    return bytes;
}

#endif
