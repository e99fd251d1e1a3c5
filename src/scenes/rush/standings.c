#include "scenes/rush/standings.h"

#include <string.h>

#include "render/label.h"
#include "render/sprite.h"

constexpr int PODIUM_WIDTH = 42;
constexpr int PODIUM_HEIGHT = 9;
constexpr int MAX_TABLE_ROWS = 8;

Color rush_standings_get_color(const RushScene *scene, int player_index)
{
    static const Color COLORS[] = {THEME_COLOR(0xff9f43, 215), THEME_COLOR(0x6fe3ff, 87),
                                   THEME_COLOR(0xff8ce0, 212), THEME_COLOR(0xb8f06a, 155),
                                   THEME_COLOR(0xffe14a, 227), THEME_COLOR(0xb9a0ff, 147),
                                   THEME_COLOR(0x5ef0c0, 86)};
    return player_index == scene->player_index ? COLOR_STRONG
                                               : COLORS[player_index % ARRAY_LENGTH(COLORS)];
}

Message rush_standings_format_name(const RushScene *scene, int player_index, int max_width)
{
    const char *name = scene->rush.state.players[player_index].name;
    if (player_index == scene->player_index)
        name = scene->match.is_replay ? scene->match.player_name : "you";
    Message text = message_format("%s", name);
    if (label_get_width(text.text) > max_width && strrchr(text.text, ' '))
        *strrchr(text.text, ' ') = '\0'; /* a suffix such as "(guest)" */
    while (label_get_width(text.text) > max_int(max_width, 0))
        text_erase_last_character(text.text);
    return text;
}

typedef struct {
    int player_index, score;
    int rank; /* from 1; equal scores share it */
} Standing;

typedef struct {
    Standing rows[RUSH_MAX_PLAYERS];
    int count;
} Standings;

/* Keeps up to `max_count` rows. The player replaces the last, if not among them. */
static Standings get_standings(const RushScene *scene, int max_count)
{
    int indexes[RUSH_MAX_PLAYERS];
    int player_count = rush_rank_players(&scene->rush.state, indexes);
    Standings standings = {.count = clamp_int(max_count, 0, player_count)};
    Standing row = {.score = -1};
    for (int i = 0; i < player_count && standings.count > 0; i++) {
        int score = rush_get_revealed_score(&scene->rush.state, indexes[i]);
        row = (Standing){indexes[i], score, score == row.score ? row.rank : i + 1};
        if (i < standings.count || indexes[i] == scene->player_index)
            standings.rows[min_int(i, standings.count - 1)] = row;
    }
    return standings;
}

static bool has_revealed_scores(const RushState *state)
{
    return state->round > 0 || state->phase > RUSH_RUNNING;
}

/* Returns the column after the row. `canvas` may be nullptr, to measure. */
static int draw_entries(const RushScene *scene, Canvas *canvas, int y, int max_count,
                        bool shows_ranks)
{
    Standings standings = get_standings(scene, max_count);
    int x = 1;
    for (const Standing *row = standings.rows; row < standings.rows + standings.count; row++) {
        bool has_rank = shows_ranks || row->rank > standings.count;
        Message parts[] = {has_rank ? message_format("%d ", row->rank) : (Message){},
                           rush_standings_format_name(scene, row->player_index, 10),
                           has_revealed_scores(&scene->rush.state)
                               ? message_format(" %d", row->score)
                               : (Message){}};
        Color colors[] = {COLOR_FAINT, rush_standings_get_color(scene, row->player_index),
                          row->player_index == scene->player_index ? COLOR_STRONG : COLOR_FAINT};
        for (int i = 0; i < ARRAY_LENGTH(parts); x += label_get_width(parts[i++].text))
            if (canvas)
                label_draw(canvas, x, y, colors[i], "%s", parts[i].text);
        x += 2 + shows_ranks;
    }
    return x - 2 - shows_ranks;
}

void rush_standings_draw_row(const RushScene *scene, Canvas *canvas, int y)
{
    bool shows_ranks = has_revealed_scores(&scene->rush.state) &&
                       draw_entries(scene, nullptr, y, RUSH_MIN_WALKERS, true) <= canvas->width;
    int count = 1;
    while (count < RUSH_MAX_PLAYERS &&
           draw_entries(scene, nullptr, y, count + 1, shows_ranks) <= canvas->width)
        count++;
    canvas_reset_clip(canvas);
    canvas_fill_rect(canvas, (Rect){0, y, canvas->width, 1}, COLOR_BACKGROUND);
    draw_entries(scene, canvas, y, count, shows_ranks);
}

static void append_rows(const RushScene *scene, Panel *panel)
{
    const RushState *state = &scene->rush.state;
    Standings standings = get_standings(scene, panel->bottom - panel->y);
    for (const Standing *row = standings.rows; row < standings.rows + standings.count; row++) {
        const RushPlayer *player = &state->players[row->player_index];
        Message note =
            state->phase == RUSH_REVIEW
                ? message_format("+%d", player->points)
                : message_format("%s",
                                 player->is_ready && state->phase <= RUSH_PLANNING ? "ready" : "");
        Message name =
            rush_standings_format_name(scene, row->player_index, panel->right - panel->left - 14);
        panel_append_row(panel, rush_standings_get_color(scene, row->player_index),
                         message_format("%2d %s", row->rank, name.text).text, "%s %4d", note.text,
                         row->score);
    }
}

void rush_standings_draw_in_panel(const RushScene *scene, Panel *panel)
{
    if (panel_start_section(panel, 1, "STANDINGS", "SCORE"))
        append_rows(scene, panel);
}

static void draw_podium_steps(const RushScene *scene, Canvas *canvas, Rect area)
{
    static const Color STEP_COLORS[] = {THEME_COLOR(0xf2c94c, 221), THEME_COLOR(0xc0c7d1, 251),
                                        THEME_COLOR(0xc98a4b, 173)};
    static const int STEP_COLUMNS[] = {1, 0, 2};
    Standings standings = get_standings(scene, RUSH_MAX_PLAYERS);
    int width = area.width / 3;
    for (int i = 0; i < min_int(standings.count, 3); i++) {
        const Standing *row = &standings.rows[i];
        int height = 4 - row->rank;
        Rect step = {area.x + STEP_COLUMNS[i] * width, area.y + area.height - height, width,
                     height};
        Color color = rush_standings_get_color(scene, row->player_index);
        Color step_color = STEP_COLORS[row->rank - 1];
        sprite_draw(canvas,
                    (Sprite){.name = row->rank == 1 ? "robot_cheer" : "robot",
                             .position = {step.x + width / 2, 2 * step.y - 2},
                             .scale = 1,
                             .body_color = row->player_index == scene->player_index ? 0 : color});
        canvas_fill_rect(canvas, step, step_color);
        label_draw_centered(canvas, step, step.y, color_get_contrast(step_color), "%d %s",
                            row->rank,
                            rush_standings_format_name(scene, row->player_index, width - 3).text);
    }
}

void rush_standings_draw_podium(const RushScene *scene, Canvas *canvas)
{
    int row_count = get_standings(scene, clamp_int(canvas->height - 5, 1, MAX_TABLE_ROWS)).count;
    bool has_steps =
        canvas->height >= row_count + PODIUM_HEIGHT + 6 && canvas->width >= PODIUM_WIDTH + 4;
    int steps_height = has_steps ? PODIUM_HEIGHT + 1 : 0;
    Rect box =
        label_draw_box(canvas, (Size){PODIUM_WIDTH, steps_height + row_count}, "The rush is over");
    if (has_steps)
        draw_podium_steps(scene, canvas, (Rect){box.x, box.y, box.width, PODIUM_HEIGHT});
    append_rows(scene, &(Panel){canvas, box.x, box.x + box.width, box.y + steps_height,
                                box.y + box.height});
}
