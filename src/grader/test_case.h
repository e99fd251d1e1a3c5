/* One map and query of a suite. Every map is a digit grid that can be read without a legend. */
#ifndef BAYOU_GRADER_TEST_CASE_H
#define BAYOU_GRADER_TEST_CASE_H

#include "base/rng.h"
#include "grader/grade.h"

typedef enum : uint8_t {
    CASE_SMALL,
    CASE_UNREACHABLE,
    CASE_HEURISTIC, /* A* expands far fewer cells here than uniform-cost search */
    CASE_LARGE,     /* the generated landscape of the suite's seed */
} CaseKind;

/* It holds pointers to itself, so it is always allocated. */
typedef struct {
    CaseKind kind;
    Map map;
    Grid grid;
    GradingQuery query;
    size_t ucs_expanded_count; /* CASE_HEURISTIC only: a lower bound, for any tie-break */
} TestCase;

/* Returns a CASE_SMALL or a CASE_UNREACHABLE of random terrain, or nullptr if it was unusable. */
TestCase *test_case_create_random(const Assignment *assignment, Size size, Rng *rng);
TestCase *test_case_create_heuristic(const Assignment *assignment);
TestCase *test_case_create_large(const Assignment *assignment, uint32_t seed);
void test_case_free(TestCase *test_case);

static inline int test_case_count_cells(const TestCase *test_case)
{
    return test_case->map.width * test_case->map.height;
}

/* Returns "small 4x3 from 0,0 to 3,2". */
Message test_case_format_name(const TestCase *test_case);

#endif
