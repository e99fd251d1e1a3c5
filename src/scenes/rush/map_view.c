#include "scenes/rush/map_view.h"

#include <stdlib.h>

#include "render/label.h"
#include "render/terrain_layer.h"
#include "scenes/rush/standings.h"

constexpr Color PLANK_COLORS[] = {THEME_COLOR(0xb5763a, 130), THEME_COLOR(0x94592a, 94)};
constexpr double QUEUE_SPACING_PIXELS = 8;
constexpr int MAX_NAME_TAGS = 10;
constexpr int MAX_NAME_WIDTH = 9;

/* ---- Tags ---- */

/* The tags that have been drawn in this frame. */
typedef struct {
    struct {
        Point center;
        int width;
    } tags[RUSH_MAX_BRIDGES + MAX_NAME_TAGS];
    int count;
} TagLayout;

/* A tag that would touch an earlier one moves up. */
static void draw_tag(TagLayout *layout, Canvas *canvas, Point center, Color color, const char *text)
{
    int width = label_get_width(text);
    for (int i = 0; i < layout->count; i++) {
        if (layout->tags[i].center.y == center.y &&
            2 * abs(layout->tags[i].center.x - center.x) <= width + layout->tags[i].width) {
            center.y--;
            i = -1;
        }
    }
    layout->tags[layout->count].center = center;
    layout->tags[layout->count++].width = width;
    label_draw_tag(canvas, center, color, text);
}

/* ---- Bridges ---- */

static void draw_planks(const Viewport *viewport, Bridge bridge)
{
    Point first = viewport_get_corner_pixel(viewport, bridge.west_end);
    Point end =
        viewport_get_corner_pixel(viewport, point_add(bridge.west_end, (Point){bridge.length, 0}));
    for (int x = first.x; x < end.x; x++) {
        if (canvas_has_pixels(viewport->canvas))
            canvas_fill_pixels(viewport->canvas, (Rect){x, first.y, 1, viewport->cell_size},
                               PLANK_COLORS[x & 1]);
        else
            for (int y = first.y; y < first.y + viewport->cell_size; y += 2)
                canvas_set_cell(viewport->canvas, x, y / 2,
                                (ScreenCell){L'=', color_get_contrast(PLANK_COLORS[0]),
                                             PLANK_COLORS[0], ATTRIBUTE_BOLD});
    }
}

static void draw_alligator(const RushScene *scene, const Viewport *viewport, int bridge_index)
{
    Bridge bridge = scene->rush.map.bridges[bridge_index];
    Point cell = point_add(bridge.west_end, (Point){bridge.length / 2, 2});
    actor_draw(viewport,
               (Actor){WALKER_ALLIGATOR,
                       scene->rush.state.phase == RUSH_RUNNING ? POSE_BITING : POSE_IDLE, cell,
                       cell, .facing = {-1, 0}, .is_small = viewport->cell_size < 3});
}

/* A tag extends east, away from the queue. While planning, it covers only water. */
static void draw_bridge_tag(const RushScene *scene, const Viewport *viewport, int bridge_index,
                            TagLayout *layout)
{
    const RushState *state = &scene->rush.state;
    int traffic = state->traffic[bridge_index];
    bool has_alligator = bridge_index == state->alligator_bridge;
    Message text = message_format("%c", 'A' + bridge_index);
    if (state->phase >= RUSH_RUNNING) {
        message_append(&text, "  %d walker%s", traffic, text_get_plural_suffix((size_t)traffic));
        if (traffic > 1)
            message_append(&text, "  +%.1f",
                           RUSH_CROWD_DELAY * rush_get_other_share(state, bridge_index, true));
        if (has_alligator)
            message_append(&text, "  alligator +%.0f", RUSH_ALLIGATOR_DELAY);
    } else if (state->walker_count > 0) {
        message_append(&text, " had %d", traffic);
    }

    /* The tag is on the east bank, because walkers queue on the west one. */
    const Bridge *bridge = &scene->rush.map.bridges[bridge_index];
    Point corner = viewport_get_corner_pixel(
        viewport, point_add(bridge->west_end, (Point){bridge->length, 0}));
    text = message_format(" %s ", text.text);
    bool is_crowded = state->phase >= RUSH_RUNNING &&
                      traffic * scene->rush.map.bridge_count > state->walker_count + 1;
    draw_tag(layout, viewport->canvas,
             (Point){corner.x + 1 + label_get_width(text.text) / 2, corner.y / 2 - 1},
             has_alligator || is_crowded ? COLOR_WARNING : COLOR_ACCENT, text.text);
}

/* ---- Walkers ---- */

/* Returns the walker's position in its bridge's queue, from 0 to 1, and the queue's length. */
static double get_queue_fraction(const RushState *state, int player_index, int *other_count)
{
    const RushPlayer *player = &state->players[player_index];
    int ahead_count = 0;
    *other_count = 0;
    for (int i = 0; i < RUSH_MAX_PLAYERS; i++) {
        const RushPlayer *other = &state->players[i];
        if (i == player_index || !other->is_playing || !(other->bridge_mask & player->bridge_mask))
            continue;
        ++*other_count;
        ahead_count +=
            other->cost < player->cost || (other->cost == player->cost && i < player_index);
    }
    return (double)ahead_count / max_int(*other_count, 1);
}

/*
 * Puts a walker where it is at this time of the run, and returns whether it is waiting. It spends
 * its whole delay before its first bridge. To form a queue it is drawn behind its true position,
 * by a lag that is greatest at the bridge and is 0 at both ends, so it still arrives on time.
 */
static bool position_walker(const RushScene *scene, int player_index, int cell_size, Walker *walker)
{
    const RushState *state = &scene->rush.state;
    const RushMap *map = &scene->rush.map;
    const Path *path = &walker->path;
    walker_reset(walker, map->world.start);
    route_build_path(&state->players[player_index].route, &map->world, &map->grid, &walker->path);
    size_t bank_index = 0;
    while (bank_index + 1 < path->count &&
           rush_map_find_bridge(map, path->cells[bank_index + 1]) == NO_BRIDGE)
        bank_index++;
    double total_cost = path_compute_cost(path, &map->grid);
    double bank_cost = path_compute_partial_cost(path, &map->grid, 0, bank_index);
    double delay = fmax(state->players[player_index].cost - total_cost, 0);
    double time = state->phase == RUSH_RUNNING ? (double)state->phase_elapsed_ms / RUSH_MS_PER_COST
                                               : INFINITY;
    double progress = time < bank_cost ? time : fmax(time - delay, bank_cost);

    if (progress > 0 && progress < total_cost) {
        int other_count = 0;
        double fraction = get_queue_fraction(state, player_index, &other_count);
        double max_lag =
            fraction * fmin(other_count * QUEUE_SPACING_PIXELS / cell_size, 0.9 * bank_cost);
        progress -=
            max_lag * (progress < bank_cost ? progress / bank_cost
                                            : (total_cost - progress) / (total_cost - bank_cost));
    }
    walker_advance(walker, &map->grid, progress);
    return time >= bank_cost && time < bank_cost + delay;
}

static void draw_route(const RushScene *scene, const Viewport *viewport, const Route *route,
                       LineStyle style)
{
    Path path = {};
    route_build_path(route, &scene->rush.map.world, &scene->rush.map.grid, &path);
    marks_draw_path(viewport, &path, style);
    path_free(&path);
}

static void draw_run_routes(const RushScene *scene, const Viewport *viewport)
{
    const RushState *state = &scene->rush.state;
    for (int i = 0; i < RUSH_MAX_PLAYERS; i++)
        if (state->players[i].is_playing && i != scene->player_index)
            draw_route(scene, viewport, &state->players[i].route, LINE_OPPONENT_PATH);
    if (!rush_scene_get_walker(scene))
        return;
    if (state->phase != RUSH_RUNNING)
        draw_route(scene, viewport,
                   &rush_find_best_response(state, &scene->rush.map, scene->player_index)->route,
                   LINE_OTHER_PATH);
    Walker walker = {};
    position_walker(scene, scene->player_index, viewport->cell_size, &walker);
    marks_draw_walked_path(viewport, &walker.path,
                           state->phase == RUSH_RUNNING ? walker.path_index : 0);
    walker_free(&walker);
}

typedef struct {
    Point position;
    int player_index;
} NameTag;

/* The player's sprite is drawn last, and its tag first. The others vanish when they arrive. */
static void draw_walkers(const RushScene *scene, const Viewport *viewport, TagLayout *layout)
{
    const RushState *state = &scene->rush.state;
    NameTag tags[MAX_NAME_TAGS];
    int tag_count = 0;
    Walker walker = {};
    for (int i = 1; i <= RUSH_MAX_PLAYERS; i++) {
        int index = (scene->player_index + i) % RUSH_MAX_PLAYERS;
        bool is_own = index == scene->player_index;
        if (!state->players[index].is_playing)
            continue;
        bool is_waiting = position_walker(scene, index, viewport->cell_size, &walker);
        bool has_arrived = !walker_is_moving(&walker);
        if (has_arrived && !is_own)
            continue;
        Actor actor = actor_from_walker(&walker, &scene->rush.map.grid);
        if (has_arrived || is_waiting)
            actor.pose = has_arrived ? POSE_ARRIVING : POSE_IDLE;
        actor.is_small = !is_own;
        actor.color = is_own ? 0 : rush_standings_get_color(scene, index);
        Point tag_position = actor_draw(viewport, actor);
        if (!has_arrived && tag_count < MAX_NAME_TAGS &&
            (is_own || state->walker_count <= MAX_NAME_TAGS))
            tags[tag_count++] = (NameTag){tag_position, index};
    }
    walker_free(&walker);
    for (int i = tag_count - 1; i >= 0; i--)
        draw_tag(layout, viewport->canvas, tags[i].position,
                 rush_standings_get_color(scene, tags[i].player_index),
                 rush_standings_format_name(scene, tags[i].player_index, MAX_NAME_WIDTH).text);
}

void rush_map_view_draw(const RushScene *scene, const Viewport *viewport)
{
    const RushState *state = &scene->rush.state;
    const RushMap *map = &scene->rush.map;
    bool has_run = state->phase >= RUSH_RUNNING;
    terrain_layer_draw(viewport, nullptr, nullptr);
    for (int i = 0; i < map->bridge_count; i++) {
        draw_planks(viewport, map->bridges[i]);
        if (i == state->alligator_bridge)
            draw_alligator(scene, viewport, i);
    }
    if (has_run)
        draw_run_routes(scene, viewport);
    else if (rush_scene_is_editing(scene))
        route_editor_draw_route(&scene->editor, viewport);
    TagLayout layout = {};
    for (int i = 0; i < map->bridge_count; i++)
        draw_bridge_tag(scene, viewport, i, &layout);
    actor_draw_gem(viewport, map->world.target);
    if (has_run)
        draw_walkers(scene, viewport, &layout);
    else
        actor_draw(viewport, (Actor){WALKER_ROBOT, POSE_IDLE, map->world.start, map->world.start,
                                     .facing = {1, 0}});
    if (rush_scene_is_editing(scene))
        route_editor_draw_cursor(&scene->editor, viewport);
}
