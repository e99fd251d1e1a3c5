#include "scenes/rush/view.h"

#include "render/label.h"
#include "scenes/rush/map_view.h"
#include "scenes/rush/standings.h"
#include "ui/frame.h"

typedef struct {
    int human_count, bot_count;
    int awaited_count; /* the people who are neither ready nor idle */
} PlayerCounts;

static PlayerCounts count_players(const RushState *state)
{
    PlayerCounts counts = {};
    for (int i = 0; i < RUSH_MAX_PLAYERS; i++) {
        const RushPlayer *player = &state->players[i];
        bool is_human = i < RUSH_MAX_HUMANS;
        counts.human_count += player->is_present && is_human;
        counts.bot_count += player->is_present && !is_human;
        counts.awaited_count +=
            player->is_playing && is_human && !player->is_ready && !player->is_idle;
    }
    return counts;
}

/* Returns "bridge B", "bridges A and B" or "swimming". */
static Message format_crossing(unsigned bridge_mask)
{
    Message letters = {};
    for (int i = 0; i < RUSH_MAX_BRIDGES; i++)
        if (bridge_mask >> i & 1)
            message_append(&letters, "%s%c", letters.text[0] ? " and " : "", 'A' + i);
    return bridge_mask ? message_format("bridge%s %s", letters.text[1] ? "s" : "", letters.text)
                       : message_format("swimming");
}

static Message format_planning(const RushScene *scene)
{
    const RushState *state = &scene->rush.state;
    const Route *draft = &scene->editor.route;
    if (draft->segment_count == 0 && state->round == 0)
        return message_format("Reach the gem. A crowded bridge adds up to %.0f. " KEY(
                                  "Enter") " lays a leg to the cursor.",
                              RUSH_CROWD_DELAY);
    if (draft->segment_count == 0 && state->round == RUSH_ROUNDS_PER_MAP)
        return message_format(
            "A new river, and no alligator yet. " KEY("Enter") " lays a leg to the cursor.");
    if (!route_is_complete(draft, &scene->rush.map.world))
        return route_editor_format_prompt(&scene->editor);
    RushRoute route = rush_map_evaluate_route(&scene->rush.map, draft);
    Message text =
        message_format("By %s: %.2f", format_crossing(route.bridge_mask).text, route.cost);
    if (state->alligator_bridge != NO_BRIDGE && route.bridge_mask >> state->alligator_bridge & 1)
        message_append(&text, " + %.0f for the alligator", RUSH_ALLIGATOR_DELAY);
    message_append(&text, "%s. " KEY("Enter") " sets off.",
                   route.bridge_mask ? " + the queue" : "");
    return text;
}

static Message format_run(const RushScene *scene)
{
    const RushMap *map = &scene->rush.map;
    int cheapest = 0;
    for (int i = 1; i < map->bridge_count; i++)
        if (map->best_routes[i].cost < map->best_routes[cheapest].cost)
            cheapest = i;
    return message_format(
        "Bridge %c is the cheapest on an empty map, and %d of the %d walkers chose it.",
        'A' + cheapest, scene->rush.state.traffic[cheapest], scene->rush.state.walker_count);
}

static Message format_review(const RushScene *scene, const RushPlayer *player)
{
    const RushState *state = &scene->rush.state;
    const RushRoute *best = rush_find_best_response(state, &scene->rush.map, scene->player_index);
    double best_cost = rush_compute_cost(state, scene->player_index, best);
    double walking_cost = rush_map_evaluate_route(&scene->rush.map, &player->route).cost;
    Message text = message_format("Walk %.2f + wait %.2f: %d points. ", walking_cost,
                                  fmax(player->cost - walking_cost, 0), player->points);
    if (path_cost_exceeds(player->cost, best_cost))
        message_append(&text, "Best in hindsight: %s, %.2f.",
                       format_crossing(best->bridge_mask).text, best_cost);
    else
        message_append(&text, "No other route would have cost less!");
    return text;
}

static Message format_message(const RushScene *scene)
{
    const RushState *state = &scene->rush.state;
    const RushPlayer *player = rush_scene_get_walker(scene);
    if (state->phase == RUSH_OVER)
        return match_format_outcome(&scene->match);
    if (scene->match.is_paused)
        return message_format("Paused. Press " KEY("Space") " to go on.");
    if (!player)
        return scene->match.is_replay
                   ? format_run(scene)
                   : message_format("You are watching this round, and play from the next.");
    if (state->phase == RUSH_REVIEW && !player->is_ready)
        return format_review(scene, player);
    if (player->is_ready) {
        int awaited_count = count_players(state).awaited_count;
        return message_format("You are ready. Waiting for %d more player%s.", awaited_count,
                              text_get_plural_suffix((size_t)awaited_count));
    }
    if (state->phase == RUSH_LOBBY)
        return message_format(
            "Others can join until the Rush starts. Press " KEY("Enter") " when you are ready.");
    return state->phase == RUSH_RUNNING ? format_run(scene) : format_planning(scene);
}

static void draw_title(const RushScene *scene, Canvas *canvas)
{
    const RushState *state = &scene->rush.state;
    PlayerCounts counts = count_players(state);
    Message subject = match_format_subject(&scene->match);
    message_append(&subject, " · %d player%s, %d bot%s", counts.human_count,
                   text_get_plural_suffix((size_t)counts.human_count), counts.bot_count,
                   text_get_plural_suffix((size_t)counts.bot_count));

    int duration_ms = rush_get_phase_duration_ms(state);
    int remaining_s = (max_int(duration_ms - state->phase_elapsed_ms, 0) + 999) / 1000;
    Message figures = message_format("round %d of %d", state->round + 1, RUSH_ROUND_COUNT);
    const RushPlayer *player = rush_scene_get_walker(scene);
    if (state->phase == RUSH_LOBBY)
        figures = message_format("starts in " KEY("%d s"), remaining_s);
    else if (state->phase != RUSH_RUNNING && duration_ms > 0)
        message_append(&figures, " · " KEY("%d s"), remaining_s);
    if (player && state->phase == RUSH_REVIEW)
        message_append(&figures, " · cost %.2f", player->cost);
    else if (player && state->phase == RUSH_PLANNING)
        message_append(&figures, " · cost %.2f", route_editor_compute_cost(&scene->editor));
    if (player && state->phase != RUSH_LOBBY)
        message_append(&figures, " · score %d",
                       rush_get_revealed_score(state, scene->player_index));
    frame_draw_title(canvas, scene->match.context, subject.text, figures.text);
}

void rush_view_render(void *state, Canvas *canvas)
{
    RushScene *scene = state;
    const SceneContext *context = scene->match.context;
    RushPhase phase = scene->rush.state.phase;
    if (rush_scene_is_joining(scene)) {
        frame_draw_title(canvas, context, "rush", "");
        frame_draw_footer(canvas, context, (Footer){.message = "Joining a room."});
        return;
    }
    draw_title(scene, canvas);
    FrameLayout layout = frame_compute_layout(canvas, &scene->rush.map.world.map, 0, 1);
    const Viewport *viewport =
        map_pane_update_viewport(&scene->editor.pane, context, canvas, layout.map);
    rush_map_view_draw(scene, viewport);

    MapLegend legend = map_legend_create(&scene->rush.map.grid, nullptr);
    map_legend_add_line(&legend, LINE_PATH, "you");
    if (phase >= RUSH_RUNNING)
        map_legend_add_line(&legend, LINE_OPPONENT_PATH, "others");
    if (phase >= RUSH_REVIEW)
        map_legend_add_line(&legend, LINE_OTHER_PATH, "hindsight");
    Panel panel = panel_create(canvas, layout.panel);
    bool has_panel = map_legend_draw_in_panel(&legend, &panel);
    rush_standings_draw_in_panel(scene, &panel);

    Message message = format_message(scene);
    int row_count = frame_draw_footer(
        canvas, context, (Footer){message.text, nullptr, has_panel ? nullptr : &legend, 1});

    /* Without a spare row the standings cover the map's last row, so not while planning. */
    bool has_spare_row = viewport->area.height < layout.map.height;
    if (!has_panel && (has_spare_row || phase != RUSH_PLANNING))
        rush_standings_draw_row(scene, canvas, canvas->height - 3 - row_count);
    if (phase == RUSH_OVER)
        rush_standings_draw_podium(scene, canvas);
}
