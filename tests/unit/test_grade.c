/* Reading answers and scenarios, and grading answers. */
#include "formats/answer_file.h"
#include "formats/scenario.h"
#include "grader/grade.h"
#include "support/testing.h"

static const char OPEN_MAP[] = "start 0,0\ntarget 3,1\n....\n....\n..#.\n";
static const char SPLIT_MAP[] = "start 0,0\ntarget 3,1\n.#..\n.#..\n";

/* The transpose of a legal path is legal here. Down and then right costs 4; the other way, 25. */
static const char SYMMETRIC_MAP[] = "start 0,0\ntarget 2,2\nmoves 4\n.~~\n.~~\n...\n";

static bool try_grade(Grade *grade, const char *map, const char *text, bool is_row_first,
                      Error *error)
{
    PlannerFixture fixture;
    Reader reader;
    Answer answer;
    testing_make_world(&fixture.world, map);
    fixture_init(&fixture);
    reader_open_memory(&reader, "path", text, strlen(text), error);
    if (answer_file_read(&answer, &reader, &fixture.grid)) {
        GradingQuery query =
            grade_prepare_query(&fixture.grid, fixture.world.start, fixture.world.target);
        *grade = grade_answer(&query, &answer, (PathNotation){.is_row_first = is_row_first});
    }
    answer_free(&answer);
    fixture_free(&fixture);
    return reader_close(&reader);
}

static Grade grade_text(const char *map, const char *text)
{
    Grade grade = {};
    Error error;
    if (!try_grade(&grade, map, text, false, &error))
        fail_msg("%s\n%s", error.message, text);
    return grade;
}

static void assert_correct(const char *map, const char *text)
{
    Grade grade = grade_text(map, text);
    if (!grade.is_correct)
        fail_msg("%s\n%s", grade.verdict.text, text);
}

static void assert_unreadable(const char *text, const char *expected_message)
{
    Grade grade = {};
    Error error;
    if (try_grade(&grade, SPLIT_MAP, text, false, &error))
        fail_msg("%s\n%s", grade.verdict.text, text);
    assert_contains(error.message, expected_message);
}

TEST(test_cheapest_path_is_correct_in_each_notation)
{
    static const char *const ANSWERS[] = {
        "0,0\n1,0\n2,0\n3,1\n",
        "0 0\r\n1 1\r\n2 1\r\n3 1",
        "\uFEFF(0, 0) -> (1, 0) -> (2, 1) -> (3, 1)\n",
        "0,0->1,0->2,1->3,1",
        "0-0 1-0 2-0 3-1",
        "[[0,0],[1,0],[2,0],[3,1]]",
        "Path: [(3, 1), (2, 1), (1, 1), (0, 0)]",
        "x,y\n0,0\n1,0\n2,0\n3,1\n",
        "[java.awt.Point[x=0,y=0], Point(x=1, y=0), Point2D.Double[2.0, 0.0], Cell(3, 1)]",
        "deque([(np.int64(0), np.int64(0)), (1, 0), (np.int64(2), 0), (3, np.int32(1))])",
        "Nodes expanded: 12\nPath: (0,0) → (1,0) → (2,0) → (3,1)\nTotal cost = 3.41\n",
        "[[0. 0.]\n [1. 0.]\n [2. 0.]\n [3. 1.]]",
        "array([[0, 0], [1, 0], [2, 0], [3, 1]], dtype=int32)",
        "0.000000000000000000e+00 0.000000000000000000e+00\n1E+00 0\n0.2e+01 0\n30e-01 1.0e+00\n",
        "{'path': [(0, 0), (1, 0), (2, 0), (3, 1)], 'cost': 3.414}",
        "(1,0) (2,0) (3,1)",
        "(3,1) (2,0) (1,0)",
        "A* path 2 from (0,0) to (3,1), cost 3.4: (0,0) (1,0) (2,0) (3,1)",
        "Shortest route\n(0,0) (1,0) (2,0) (3,1)",
        "Time: 0.25\nPath: (0,0) (1,0) (2,0) (3,1)",
        "(0,0) cost 0\n(1,0) cost 1\n(2,0) cost 1\n(3,1) cost 1.41\n",
        "E, E, SE",
        "right\nright\ndown-right\n",
        "Moves: [Direction.EAST, Direction.SOUTH_EAST, Direction.EAST]",
    };
    for (int i = 0; i < ARRAY_LENGTH(ANSWERS); i++)
        assert_correct(OPEN_MAP, ANSWERS[i]);
}

TEST(test_directions_are_steps_from_the_start)
{
    static const char *const ANSWERS[] = {
        "DDRR",
        "ssee\n",
        "D D R R",
        "D,D,R,R",
        "['South', 'South', 'East', 'East']",
        "Path: D-D-R-R",
        "DDRR cost: 4",
        "down -> down -> right -> right",
    };
    for (int i = 0; i < ARRAY_LENGTH(ANSWERS); i++)
        assert_correct(SYMMETRIC_MAP, ANSWERS[i]);
    assert_correct(SYMMETRIC_MAP, "The path's cost is 4\nDDRR");
    assert_close(grade_text(SYMMETRIC_MAP, "RRDD").cost, 25);
    assert_contains(grade_text(SYMMETRIC_MAP, "UDRR").verdict.text, "step 1, from 0,0 to 0,-1");
    assert_contains(grade_text(SYMMETRIC_MAP, "SE SE").verdict.text, "is diagonal");
    assert_correct("S.\n.G\n", "SE");
}

TEST(test_labels_decide_the_order_of_the_axes)
{
    static const char *const ANSWERS[] = {
        "(row=0, col=1) (row=0, col=2) (row=1, col=2) (row=2, col=2)",
        "P(y=0, x=1) P(x=2, y=0) P(y=1, x=2) P(y=2, x=2)",
        "r: 0, c: 1\nr: 0, c: 2\nr: 1, c: 2\nr: 2, c: 2\n",
        "row,col\n0,0\n0,1\n0,2\n1,2\n2,2\n",
        "\"Y\";\"X\"\r\n0;0\r\n0;1\r\n0;2\r\n1;2\r\n2;2\r\n",
        "Path (row, col): (0,0) (0,1) (0,2) (1,2) (2,2)",
        "step,row,col,g\n0,0,0,0\n1,0,1,1.5\n2,0,2,9\n3,1,2,17\n4,2,2,25\n",
        "x,note,y\n1,\"left, 2\",0\n2,ok,0\n2,ok,1\n2,the end,2\n",
        ",x,y\n0,0,0\n1,1,0\n2,2,0\n3,2,1\n4,2,2\n",
        "[{'row': 0, 'col': 1}, {'row': 0, 'col': 2}, {'row': 1, 'col': 2}, {'row': 2, 'col': 2}]",
#ifdef HAVE_JANSSON
        "[{\"row\":0,\"col\":1,\"g\":1},{\"col\":2,\"row\":0},{\"y\":1,\"x\":2},{\"x\":2,\"y\":2}]",
        "{\"y\":0,\"x\":1}\n{\"y\":0,\"x\":2}\n{\"y\":1,\"x\":2}\n{\"y\":2,\"x\":2}\n",
#endif
    };
    for (int i = 0; i < 2 * ARRAY_LENGTH(ANSWERS); i++) {
        Grade grade = {};
        Error error;
        if (!try_grade(&grade, SYMMETRIC_MAP, ANSWERS[i / 2], i % 2, &error) || grade.cost != 25)
            fail_msg("%s\n%s", grade.is_legal ? grade.verdict.text : error.message, ANSWERS[i / 2]);
        assert_false(grade.is_order_ambiguous);
    }
}

TEST(test_pairs_that_are_legal_in_both_orders_are_reported)
{
    Grade grade = grade_text(SYMMETRIC_MAP, "0,0 0,1 0,2 1,2 2,2");
    assert_true(grade.is_correct && grade.is_order_ambiguous);
    assert_contains(grade.verdict.text, "would then be wrong, at cost 25");
    assert_false(grade_text("S.\n.G\n", "0,0 0,1 1,1").is_order_ambiguous);
    assert_true(grade_text(OPEN_MAP, "0,0 0,1 0,2 1,3").is_legal_if_swapped);
}

TEST(test_stated_cost_must_match_within_its_rounding)
{
    static const char *const MATCHING_COSTS[] = {"3", "3.4", "3.414214", "3.4142137", "0.34e1"};
    static const char *const OTHER_COSTS[] = {"4", "3.0", "3.42", "-3.41", "inf"};
    for (int i = 0; i < ARRAY_LENGTH(MATCHING_COSTS); i++) {
        assert_correct(OPEN_MAP, message_format("1,0 2,0 3,1 cost %s", MATCHING_COSTS[i]).text);
        Grade grade =
            grade_text(OPEN_MAP, message_format("Cost: %s\n1,0 2,0 3,1", OTHER_COSTS[i]).text);
        assert_true(grade.is_optimal && !grade.is_correct);
        assert_contains(grade.verdict.text, "Wrong cost");
    }
}

TEST(test_verdict_names_the_first_illegal_step)
{
    static const char *const CASES[][2] = {
        {"2,0 3,1", "begins at 2,0"},
        {"0,0 1,0 2,0", "ends at 2,0"},
        {"0,0 2,0 3,1", "step 1, from 0,0 to 2,0, jumps"},
        {"0,0 1,0 1,0 2,0 3,1", "step 2, from 1,0 to 1,0, stays"},
        {"0,0 1,-1 2,0 3,1", "step 1, from 0,0 to 1,-1, leaves the map"},
        {"0,0 1,1 2,2 3,1", "step 2, from 1,1 to 2,2, enters a blocked cell"},
        {"0,0 0,1 1,2 2,1 3,1", "step 3, from 1,2 to 2,1, cuts the corner"},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Grade grade = grade_text(OPEN_MAP, CASES[i][0]);
        assert_false(grade.is_legal || grade.is_correct || grade.is_legal_if_swapped);
        assert_contains(grade.verdict.text, CASES[i][1]);
    }
}

TEST(test_suboptimal_verdict_gives_the_excess_and_the_first_losing_step)
{
    Grade grade = grade_text("S.~.\n...G\n", "0,0 1,0 2,0 3,1");
    assert_true(grade.is_legal && !grade.is_optimal);
    assert_contains(grade.verdict.text, "9.899495 more");
    assert_contains(grade.verdict.text, "step 2, from 1,0 to 2,0");
}

TEST(test_small_excess_beside_a_large_cost_is_not_optimal)
{
    const char *map = "start 0,0\ncost open 0.01\ncost water 10000\n~...\n...G\n";
    assert_false(grade_text(map, "0,0 1,0 2,0 3,0 3,1").is_optimal);
}

TEST(test_no_path_claim_is_correct_only_without_a_path)
{
    static const char *const ANSWERS[] = {
        "none\n",
        "No path found.",
        "[]",
        "Path: None\nCost: inf",
        "Solution using BFS is: null",
#ifdef HAVE_JANSSON
        "{\"cost\":null,\"path\":[]}",
        "{\"path\":null,\"error\":null}",
        "{\"found\":false}",
#endif
    };
    for (int i = 0; i < ARRAY_LENGTH(ANSWERS); i++) {
        assert_correct(SPLIT_MAP, ANSWERS[i]);
        assert_false(grade_text(OPEN_MAP, ANSWERS[i]).is_correct);
    }
    assert_correct("start 0,0\ntarget 0,0\n..\n", "[]");
}

TEST(test_unclear_answer_is_refused)
{
    static const char *const CASES[][2] = {
        {"0,0\n1\n2,0\n", "path:2:2: a cell needs two numbers"},
        {"0,0 1,0\ntime 1\n", "path:2:1: unexpected 'time'"},
        {"Visited: 0,0 0,1\nPath: 0,0\n", "path:2:1: unexpected 'Path'"},
        {"(x=0, x=1)", "one axis twice"},
        {"Going down\nRRDD", "path:1:1: a word on this line may be a direction"},
        {"0,0 RR", "both cells and directions"},
        {"[[0,0],[1,0]", "truncated"},
        {"0,0 1.5,0", "1.5 is not a column or a row"},
        {"0,0 99999999999,0", "not a column or a row"},
        {"none 0,0", "both a path and 'none'"},
        {" \n", "no cells"},
        {"Segfault(no)", "no cells"},
        {"Error: no such file", "no cells"},
        {"Exception: null", "no cells"},
        {"command not found", "no cells"},
        {"Not found", "no cells"},
        {"IndexError []", "no cells"},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++)
        assert_unreadable(CASES[i][0], CASES[i][1]);
}

#ifdef HAVE_JANSSON

TEST(test_json_answer_is_its_top_level_path)
{
    assert_correct(OPEN_MAP, "{\"debug\":{\"path\":[]},\"path\":[[0,0],[1,0],[2,0],[3,1]]}");
    assert_correct(OPEN_MAP,
                   "{\"note\":\"\\\"path\\\":[]\",\"path\":[0,0,1,0,2,0,3,1],\"cost\":3}");
    assert_correct(SYMMETRIC_MAP, "{\"path\":\"DDRR\"}");
    assert_correct(SYMMETRIC_MAP, "{\"path\":[\"down\",\"down\",\"right\",\"right\"]}");
    assert_contains(
        grade_text(OPEN_MAP, "{\"cost\":3.0,\"path\":[[1,0],[2,0],[3,1]]}").verdict.text,
        "Wrong cost");

    static char text[200000] = "{\"visited\":[";
    char *end = text + strlen(text);
    for (int i = 0; i < 30000; i++)
        end = stpcpy(end, "[1,1],");
    stpcpy(end - 1, "],\"path\":[[0,0],[1,0],[2,0],[3,1]]}");
    assert_correct(OPEN_MAP, text);
}

TEST(test_invalid_json_answer_is_refused)
{
    assert_unreadable("{\"error\":\"crash\",\"path\":{}}", "must be an array");
    assert_unreadable("{\"error\":\"crash\",\"path\":[]}", "reports an error");
    assert_unreadable("{\"debug\":{\"path\":[]}}", "has no \"path\"");
    assert_unreadable("{\"found\":true,\n\"path\"", "path:2:6: invalid JSON");
    assert_unreadable("{\"path\":[[0,0]],\"path\":[]}", "duplicate");
    assert_unreadable("{\"path\":[[0,0],[1,0,2]]}", "element 1 of the path: expected a cell");
    assert_unreadable("{\"found\":false,\"path\":[[0,0]]}", "\"found\" is false");
}

#else

TEST(test_json_answer_names_the_missing_package)
{
    assert_unreadable("{\"path\":[]}", "libjansson-dev");
}

#endif

static bool read_scenario(Scenario *scenario, const char *text, Error *error)
{
    World world;
    Reader reader;
    testing_make_world(&world, OPEN_MAP);
    reader_open_memory(&reader, "scen", text, strlen(text), error);
    scenario_read(scenario, &reader, &world.map);
    world_free(&world);
    return reader_close(&reader);
}

TEST(test_published_cost_is_compared_within_its_rounding)
{
    Scenario scenario;
    assert_true(read_scenario(&scenario,
                              "Version 1.0\r\n0\tmy map.map\t4\t3\t0\t0\t3\t1\t3.41\r\n\r\n"
                              "0 a/b.map 4 3 0 0 3 1 3.41421\n0 m 4 3 0 0 3 0 3\n0 m 4 3 0 0 2 2 0",
                              &(Error){}));
    const Query *queries = scenario.queries;
    assert_int_equal(scenario.count, 4);
    assert_point(queries[0].target, 3, 1);
    assert_true(query_matches_cost(&queries[0], 3.4142136) &&
                !query_matches_cost(&queries[0], 3.416));
    assert_true(query_matches_cost(&queries[1], 3.4142136) &&
                !query_matches_cost(&queries[1], 3.4143));
    assert_true(query_matches_cost(&queries[2], 3) && !query_matches_cost(&queries[2], 3.01));
    assert_true(query_matches_cost(&queries[3], INFINITY) &&
                !query_matches_cost(&queries[2], INFINITY));
    scenario_free(&scenario);
}

TEST(test_scenario_needs_no_version_line)
{
    Scenario scenario;
    assert_true(read_scenario(&scenario, "0 m 4 3 0 0 3 0 3\n", &(Error){}));
    assert_int_equal(scenario.count, 1);
    scenario_free(&scenario);
}

TEST(test_invalid_scenario_is_refused)
{
    static const char *const CASES[][2] = {
        {"version 1\n0 m 4 3 0 0 3 1\n", "scen:2:1: a row needs 9 fields"},
        {"version 1\n0 m 5 3 0 0 3 1 3\n", "scen:2:5: this row is for a 5x3 map"},
        {"version 1\n0 m 4 3 0 0 4 1 3\n", "scen:2:13: 4,1 is off the map"},
        {"version 1\n0 m 4 3 0 0 3 1 3,41\n", "scen:2:17: '3,41' is not a length"},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Scenario scenario;
        Error error;
        assert_false(read_scenario(&scenario, CASES[i][0], &error));
        assert_contains(error.message, CASES[i][1]);
        scenario_free(&scenario);
    }
}
