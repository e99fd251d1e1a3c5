/* bayou check: grades a path that another program printed. */
#include "cli/file_arguments.h"
#include "cli/setup.h"
#include "cli/subcommand.h"
#include "formats/answer_file.h"
#include "formats/json.h"
#include "grader/path_drawing.h"
#include "grader/rule_hint.h"

typedef struct {
    WorldOptions world;
    bool prints_json;
} CheckOptions;

static void print_json(const Grade *grade, double best_cost, const char *message)
{
    printf("{\"correct\":%s,\"legal\":%s,\"optimal\":%s,\"cost\":%s,\"best\":%s,\"message\":",
           json_format_boolean(grade->is_correct), json_format_boolean(grade->is_legal),
           json_format_boolean(grade->is_optimal), json_format_cost(grade->cost).text,
           json_format_cost(best_cost).text);
    json_write_string(stdout, message);
    printf("}\n");
}

/* Returns the verdict with advice about --yx. */
static Message format_verdict(const Grade *grade, const Answer *answer, bool is_row_first,
                              const RuleOptions *options)
{
    Message message = grade->verdict;
    bool has_pairs = answer->kind == ANSWER_CELLS && answer->path.count > 0;
    if (is_row_first && has_pairs && !grade->is_optimal)
        message_append(&message, answer->has_axis_labels
                                     ? " (The answer's labels decide the order, not --yx.)"
                                     : " (Cells are named x,y here: the reverse of your pairs.)");
    const char *remedy = options->is_row_first ? "leave out --yx" : "the preset puts the row first";
    if (grade->is_legal_if_swapped)
        message_append(&message, " It would be legal with x and y swapped: %s.",
                       is_row_first ? remedy : "if your program prints the row first, add --yx");
    if (grade->is_order_ambiguous)
        message_append(&message, " They were read as %s; labels or --yx decide the order.",
                       is_row_first ? "row, column" : "column, row");
    return message;
}

static bool read_answer(Answer *answer, const char *name, const Grid *grid, Error *error)
{
    Reader reader;
    if (!reader_open(&reader, name, error))
        return false;
    answer_file_read(answer, &reader, grid);
    return reader_close(&reader);
}

static bool report_grade(const GradingQuery *query, const Answer *answer, const MapInfo *info,
                         const CheckOptions *options)
{
    const RuleOptions *rule_options = &options->world.rules;
    PathNotation notation = rule_options_resolve(rule_options, &RULES_DEFAULT).notation;
    Grade grade = grade_answer(query, answer, notation);
    Message verdict = format_verdict(&grade, answer, notation.is_row_first, rule_options);
    Message hint = grade.is_correct ? (Message){} : rule_hint_format(query, answer, notation);
    if (hint.text[0])
        message_append(&verdict, "%c%s", options->prints_json ? ' ' : '\n', hint.text);
    if (options->prints_json) {
        print_json(&grade, query->best_cost, verdict.text);
        return grade.is_correct;
    }
    puts(verdict.text);
    if (!grade.is_optimal) {
        Path path = grade_resolve_path(query, answer, notation);
        putchar('\n');
        path_drawing_write(query, &path, info->kind == MAP_KIND_DIGITS, stdout);
        path_free(&path);
    }
    return grade.is_correct;
}

static bool check_answer(const World *world, const MapInfo *info, const char *name,
                         const CheckOptions *options, Error *error)
{
    Grid grid;
    Answer answer = {};
    grid_init(&grid, &world->map, &world->rules);
    bool is_correct = false;
    if (read_answer(&answer, name, &grid, error)) {
        GradingQuery query = grade_prepare_query(&grid, world->start, world->target);
        is_correct = report_grade(&query, &answer, info, options);
        *error = (Error){.code = is_correct ? ERROR_NONE : ERROR_CHECK_FAILED};
    } else if (options->prints_json) {
        print_json(&(Grade){.cost = INFINITY},
                   grade_prepare_query(&grid, world->start, world->target).best_cost,
                   error->message);
    }
    answer_free(&answer);
    grid_free(&grid);
    return is_correct;
}

static bool run_check(const Invocation *invocation, Error *error)
{
    const CheckOptions *options = invocation->options;
    const char *answer_name = invocation->operands[0];
    if (!answer_name)
        return error_set(error, ERROR_USAGE, "PATHFILE is required; - is standard input");
    const FileArgument files[] = {
        {.label = "--map", .name = options->world.map_name},
        {.label = "PATHFILE", .name = answer_name},
        {"standard output", "-", .is_output = true},
    };
    World world;
    MapInfo info;
    if (!file_arguments_validate(files, ARRAY_LENGTH(files), error) ||
        (options->prints_json && !json_require_support(error)) ||
        !setup_load_query(&world, &info, &options->world, error))
        return false;
    bool is_correct = check_answer(&world, &info, answer_name, options, error);
    world_free(&world);
    return is_correct;
}

static const Option OPTIONS[] = {
    {"json", nullptr, "print one JSON object", option_parse_flag,
     OPTION_FIELD(CheckOptions, prints_json)},
    {},
};

static const CheckOptions DEFAULT_OPTIONS = {};

const Subcommand CHECK_SUBCOMMAND = {
    .name = "check",
    .usage = "(--map FILE | --seed N) --from X,Y --to X,Y [OPTIONS] PATHFILE",
    .summary = "Grade a path that your own program printed",
    .examples = "  bayou check --map map.txt --from 2,15 --to 37,3 path.txt\n"
                "  ./my-astar | bayou check --map map.txt --from 2,15 --to 37,3 --yx -\n",
    .groups = {{MAP_OPTIONS, offsetof(CheckOptions, world)},
               {RULE_OPTIONS, offsetof(CheckOptions, world.rules)},
               {NOTATION_OPTIONS, offsetof(CheckOptions, world.rules)},
               {ENDPOINT_OPTIONS, offsetof(CheckOptions, world)},
               {.options = OPTIONS}},
    SUBCOMMAND_DEFAULTS(DEFAULT_OPTIONS),
    .max_operand_count = 1,
    .run = run_check,
};
