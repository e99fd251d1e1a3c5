#include "support/testing.h"

void testing_assert_close(double actual, double expected, const char *file, int line)
{
    if (actual == expected || (isfinite(expected) && fabs(actual - expected) <= 1e-6 * expected))
        return;
    print_error("%.9f is not %.9f\n", actual, expected);
    _fail(file, line);
}

void testing_assert_contains(const char *text, const char *substring, const char *file, int line)
{
    if (strstr(text, substring))
        return;
    print_error("'%s' is not in:\n", substring);
    fprintf(stderr, "%s\n", text);
    _fail(file, line);
}

void testing_assert_not_contains(const char *text, const char *substring, const char *file,
                                 int line)
{
    if (!strstr(text, substring))
        return;
    print_error("'%s' is in:\n", substring);
    fprintf(stderr, "%s\n", text);
    _fail(file, line);
}

bool testing_read_world(World *world, const void *bytes, size_t size, const char *legend,
                        Error *error)
{
    Legend parsed_legend = {};
    if (legend)
        assert_true(legend_parse(&parsed_legend, legend, error));
    Reader reader;
    reader_open_memory(&reader, "test", bytes, size, error);
    map_file_read(world, &reader, &parsed_legend);
    return reader_close(&reader);
}

void testing_make_world(World *world, const char *text)
{
    Error error;
    if (!testing_read_world(world, text, strlen(text), nullptr, &error))
        fail_msg("%s", error.message);
}

void fixture_init(PlannerFixture *fixture)
{
    grid_init(&fixture->grid, &fixture->world.map, &fixture->world.rules);
    landmarks_init(&fixture->landmarks, &fixture->grid);
    planner_init(&fixture->planner, &fixture->grid, &fixture->landmarks);
}

void fixture_free(PlannerFixture *fixture)
{
    planner_free(&fixture->planner);
    landmarks_free(&fixture->landmarks);
    grid_free(&fixture->grid);
    world_free(&fixture->world);
}

double fixture_solve(PlannerFixture *fixture, SearchConfig config)
{
    planner_solve(&fixture->planner, config, fixture->world.start, fixture->world.target);
    return fixture->planner.cost;
}
