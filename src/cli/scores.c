/* bayou scores: prints the leaderboards. */
#include <unistd.h>

#include "cli/setup.h"
#include "cli/subcommand.h"
#include "formats/json.h"
#include "os/clock.h"

typedef struct {
    bool prints_json;
    const char *state_directory;
} ScoresOptions;

typedef Board BoardTable[GAME_MODE_COUNT][PERIOD_COUNT];

static void print_board(const Board *board)
{
    printf("%s, %s\n", GAME_MODE_NAMES[board->mode], PERIOD_NAMES[board->period]);
    for (int i = 0; i < board->row_count; i++) {
        const BoardRow *row = &board->rows[i];
        printf("  %2d %7d  %s  seed %-10u %s\n", i + 1, row->score, board_format_date(row).text,
               row->seed, board_format_player(row).text);
    }
    if (board->row_count == 0)
        printf("  none yet\n");
    if (board->period == PERIOD_ALL_TIME && board->own_best >= 0)
        printf("  your best: %d\n", board->own_best);
}

static void print_json_rows(const Board *board)
{
    for (int i = 0; i < board->row_count; i++) {
        const BoardRow *row = &board->rows[i];
        printf("%s{\"name\":", i ? "," : "");
        json_write_string(stdout, row->name);
        printf(",\"key\":");
        json_write_string(stdout, row->tag);
        printf(",\"guest\":%s,\"score\":%d,\"seed\":%u,\"daily\":%s,\"day\":\"%s\"}",
               json_format_boolean(row->is_guest), row->score, row->seed,
               json_format_boolean(row->is_daily), board_format_date(row).text);
    }
}

static void print_json(const BoardTable boards)
{
    static const char *const PERIOD_KEYS[PERIOD_COUNT] = {"daily", "today", "all_time"};
    for (GameMode mode = 0; mode < GAME_MODE_COUNT; mode++) {
        printf("%s\"%s\":{", mode ? "," : "{", GAME_MODE_NAMES[mode]);
        for (Period period = 0; period < PERIOD_COUNT; period++) {
            printf("\"%s\":[", PERIOD_KEYS[period]);
            print_json_rows(&boards[mode][period]);
            printf("],");
        }
        int own_best = boards[mode][PERIOD_ALL_TIME].own_best;
        printf("\"own_best\":%s}", own_best < 0 ? "null" : message_format("%d", own_best).text);
    }
    printf("}\n");
}

static bool load_boards(BoardTable boards, const char *state_directory, Error *error)
{
    ScoreStore scores;
    setup_init_local_scores(&scores);
    if (state_directory) {
        text_format(scores.directory, sizeof scores.directory, "%s/scores", state_directory);
        if (access(scores.directory, X_OK) != 0)
            return error_set_from_errno(error, "--state: %s", scores.directory);
    }
    uint32_t today = clock_get_utc_date();
    for (GameMode mode = 0; mode < GAME_MODE_COUNT; mode++) {
        for (Period period = 0; period < PERIOD_COUNT; period++) {
            boards[mode][period] = (Board){.mode = mode, .period = period};
            if (!scores_load_board(&scores, &boards[mode][period], today, error))
                return false;
        }
    }
    return true;
}

static bool run_scores(const Invocation *invocation, Error *error)
{
    const ScoresOptions *options = invocation->options;
    BoardTable boards = {};
    if ((options->prints_json && !json_require_support(error)) ||
        !load_boards(boards, options->state_directory, error))
        return false;
    if (options->prints_json) {
        print_json(boards);
        return true;
    }
    for (GameMode mode = 0; mode < GAME_MODE_COUNT; mode++)
        for (Period period = 0; period < PERIOD_COUNT; period++)
            if (period != PERIOD_DAILY || game_mode_has_daily(mode))
                print_board(&boards[mode][period]);
    return true;
}

static const Option OPTIONS[] = {
    {"json", nullptr, "print one JSON object", option_parse_flag,
     OPTION_FIELD(ScoresOptions, prints_json)},
    {"state", "DIR", "a server's state directory", option_parse_text,
     OPTION_FIELD(ScoresOptions, state_directory)},
    {},
};

static const ScoresOptions DEFAULT_OPTIONS = {};

const Subcommand SCORES_SUBCOMMAND = {
    .name = "scores",
    .usage = "[OPTIONS]",
    .summary = "Print the boards",
    .examples = "  bayou scores\n"
                "  bayou scores --state /var/lib/bayou --json\n",
    .groups = {{.options = OPTIONS}},
    SUBCOMMAND_DEFAULTS(DEFAULT_OPTIONS),
    .run = run_scores,
};
