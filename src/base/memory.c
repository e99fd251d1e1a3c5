#include "base/memory.h"

#include <stdckdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "base/error.h"

static void *check_allocation(void *array, size_t count, size_t element_size)
{
    if (array)
        return array;
    fprintf(stderr, "bayou: out of memory: cannot allocate %.1f MB\n",
            (double)count * (double)element_size / 1e6);
    exit(EXIT_STATUS_ERROR);
}

void *memory_allocate_array(size_t count, size_t element_size)
{
    return check_allocation(calloc(max_size(count, 1), element_size), count, element_size);
}

void *memory_resize_array(void *array, size_t count, size_t element_size)
{
    size_t byte_count = 0;
    bool overflows = ckd_mul(&byte_count, count, element_size);
    return check_allocation(overflows ? nullptr : realloc(array, max_size(byte_count, 1)), count,
                            element_size);
}

void *memory_reserve_array(void *array, size_t *capacity, size_t count, size_t element_size)
{
    if (count <= *capacity)
        return array;
    *capacity = max_size(count, 2 * *capacity);
    return memory_resize_array(array, *capacity, element_size);
}

void memory_advise_huge_pages([[maybe_unused]] void *array, [[maybe_unused]] size_t byte_count)
{
#ifdef MADV_HUGEPAGE
    constexpr size_t HUGE_PAGE_SIZE = 2 << 20;
    size_t offset = (HUGE_PAGE_SIZE - (uintptr_t)array % HUGE_PAGE_SIZE) % HUGE_PAGE_SIZE;
    if (byte_count >= offset + HUGE_PAGE_SIZE)
        madvise((char *)array + offset, (byte_count - offset) / HUGE_PAGE_SIZE * HUGE_PAGE_SIZE,
                MADV_HUGEPAGE);
#endif
}
