/*
 * The maps that a program is graded on. Random queries rarely expose a bug, so the catalog's
 * representative variants run on hundreds of tiny random maps, and a greedy set cover keeps the few
 * that tell each bug from a correct search and from every other bug.
 */
#ifndef BAYOU_GRADER_SUITE_H
#define BAYOU_GRADER_SUITE_H

#include "grader/catalog.h"
#include "grader/test_case.h"

constexpr int SUITE_MAX_CASE_COUNT = 32;

typedef struct {
    Assignment assignment;
    uint32_t seed;
    Catalog catalog;
    TestCase *cases[SUITE_MAX_CASE_COUNT]; /* by kind, and then by size */
    int case_count;
} Suite;

/* Fails if the rules block every terrain. There is then nothing to free. */
[[nodiscard]] bool suite_init(Suite *suite, const Assignment *assignment, uint32_t seed,
                              Error *error);
void suite_free(Suite *suite);

#endif
