/* The map reader: each dialect gives the same map, and each invalid file names its cause. */
#include <stdlib.h>

#include "base/memory.h"
#include "formats/bundled_maps.h"
#include "formats/text_map.h"
#include "support/testing.h"

static void read_world(World *world, const char *text, const char *legend)
{
    Error error;
    if (!testing_read_world(world, text, strlen(text), legend, &error))
        fail_msg("%s\n%s", error.message, text);
}

/* Returns the rows as terrain symbols, with "(cost)" for a numeric tile and S, G for endpoints. */
static Message format_rows(const World *world)
{
    Message rows = {};
    for (Point cell = {}; cell.y < world->map.height; cell.y++) {
        for (cell.x = 0; cell.x < world->map.width; cell.x++) {
            Tile tile = map_get_tile(&world->map, cell);
            if (world->has_start && point_equals(cell, world->start))
                message_append(&rows, "S");
            else if (world->has_target && point_equals(cell, world->target))
                message_append(&rows, "G");
            else if (tile_is_numeric(tile))
                message_append(&rows, "(%g)", world->map.numeric_costs[tile]);
            else
                message_append(&rows, "%c", TERRAINS[tile].symbol);
        }
        message_append(&rows, "/");
    }
    return rows;
}

static void assert_rows(const char *text, const char *legend, const char *expected_rows,
                        int expected_moves)
{
    World world;
    read_world(&world, text, legend);
    if (strcmp(format_rows(&world).text, expected_rows) != 0 || world.rules.moves != expected_moves)
        fail_msg("read as %s with %d moves:\n%s", format_rows(&world).text, world.rules.moves,
                 text);
    world_free(&world);
}

static Error assert_refused(const char *text, const char *legend, const char *expected_message)
{
    World world;
    Error error;
    if (testing_read_world(&world, text, strlen(text), legend, &error))
        fail_msg("accepted as %s:\n%s", format_rows(&world).text, text);
    assert_contains(error.message, expected_message);
    assert_int_equal(error.code, ERROR_INVALID_INPUT);
    return error;
}

TEST(test_each_spelling_of_a_terrain_grid_gives_the_same_map)
{
    static const char *const FILES[] = {
        ".^:\n~.^",
        "\uFEFFBAYOU 1\r\n// a note\r\n\r\n.^:  \r\n\r\n~.^\t\r\n\r\n",
        "  .^:\r  ~.^\r",
        "012\n301\n",
        "0 1 2 \n3 0 1 \n\n",
        "\uFEFF0,1,2\r\n3,0,1\r\n",
        "0;1;2\n3;0;1\n",
        "0\t1\t2\n3\t0\t1",
        "\"0\",\"1\",\"2\"\n\"3\",\"0\",\"1\"\n",
        "a,b,c\n0,1,2\n3,0,1\n",
        "Map 2 (3x2):\n\n0 1 2\n3 0 1\n",
        "3 by 2 world\n012\n301\n",
        "[0, 1, 2]\n[3, 0, 1]\n",
        "[[0, 1, 2], [3, 0, 1]]\n",
        "Terrain: [[0, 1, 2], [3, 0, 1]]\n",
        "[[0 1 2]\n [3 0 1]]\n",
        "[[0 1\n  2]\n [3 0\n  1]]\n",
        "[[0. 1. 2.]\n [3. 0. 1.]]\n",
        "array([[0, 1, 2],\n       [3, 0, 1]], dtype=int8)\n",
        "0.000e+00 1.000e+00 2.000e+00\n3.000e+00 0.000e+00 1.000e+00\n",
        "int[][] map = {\n    {0, 1, 2},\n    {3, 0, 1},\n};\n",
        "[\n  [\n    0,\n    1,\n    2\n  ],\n  [\n    3,\n    0,\n    1\n  ]\n]\n",
        "[0 1 2; 3 0 1]\n",
        "[['0', '1', '2'], ['3', '0', '1']]\n",
        "0 1 2;\n3 0 1;\n",
        "Map1\n012\n301\n",
        "0E+00,1,2\n3.00E+00,0,1\n",
        "size 3 x 2\n0 1 2\n3 0 1\n",
        "Level 1, part 2\n0,1,2\n3,0,1\n",
        "The map: [0, 1, 2]\n[3, 0, 1]\n",
        "m = [\n  [0, 1, 2], // top\n  [3, 0, 1],\n]\n",
        "{\"width\": 3, \"grid\": [[0, 1, 2], [3, 0, 1]]}",
        "((0, 1, 2), (3, 0, 1))",
        "Start at: [0, 1]\n[0, 1, 2]\n[3, 0, 1]\n",
        "Terrain\n=======\n0 1 2\n3 0 1\n",
        "2 3\n0 1 2\n3 0 1\n",
        "3x2\n012\n301\n",
        "2\n3\n0,1,2\n3,0,1\n",
        "\"012\"\n\"301\"\n",
        "0,1,2\n,,\n3,0,1\n,,\n",
        ". ^ :\n~ . ^\n",
        ".,^,:\n~,.,^\n",
    };
    for (int i = 0; i < ARRAY_LENGTH(FILES); i++)
        assert_rows(FILES[i], strchr(FILES[i], '^') ? nullptr : "2=desert", ".^:/~.^/", 8);
    assert_rows("0122\n3301\n", nullptr, ".^::/~~.^/", 8);
}

TEST(test_each_spelling_of_a_maze_gives_the_same_map)
{
    static const char *const FILES[] = {
        "#####\n#S..#\n##.G#\n",
        "#####\n#A  #\n## B#\n",
        "%%%%%\r\n%P  %\r\n%% .%\r\n\r\n",
        "%%%%%\n%P--%\n%%-.%\n",
        "*****  \n*s  *  \n** e*  \n",
        "xxxxx\nxs--x\nxx-fx\n",
        "XXXXX\n\nXS  X\n\nXX TX\n",
        "█████\n█A  █\n██ B█",
        "3 5\n#####\n#S  #\n## G#\n",
        "My maze\n#####\n#S  #\n## G#\n",
        "# # # # #\n# S . . #\n# # . G #\n",
        "  # # # # # \n  # S     # \n  # #   G # \n",
        "#,#,#,#,#\n#,S,,,#\n#,#, ,G,#\n",
        "#\t#\t#\t#\t#\n#\tS\t\t\t#\n#\t#\t\tG\t#\n",
        "#;#;#;#;#\n#;S;.;.;#\n#;#;.;G;#\n",
        "maze = [\n  \"#####\",\n  \"#S  #\",\n  \"## G#\",\n]\n",
        "[['#','#','#','#','#'], ['#','S',' ',' ','#'], ['#','#',' ','G','#']]",
    };
    for (int i = 0; i < ARRAY_LENGTH(FILES); i++)
        assert_rows(FILES[i], nullptr, "#####/#S..#/##.G#/", 4);
}

TEST(test_short_row_ends_in_floor_where_space_is_the_floor)
{
    assert_rows("S\n# #\n     G\n#\n", nullptr, "S...../#.#.../.....G/#...../", 4);
    assert_rows("S#  \n    \n #G \n", nullptr, "S#../..../.#G./", 4);
    assert_rows("   \nS#G\n # \n", nullptr, ".../S#G/.#./", 4);
    assert_rows("S#G\n   \n", nullptr, "S#G/.../", 4);
    assert_rows(" #G\nS\n", nullptr, ".#G/S../", 4);
    assert_refused("S #\n\n  G\n", nullptr, "test:2:1: this blank line may be a row of floor");
}

TEST(test_maze_costs_one_for_either_walker_and_settings_override_its_moves)
{
    World world;
    read_world(&world, "moves 8\nS..\n#.G\n", nullptr);
    world.rules.walker = WALKER_ALLIGATOR;
    assert_close(rules_get_terrain_cost(&world.rules, TERRAIN_OPEN), 1);
    assert_int_equal(world.rules.moves, 8);
    world_free(&world);
    assert_rows("#.\n..\n", nullptr, "#./../", 8);
}

TEST(test_legend_gives_any_token_a_meaning)
{
    assert_rows("0 1\n1 0\n", "1=rock", ".#/#./", 8);
    assert_rows("0. 1.\n1. 0.\n", "1=forest", ".^/^./", 8);
    assert_rows("0 9\n1 0\n", "0=rock, 1=open,9=water", "#~/.#/", 8);
    assert_rows("00\n00\n", "1=rock", "../../", 8);
    assert_rows("0 -1 0\n100 0 0\n", "-1=blocked,100=2.5", ".#./(2.5)../", 8);
    assert_rows("S01\n10G\n", "1=rock", "S.#/#.G/", 8);
    assert_rows("201\n103\n", "1=rock,2=start,3=target", "S.#/#.G/", 8);
    assert_rows("wow\n@o$\n", "w=rock,o=open,@=start,$=target", "#.#/S.G/", 4);
    assert_rows("S #\n# G\n", "space=rock,#=open", "S#./.#G/", 4);
    assert_rows("=,=\n,=,\n", "==rock,comma=open", "#.#/.#./", 4);
    assert_rows("wall mud\nmud wall\n", "wall=rock,mud=5", "#(5)/(5)#/", 4);
    assert_refused("..\n.#\n", "1=rock", "--legend does not apply");
    assert_refused("..\n.#\n", "costs", "the map has no numbers");
    assert_refused("02\n20\n", "speed", "only to a PNG");
}

TEST(test_invalid_legend_is_refused)
{
    static const char *const LEGENDS[] = {"1", "=rock", "1=lava", "1=0", "1=rock,,x", "cost"};
    for (int i = 0; i < ARRAY_LENGTH(LEGENDS); i++)
        assert_false(legend_parse(&(Legend){}, LEGENDS[i], &(Error){}));
}

TEST(test_costs_legend_makes_each_number_its_own_cost)
{
    assert_rows("19\n07\n", "costs", "(1)(9)/#(7)/", 8);
    assert_rows("12,0.5,-1\ninf,250000,1e1\n", "costs", "(12)(0.5)#/#(250000)(10)/", 8);
    assert_rows("[[15, 20],\n [30, 99]]", "costs,99=rock", "(15)(20)/(30)#/", 8);
    assert_rows("S 5 2\n3 4 G\n", "costs", "S(5)(2)/(3)(4)G/", 8);
    assert_rows("inf inf 2\n1.5 2 2\n", "costs", "##(2)/(1.5)(2)(2)/", 8);
    assert_rows("1.5\n2.5\n", "costs", "(1.5)/(2.5)/", 8);
    assert_refused("1 1e12 1\n", "costs", "--legend costs,1000000000000=rock");
    assert_refused("0,1,2,3,4\n7,7,7,7,7\n", "costs", "column numbers");
    assert_refused("1,5;2,5\n1,5;2,5\n", "costs", "decimal point");
    assert_refused("1 nan 1\n1 1 1\n", "costs", "test:1:1: this line may be a title");
}

TEST(test_ambiguous_grid_is_refused_with_a_legend_that_reads_it)
{
    static const char *const CASES[][2] = {
        {"0 1\n1 0\n", "1 may be a wall"},
        {"1 2 0\n0 1 3\n", "the single 2 and 3"},
        {"1 2 2\n3 3 1\n", "--legend costs"},
        {"0 1 2\n3 7 1\n", "test:2:3: '7' has no meaning; the tokens are 0 1 2 3 7;"},
        {"0,2,\n2,0,\n", "test:1:5: a cell is empty"},
        {"0;;2\n2;;0\n", "a cell is empty"},
        {"#S*\n#.G\n", "both '#' and '*' may be the wall"},
        {"%P..%\n%   %\n", "may be the floor"},
        {"S.S\n#.G\n", "more than one cell is marked as the start"},
        {"%P G%\n% . %\n", "more than one cell is marked as the target"},
        {"WWOW\nWSOG\n", "'W' has no meaning"},
        {"...\n.?.\n", "test:2:2: '?' has no meaning"},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Error error = assert_refused(CASES[i][0], nullptr, CASES[i][1]);
        char legend[100];
        assert_int_equal(sscanf(strstr(error.message, "--legend '"), "--legend '%99[^']", legend),
                         1);
        World world;
        read_world(&world, CASES[i][0], legend);
        world_free(&world);
    }
}

TEST(test_moving_ai_map_costs_one_for_either_walker)
{
    const char *text = "Type Octile\r\nHEIGHT 2\r\nwidth\t4\r\nMap\r\n.Gs@\r\noTW.";
    assert_rows(text, nullptr, "...#/##~./", 8);
    assert_rows(text, "t=5,S=start,W=open", "..S#/#(5)../", 8);
    assert_rows(text, "T=water", "...#/#~#./", 8);
    World world;
    testing_make_world(&world, text);
    world.rules.walker = WALKER_ALLIGATOR;
    assert_close(rules_get_terrain_cost(&world.rules, TERRAIN_OPEN), 1);
    assert_close(rules_get_terrain_cost(&world.rules, TERRAIN_WATER), COST_BLOCKED);
    world_free(&world);
}

TEST(test_invalid_file_is_refused_with_its_cause_and_position)
{
    static const char *const CASES[][2] = {
        {"", "test: the file is empty"},
        {"// only a note\n", "no map rows"},
        {"...\n..\n", "test:2:3: this row has 2 cells, but the first row has 3"},
        {"bayou 1\n...\n.x.\n", "test:3:2: 'x' has no meaning"},
        {"..\n.\x1b\n", "test:2:2: '?' has no meaning"},
        {"strat 1,1\n...\n", "test:1:1: 'strat' is neither a setting"},
        {"start 1;1\n...\n", "test:1:1: '1;1' is not a cell"},
        {"start 3,0\n...\n", "start 3,0 is off the map"},
        {"...\nmoves 4\n", "test:2:1: 'moves 4' must come before"},
        {"bayou 2\n...\n", "format '2'"},
        {"cost water 0\n...\n", "not a cost"},
        {"cost water 1,5\n...\n", "not a cost"},
        {"cost lava 2\n...\n", "not a terrain"},
        {"0 1 2\n3 0\n", "test:2:4: this row has 2 cells"},
        {"3 3\n0 1 2\n3 0 1\n", "test:1:1: this line is neither a row nor the size"},
        {"0 12 3\n", "test:1:3: '12' has no meaning"},
        {"0 2.5\n", "'2.5' has no meaning"},
        {"0 1 x\n3 0 1\n", "test:1:5: 'x'"},
        {"NaN,1,2\n3,0,1\n", "test:1:1: this line may be a title, or a row"},
        {"Map\nOk12\n3010\n", "test:2:1: this line may be a title"},
        {"[null, null, 2]\n[3, 0, 1]\n", "test:1:1: this line may be a title"},
        {"0,#DIV/0!,2\n3,0,1\n", "test:1:1: this line may be a title"},
        {"Map: 0 1 2\n3 0 1\n", "test:1:1: this line may be a title"},
        {"0 1 2 top row\n3 0 1\n", "test:1:1: this line may be a title"},
        {"0122 top\n3301\n", "test:1:1: this line may be a title"},
        {"#qw##\n#S G#\n", "test:1:1: this line may be a title"},
        {"The map: [0, 1, 2]\n[3, 0, 1, 0]\n", "this row has 4 cells"},
        {"0,0;1,0;2,0\n3,0;0,0;2,0\n", "test:1:4: this row mixes semicolons"},
        {"0 1 2\nDone\n", "test:2:5: this row has 1 cell,"},
        {"[[0, 1, 2], [3, 0, 1]", "truncated"},
        {"[[0 1 ... 2 3]\n [0 1 ... 2 3]]\n", "omitted cells"},
        {"P2\n2 2\n255\n0 0 0 0\n", "PGM files are not supported"},
        {"\xff\xd8\xff\xe0", "JPEG files are not supported"},
        {"type octile-corner\nheight 1\nwidth 1\nmap\n.\n", "type 'octile-corner'"},
        {"type octile\nheight 3\nwidth 2\nmap\n..\n..\n", "truncated after 2 of its 3 rows"},
        {"type octile\nheight 1\nwidth 2\nmap\n..\n..\n", "test:6:1: more rows"},
        {"type octile\nheight 1\nwidth 2\nmap\n.#\n", "test:5:2: '#' has no meaning"},
        {"type octile\nheight 999999\nwidth 2\nmap\n", "test:2:8: '999999' is not a size"},
        {"type octile\nheight 1\nmap\n..\n", "needs 'height', 'width'"},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++)
        assert_refused(CASES[i][0], nullptr, CASES[i][1]);
}

static char *repeat_text(const char *unit, size_t count)
{
    char *text = memory_allocate_array(count + 1, strlen(unit));
    for (char *end = text; count > 0; count--)
        end = stpcpy(end, unit);
    return text;
}

TEST(test_size_limit_is_exact)
{
    static const char *const UNITS[] = {".", ".\n", "0", "0\n", "0.000000000000000000e+00 ", "█"};
    for (int i = 0; i < ARRAY_LENGTH(UNITS); i++) {
        char *at_limit = repeat_text(UNITS[i], MAP_MAX_SIDE);
        char *past_limit = repeat_text(UNITS[i], MAP_MAX_SIDE + 1);
        World world;
        testing_make_world(&world, at_limit);
        assert_int_equal(world.map.width * world.map.height, MAP_MAX_SIDE);
        assert_refused(past_limit, nullptr, "limit of 8192");
        world_free(&world);
        free(at_limit);
        free(past_limit);
    }
}

TEST(test_saved_map_is_written_again_byte_for_byte)
{
    static const char SAVED[] = "bayou 1\n// café\tau lait \t\n  //\xe9\nstart 1,0\ntarget 2,1\n"
                                "moves 4\ncost forest blocked\ncost water 0.125\n.^:\n~#.\n";
    World world;
    testing_make_world(&world, SAVED);
    assert_string_equal(world.description, "café au lait");
    assert_point(world.target, 2, 1);
    assert_close(rules_get_terrain_cost(&world.rules, TERRAIN_WATER), 0.125);
    char written[sizeof SAVED + 1] = "";
    FILE *file = fmemopen(written, sizeof written, "w");
    text_map_write(&world, file);
    fclose(file);
    assert_string_equal(written, SAVED);
    world_free(&world);
}

TEST(test_each_bundled_map_has_a_route_and_fits_a_small_screen)
{
    int map_count = 0;
    for (const BundledMap *bundled = BUNDLED_MAPS; bundled->name; bundled++) {
        PlannerFixture fixture;
        Error error;
        if (!map_file_load_bundled(&fixture.world, bundled->name, &error)) {
            assert_contains(error.message, "libpng-dev");
            continue;
        }
        world_set_default_endpoints(&fixture.world);
        fixture_init(&fixture);
        assert_true(isfinite(fixture_solve(&fixture, SEARCH_CONFIG_DEFAULT)));
        assert_true(fixture.world.map.width <= 40 && fixture.world.map.height <= 21);
        fixture_free(&fixture);
        map_count++;
    }
    assert_in_range(map_count, 6, 20);
}

TEST(test_sanitized_text_has_no_control_characters)
{
    char text[32];
    text_sanitize(text, sizeof text, "a\x1b[2J\xc2\x9b\xe2\x80\xae\xff\xc3\xa9\n");
    assert_string_equal(text, "a?[2J???\xc3\xa9?");
    text_sanitize(text, 3, "a\xc3\xa9");
    assert_string_equal(text, "a");
}
