#include "support/session.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "formats/bundled_maps.h"
#include "map/generator.h"
#include "ui/frame.h"

constexpr size_t FRAME_BUDGET = 140'000;
constexpr int FRAME_INTERVAL_MS = 25;
constexpr int MAX_WAIT_FRAME_COUNT = 100'000;

/* ---- The fake platform ---- */

static const char *get_map_name(void *, int index)
{
    return BUNDLED_MAPS[index].name;
}

static bool load_map(void *, int index, World *world, Error *error)
{
    return map_file_load_bundled(world, BUNDLED_MAPS[index].name, error);
}

static bool file_exists(void *, const char *path)
{
    return strcmp(path, SESSION_EXISTING_PATH) == 0;
}

static bool save_map(void *context, const World *, const char *path, Error *error)
{
    if (strcmp(path, SESSION_UNWRITABLE_PATH) == 0)
        return error_set(error, ERROR_INVALID_INPUT, "No space left on device");
    ((Session *)context)->map_save_count++;
    return true;
}

/* Copies through the text form, as the database does. */
static void copy_record(GameRecord *copy, const GameRecord *original)
{
    record_free(copy);
    *copy = *original;
    copy->inputs = nullptr;
    copy->input_count = copy->input_capacity = 0;
    char *text = record_format_inputs(original);
    assert_true(record_parse_inputs(copy, text, &(Error){}));
    free(text);
}

static bool has_played_daily(const Session *session, GameMode mode)
{
    const GameRecord *stored = &session->stored_record;
    return stored->is_daily && stored->mode == mode && !session->is_record_foreign;
}

static bool save_record(void *context, GameRecord *record, Error *error)
{
    Session *session = context;
    if (session->is_store_broken)
        return error_set(error, ERROR_INVALID_INPUT, "database is locked");
    if (record->id == 0 && record->is_daily && record->mode == GAME_MODE_RACE &&
        has_played_daily(session, record->mode))
        return error_set(error, ERROR_DUPLICATE, "the daily race is already stored");
    session->record_save_count++;
    if (record->id == 0)
        record->id = session->record_save_count;
    session->is_record_foreign = false;
    copy_record(&session->stored_record, record);
    return true;
}

static bool load_record(void *context, int64_t, GameRecord *record, Error *)
{
    copy_record(record, &((Session *)context)->stored_record);
    return true;
}

static bool load_board(void *context, Board *board, Error *)
{
    const Session *session = context;
    const GameRecord *stored = &session->stored_record;
    board->row_count = stored->id != 0 && stored->mode == board->mode;
    board->has_played_daily = has_played_daily(session, board->mode);
    board->rows[0] = (BoardRow){.id = stored->id,
                                .name = "ann",
                                .is_own_score = !session->is_record_foreign,
                                .is_daily = stored->is_daily,
                                .score = stored->score,
                                .seed = stored->seed,
                                .day = SESSION_DATE};
    return true;
}

static uint32_t get_date()
{
    return SESSION_DATE;
}

/* ---- The session ---- */

Session *session_create(const char *map)
{
    Session *session = memory_allocate_array(1, sizeof *session);
    AppOptions options = {
        .platform = {.context = session,
                     .get_map_name = get_map_name,
                     .load_map = load_map,
                     .file_exists = file_exists,
                     .save_map = save_map,
                     .save_record = save_record,
                     .load_record = load_record,
                     .load_board = load_board,
                     .get_date = get_date},
        .config = SEARCH_CONFIG_DEFAULT,
        .seed = 1,
        .screen_size = {80, 24},
        .capabilities = {COLORS_256, true},
        .max_map_size = {MAP_MAX_SIDE, MAP_MAX_SIDE},
    };
    World world;
    world_init(&world);
    if (!map)
        generator_create_world(&world, STYLE_LANDSCAPE, 1,
                               frame_get_default_map_size(options.screen_size));
    else if (strchr(map, '\n'))
        testing_make_world(&world, map);
    else
        assert_true(map_file_load_bundled(&world, map, &(Error){}));
    app_init(&session->app, &options, &world);
    session->context = &session->app.context;
    session->workspace = &session->context->workspace;
    session_draw_frame(session);
    return session;
}

void session_destroy(Session *session)
{
    app_free(&session->app);
    record_free(&session->stored_record);
    canvas_free(&session->canvas);
    free(session->screen_text);
    free(session);
}

void session_draw_frame(Session *session)
{
    app_run_tasks(&session->app, FRAME_BUDGET);
    app_render(&session->app, &session->canvas);
}

void session_resize_screen(Session *session, Size size)
{
    session->context->screen_size = size;
    session_draw_frame(session);
}

void session_press_key(Session *session, Key key)
{
    app_handle_key(&session->app, key);
    session_draw_frame(session);
}

void session_type_keys(Session *session, const char *keys)
{
    for (; *keys; keys++) {
        app_handle_key(&session->app, (Key){.code = (unsigned char)*keys});
        while (app_run_tasks(&session->app, FRAME_BUDGET))
            continue;
        session_draw_frame(session);
    }
}

void session_paste_text(Session *session, const char *text)
{
    for (; *text; text++)
        session_press_key(session, (Key){(unsigned char)*text, .is_pasted = true});
}

void session_click_cell(Session *session, int code, const Viewport *viewport, Point cell)
{
    assert_true(viewport_shows_cell(viewport, cell));
    session_press_key(session, (Key){code, .position = viewport_get_mark_position(viewport, cell)});
}

void session_click_text(Session *session, const char *label)
{
    const char *screen = session_read_screen(session);
    assert_contains(screen, label);
    Point position = {};
    for (const char *end = strstr(screen, label); screen < end; screen++) {
        bool is_continuation_byte = (*screen & 0xc0) == 0x80;
        position = *screen == '\n' ? (Point){0, position.y + 1}
                                   : (Point){position.x + !is_continuation_byte, position.y};
    }
    session_press_key(session, (Key){CODE_CLICK, .position = position});
}

void session_open_scene(Session *session, const char *name, SceneArguments arguments)
{
    scene_stack_replace(&session->app.scenes, session->context, name, arguments);
    session_draw_frame(session);
}

const char *session_get_scene_name(const Session *session)
{
    return scene_stack_get_top(&session->app.scenes)->ops->name;
}

void *session_get_scene_state(const Session *session, const char *name)
{
    assert_scene(session, name);
    return scene_stack_get_top(&session->app.scenes)->state;
}

void session_advance_time(Session *session, int duration_ms)
{
    for (; duration_ms > 0; duration_ms -= FRAME_INTERVAL_MS) {
        app_update(&session->app, min_int(duration_ms, FRAME_INTERVAL_MS));
        app_run_tasks(&session->app, FRAME_BUDGET);
    }
    session_draw_frame(session);
}

static bool is_scene_animating(const Session *session)
{
    const Scene *scene = scene_stack_get_top(&session->app.scenes);
    return scene->ops->get_frame_interval_ms && scene->ops->get_frame_interval_ms(scene->state) > 0;
}

void session_wait_until_idle(Session *session)
{
    for (int frame_count = 0;
         app_run_tasks(&session->app, FRAME_BUDGET) || is_scene_animating(session); frame_count++) {
        assert_in_range(frame_count, 0, MAX_WAIT_FRAME_COUNT);
        app_update(&session->app, 4 * FRAME_INTERVAL_MS);
    }
    session_draw_frame(session);
}

const char *session_read_screen(Session *session)
{
    session_draw_frame(session);
    const Canvas *canvas = &session->canvas;
    int cell_count = canvas->width * canvas->height;
    free(session->screen_text);
    char *end = session->screen_text = memory_allocate_array((size_t)cell_count + 1, MB_LEN_MAX);
    for (int i = 0; i < cell_count; i++) {
        if (canvas->cells[i].character)
            end += wcrtomb(end, canvas->cells[i].character, &(mbstate_t){});
        if ((i + 1) % canvas->width == 0)
            *end++ = '\n';
    }
    return session->screen_text;
}
