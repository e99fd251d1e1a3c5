#include "scenes/scores/scores_scene.h"

#include "base/memory.h"
#include "render/label.h"
#include "scenes/scores/state.h"
#include "scenes/scores/transfer.h"
#include "ui/frame.h"

constexpr int BOARD_WIDTH = 72;

static void load_board(ScoresScene *scene, GameMode mode, Period period)
{
    const PlatformOps *platform = &scene->context->platform;
    scene->board = (Board){.mode = mode, .period = period, .own_best = -1};
    scene->error = (Error){};
    scene->selected_index = 0;
    if (!platform->load_board(platform->context, &scene->board, &scene->error))
        scene->board.row_count = 0;
    for (int i = 0; i < scene->board.row_count; i++)
        if (scene->board.rows[i].id == scene->initial_record_id)
            scene->selected_index = i;
}

static void *create_scene(SceneContext *context, SceneArguments *arguments)
{
    ScoresScene *scene = memory_allocate_array(1, sizeof *scene);
    *scene = (ScoresScene){.context = context, .initial_record_id = arguments->record.id};
    load_board(scene, arguments->record.mode, (Period)arguments->variant);
    return scene;
}

static void start_replay(ScoresScene *scene, const BoardRow *row)
{
    SceneContext *context = scene->context;
    const PlatformOps *platform = &context->platform;
    SceneArguments arguments = {.is_replay = true};
    text_format(arguments.player_name, sizeof arguments.player_name, "%s",
                board_format_player(row).text);
    const char *mode_name = GAME_MODE_NAMES[scene->board.mode];
    Error error;
    if (row->seed == platform->get_date() && !row->is_own_score && !scene->board.has_played_daily) {
        scene_set_status(context, "Today's replays are locked until you have played today's %s.",
                         mode_name);
    } else if (!platform->load_record(platform->context, row->id, &arguments.record, &error)) {
        scene_set_status(context, "%s", error.message);
    } else if (arguments.record.rules_version != RULES_VERSION) {
        scene_set_status(context, "That was played under rules version %d, and this is version %d.",
                         arguments.record.rules_version, RULES_VERSION);
    } else {
        context->transition = (Transition){TRANSITION_PUSH, mode_name, arguments};
        return;
    }
    record_free(&arguments.record);
}

static void add_bindings(const void *, KeyMap *keymap)
{
    keymap_add_arrows(keymap, "choose a period, and a row", "choose");
    keymap_add_binding(
        keymap, (Binding){{CODE_TAB}, ACTION_SWITCH, 0, "next game", "next game", .rank = 2});
    keymap_add_binding(
        keymap, (Binding){{CODE_ENTER}, ACTION_ACCEPT, 0, "watch the replay", "replay", .rank = 3});
}

static bool handle_command(void *state, const Command *command)
{
    ScoresScene *scene = state;
    const Board *board = &scene->board;
    if (command->action == ACTION_SWITCH) {
        load_board(scene, (GameMode)((board->mode + 1) % GAME_MODE_COUNT), board->period);
    } else if (command->action == ACTION_MOVE) {
        Point vector = DIRECTION_VECTORS[command->value];
        scene->selected_index =
            clamp_int(scene->selected_index + vector.y, 0, board->row_count - 1);
        if (vector.x)
            load_board(scene, board->mode,
                       (Period)((board->period + PERIOD_COUNT + vector.x) % PERIOD_COUNT));
    } else if (command->action == ACTION_ACCEPT && board->row_count > 0) {
        start_replay(scene, &board->rows[scene->selected_index]);
    } else {
        return false;
    }
    return true;
}

static void draw_tabs(Canvas *canvas, Point position, const char *const *names, int count,
                      int selected_index)
{
    for (int i = 0; i < count; i++) {
        if (i == selected_index)
            canvas_fill_rect(canvas,
                             (Rect){position.x, position.y, label_get_width(names[i]) + 2, 1},
                             COLOR_SELECTION);
        position.x =
            label_draw(canvas, position.x, position.y,
                       i == selected_index ? COLOR_STRONG : COLOR_FAINT, " %s ", names[i]) +
            1;
    }
}

static void draw_rows(const ScoresScene *scene, Canvas *canvas, Rect area)
{
    label_draw(canvas, area.x, area.y, COLOR_FAINT, "      SCORE  PLAYER");
    label_draw_right(canvas, area.x + area.width - 1, area.y, COLOR_FAINT, "SEED  DAY (UTC) ");
    for (int i = 0; i < scene->board.row_count; i++) {
        const BoardRow *row = &scene->board.rows[i];
        Color color = row->is_own_score ? COLOR_ACCENT : COLOR_TEXT;
        int y = area.y + 1 + i;
        if (i == scene->selected_index)
            canvas_fill_rect(canvas, (Rect){area.x, y, area.width, 1}, COLOR_SELECTION);
        label_draw(canvas, area.x, y, color, "%3d %7d  %s", i + 1, row->score,
                   board_format_player(row).text);
        label_draw_right(canvas, area.x + area.width - 1, y, color, " %s%u  %s",
                         row->is_daily ? "daily " : "", row->seed, board_format_date(row).text);
    }
}

static void render_scene(void *state, Canvas *canvas)
{
    const ScoresScene *scene = state;
    const Board *board = &scene->board;
    const char *mode_name = GAME_MODE_NAMES[board->mode];
    frame_draw_title(canvas, scene->context, "scores", "");
    Rect box = label_draw_box(canvas, (Size){BOARD_WIDTH, BOARD_MAX_ROWS + 6}, "Scores");
    draw_tabs(canvas, (Point){box.x, box.y + 1}, GAME_MODE_NAMES, GAME_MODE_COUNT, board->mode);
    draw_tabs(canvas, (Point){box.x + box.width - 26, box.y + 1}, PERIOD_NAMES, PERIOD_COUNT,
              board->period);
    draw_rows(scene, canvas, (Rect){box.x, box.y + 3, box.width, BOARD_MAX_ROWS + 1});
    if (scene->error.code != ERROR_NONE)
        label_draw_wrapped(canvas, (Point){box.x + 2, box.y + 6}, box.width - 4, COLOR_WARNING,
                           scene->error.message);
    else if (board->period == PERIOD_DAILY && !game_mode_has_daily(board->mode))
        label_draw_centered(canvas, box, box.y + 8, COLOR_TEXT, "This game has no daily seed.");
    else if (board->row_count == 0)
        label_draw_centered(canvas, box, box.y + 8, COLOR_TEXT,
                            "No scores here yet. Press " KEY("m") " to play.");
    if (board->own_best >= 0)
        label_draw(canvas, box.x + 1, box.y + box.height - 1, COLOR_ACCENT, "Your best %s: %d",
                   mode_name, board->own_best);
    frame_draw_footer(canvas, scene->context, (Footer){.message = ""});
}

const SceneOps SCORES_SCENE = {
    .name = "scores",
    .entries = {{MENU_PLAY, "scores and replays", .variant = PERIOD_ALL_TIME}},
    .create = create_scene,
    .destroy = free,
    .add_bindings = add_bindings,
    .handle_command = handle_command,
    .render = render_scene,
    .transfer_view = scores_transfer_view,
};
