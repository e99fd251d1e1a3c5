/* Allocation that never returns nullptr: on failure it prints an error and exits. */
#ifndef BAYOU_BASE_MEMORY_H
#define BAYOU_BASE_MEMORY_H

#include <stddef.h>

/* Returns a zeroed array. The pages of a large one are committed only when they are written. */
[[nodiscard, gnu::returns_nonnull]] void *memory_allocate_array(size_t count, size_t element_size);

/* `array` may be nullptr. New elements are uninitialized. */
[[nodiscard, gnu::returns_nonnull]] void *memory_resize_array(void *array, size_t count,
                                                              size_t element_size);

/* Grows `*capacity` geometrically to at least `count`, and returns the array. */
[[nodiscard]] void *memory_reserve_array(void *array, size_t *capacity, size_t count,
                                         size_t element_size);

/* Advises the kernel to back a large, randomly accessed array with huge pages. */
void memory_advise_huge_pages(void *array, size_t byte_count);

#endif
