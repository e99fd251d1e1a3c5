/* The header of every C test: cmocka, test registration, assertions and fixtures. */
#ifndef BAYOU_TESTS_TESTING_H
#define BAYOU_TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* cmocka does not declare that a failed assertion never returns. */
#ifdef __clang_analyzer__
#undef assert_true
#undef assert_non_null
#define assert_true(condition) ((condition) ? (void)0 : __builtin_trap())
#define assert_non_null(pointer) assert_true((pointer) != nullptr)
#endif

#include "formats/map_file.h"
#include "planning/planner.h"

/* Defines a test, and registers it before main() runs. `state` is cmocka's fixture pointer. */
#define TEST_WITH_FIXTURE(name, set_up, tear_down)                                                 \
    static void name(void **state);                                                                \
    [[gnu::constructor]] static void register_##name()                                             \
    {                                                                                              \
        testing_register_test(                                                                     \
            (struct CMUnitTest)cmocka_unit_test_setup_teardown(name, set_up, tear_down));          \
    }                                                                                              \
    static void name([[maybe_unused]] void **state)

#define TEST(name) TEST_WITH_FIXTURE(name, nullptr, nullptr)

void testing_register_test(struct CMUnitTest test);

/* Passes if the relative error is at most 1e-6, or if both values are infinite. */
#define assert_close(actual, expected) testing_assert_close(actual, expected, __FILE__, __LINE__)
void testing_assert_close(double actual, double expected, const char *file, int line);

#define assert_contains(text, substring)                                                           \
    testing_assert_contains(text, substring, __FILE__, __LINE__)
void testing_assert_contains(const char *text, const char *substring, const char *file, int line);

#define assert_not_contains(text, substring)                                                       \
    testing_assert_not_contains(text, substring, __FILE__, __LINE__)
void testing_assert_not_contains(const char *text, const char *substring, const char *file,
                                 int line);

#define assert_point(point, column, row) assert_true(point_equals(point, (Point){column, row}))

/* Reads a map from memory. `legend` is the value of --legend, or nullptr. */
[[nodiscard]] bool testing_read_world(World *world, const void *bytes, size_t size,
                                      const char *legend, Error *error);

/* Fails the test unless `text` is a valid map. */
void testing_make_world(World *world, const char *text);

/* A world with its grid and planner. It holds pointers to itself, so it must not be moved. */
typedef struct {
    World world;
    Grid grid;
    Landmarks landmarks;
    Planner planner;
} PlannerFixture;

/* `fixture->world` must already be initialized. fixture_free() also frees it. */
void fixture_init(PlannerFixture *fixture);
void fixture_free(PlannerFixture *fixture);

/* Returns the cost from the world's start to its target. */
double fixture_solve(PlannerFixture *fixture, SearchConfig config);

#endif
