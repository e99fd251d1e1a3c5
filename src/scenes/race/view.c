#include "scenes/race/view.h"

#include "render/label.h"
#include "render/terrain_layer.h"
#include "ui/frame.h"

constexpr double MIN_MARKED_LOSS = 0.5;
constexpr LineStyle LINE_LOSS = {THEME_COLOR(0xffe14a, 226), L'!', 0, false};

typedef struct {
    int index;
    double loss;
} SegmentLoss;

static SegmentLoss find_worst_segment(const RaceScene *scene)
{
    const Route *route = &scene->race.players[0].route;
    SegmentLoss worst = {};
    Point start = scene->race.world.start;
    const double *step_loss = scene->step_losses;
    for (int i = 0; i < route->segment_count; start = route->waypoints[i++]) {
        double loss = 0;
        for (int step = point_count_steps(start, route->waypoints[i], 8); step > 0; step--)
            loss += *++step_loss;
        if (loss > worst.loss)
            worst = (SegmentLoss){i, loss};
    }
    return worst;
}

static void draw_review_marks(const RaceScene *scene, const Viewport *viewport)
{
    const RacePlayer *player = &scene->race.players[0];
    const Path *path = &player->walker.path;
    for (size_t i = 1; i < path->count; i++)
        if (scene->step_losses[i] >= MIN_MARKED_LOSS)
            marks_draw_line(viewport, path->cells[i - 1], path->cells[i], LINE_LOSS);

    Point start = scene->race.world.start;
    for (int i = 0; i < player->route.segment_count; start = player->route.waypoints[i++]) {
        Point end = player->route.waypoints[i];
        Point middle = viewport_get_mark_position(
            viewport, point_interpolate(start, end, 8, point_count_steps(start, end, 8) / 2));
        label_draw_tag(viewport->canvas, (Point){middle.x, middle.y + 1}, COLOR_STRONG,
                       message_format("%d", i + 1).text);
    }
}

static Actor get_player_actor(const Race *race)
{
    return actor_from_walker(&race->players[0].walker, &race->grid);
}

static void draw_map(const RaceScene *scene, const Viewport *viewport)
{
    const Race *race = &scene->race;
    const Walker *walker = &race->players[0].walker;
    terrain_layer_draw(viewport, nullptr, nullptr);
    if (race->phase == RACE_PLANNING) {
        route_editor_draw_route(&scene->editor, viewport);
        actor_draw(viewport, get_player_actor(race));
        actor_draw_gem(viewport, race->world.target);
        if (!scene->match.is_replay)
            route_editor_draw_cursor(&scene->editor, viewport);
        return;
    }
    marks_draw_path(viewport, &race->opponent.path, LINE_OTHER_PATH);
    marks_draw_walked_path(viewport, &walker->path,
                           race->phase == RACE_RUNNING ? walker->path_index : 0);
    if (race->phase != RACE_RUNNING && walker->path.count > 0)
        draw_review_marks(scene, viewport);
    actor_draw_gem(viewport, race->world.target);
    if (race->phase == RACE_RUNNING) {
        Actor opponent = actor_from_walker(&race->opponent, &race->grid);
        opponent.color = COLOR_OTHER_PATH;
        label_draw_tag(viewport->canvas, actor_draw(viewport, opponent), COLOR_OTHER_PATH, "A*");
    }
    actor_draw(viewport, get_player_actor(race));
}

static Message format_review(const RaceScene *scene)
{
    const RoundScore *score = &scene->race.players[0].scores[scene->race.round];
    Message text = message_format("You %.2f, A* %.2f: %d points. ", score->cost, score->best_cost,
                                  score->points);
    SegmentLoss worst = find_worst_segment(scene);
    if (score->points == RACE_MAX_POINTS)
        message_append(&text, "A perfect route!");
    else
        message_append(&text, "Leg %d lost the most time, %.2f.", worst.index + 1, worst.loss);
    return text;
}

static Message format_message(const RaceScene *scene)
{
    const Race *race = &scene->race;
    if (race->phase == RACE_OVER)
        return match_format_outcome(&scene->match);
    if (scene->match.is_paused)
        return message_format("Paused. Press " KEY("Space") " to go on.");
    if (race->phase == RACE_REVIEW)
        return format_review(scene);
    if (race->phase == RACE_RUNNING)
        return message_format("They're off! " KEY("Enter") " skips the run.");
    if (scene->match.is_replay)
        return message_format("%s lays a route.", scene->match.player_name);
    if (scene->editor.route.segment_count == 0 && race->round == 0)
        return message_format("Reach the gem as cheaply as A* does: " KEY(
            "Enter") " lays a straight leg to the cursor.");
    if (scene->editor.route.segment_count == 0 && race->world.rules.walker == WALKER_ALLIGATOR)
        return message_format("The last round is the alligator's, and it loves water.");
    return route_editor_format_prompt(&scene->editor);
}

static void append_rounds_section(Panel *panel, const Race *race)
{
    if (!panel_start_section(panel, RACE_ROUND_COUNT, "ROUND", "POINTS"))
        return;
    for (int round = 0; round < RACE_ROUND_COUNT; round++) {
        bool is_revealed =
            round < race->round || (round == race->round && race->phase >= RACE_REVIEW);
        panel_append_row(panel, round == race->round ? COLOR_STRONG : COLOR_TEXT,
                         message_format("%d", round + 1).text, is_revealed ? "%d" : "–",
                         race->players[0].scores[round].points);
    }
}

static void draw_summary(Canvas *canvas, const Race *race)
{
    Rect box = label_draw_box(canvas, (Size){34, RACE_ROUND_COUNT + 3}, "The race is run");
    label_draw(canvas, box.x, box.y, COLOR_FAINT, "round       you        A*   points");
    for (int round = 0; round < RACE_ROUND_COUNT; round++) {
        const RoundScore *score = &race->players[0].scores[round];
        label_draw(canvas, box.x, box.y + 1 + round, COLOR_TEXT,
                   score->cost > 0 ? "%5d %9.2f %9.2f %8d" : "%5d   not run", round + 1,
                   score->cost, score->best_cost, score->points);
    }
    label_draw_right(canvas, box.x + box.width, box.y + box.height - 1, COLOR_STRONG, "%d of %d",
                     race_get_score(race, 0), RACE_ROUND_COUNT * RACE_MAX_POINTS);
}

void race_view_render(void *state, Canvas *canvas)
{
    RaceScene *scene = state;
    const Race *race = &scene->race;
    const SceneContext *context = scene->match.context;
    int unrevealed_points =
        race->phase == RACE_RUNNING ? race->players[0].scores[race->round].points : 0;
    Message figures = message_format("round %d of %d · cost %.2f · score %d", race->round + 1,
                                     RACE_ROUND_COUNT, route_editor_compute_cost(&scene->editor),
                                     race_get_score(race, 0) - unrevealed_points);
    frame_draw_title(canvas, context, match_format_subject(&scene->match).text, figures.text);

    FrameLayout layout = frame_compute_layout(canvas, &race->world.map, 0, 1);
    const Viewport *viewport =
        map_pane_update_viewport(&scene->editor.pane, context, canvas, layout.map);
    draw_map(scene, viewport);

    MapLegend legend = map_legend_create(&race->grid, nullptr);
    map_legend_add_line(&legend, LINE_PATH, "you");
    if (race->phase != RACE_PLANNING)
        map_legend_add_line(&legend, LINE_OTHER_PATH, "A*");
    if (race->phase >= RACE_REVIEW)
        map_legend_add_line(&legend, LINE_LOSS, "time lost");
    Panel panel = panel_create(canvas, layout.panel);
    bool is_legend_in_panel = map_legend_draw_in_panel(&legend, &panel);
    panel_append_portrait(&panel, RACE_ROUND_COUNT + 2, get_player_actor(race), viewport);
    append_rounds_section(&panel, race);

    Message message = format_message(scene);
    frame_draw_footer(canvas, context,
                      (Footer){message.text, nullptr, is_legend_in_panel ? nullptr : &legend, 1});
    if (race->phase == RACE_OVER)
        draw_summary(canvas, race);
}
