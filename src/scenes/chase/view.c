#include "scenes/chase/view.h"

#include "render/label.h"
#include "render/terrain_layer.h"
#include "ui/frame.h"

constexpr LineStyle LINE_HUNT = {COLOR_PATH, L'x', 0, true};
constexpr LineStyle LINE_PATROL = {COLOR_TEXT, L'·', 0, true};
constexpr LineStyle LINE_RANGE = {THEME_COLOR(0xff9f43, 166), L'!', 0, true};

/* The lowest cost from any alligator to each cell, by map index. */
typedef struct {
    const Map *map;
    double range;
    double costs[(MATCH_MAP_WIDTH + 2) * (MATCH_MAP_HEIGHT + 2)];
} ThreatField;

static void relax_neighbors(ThreatField *field, const Grid *grid, Point cell, bool *has_changed)
{
    double cost = field->costs[map_get_index(field->map, cell)] +
                  grid->tile_costs[map_get_tile(field->map, cell)];
    for (int i = 0; i < CARDINAL_DIRECTION_COUNT && cost <= field->range; i++) {
        double *neighbor_cost =
            &field->costs[map_get_index(field->map, point_add(cell, DIRECTION_VECTORS[i]))];
        *has_changed |= cost < *neighbor_cost;
        *neighbor_cost = fmin(*neighbor_cost, cost);
    }
}

/* Bellman-Ford from all alligators at once. A cell beyond the hunting range stays infinite. */
static void compute_threat_field(ThreatField *field, const Chase *chase)
{
    const Map *map = field->map = &chase->world.map;
    field->range = chase_get_hunting_range(chase);
    for (int i = 0; i < ARRAY_LENGTH(field->costs); i++)
        field->costs[i] = INFINITY;
    for (int i = 0; i < chase->alligator_count; i++)
        field->costs[map_get_index(map, chase->alligators[i].walker.cell)] = 0;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (Point cell = {0, 0}; cell.y < map->height; cell.y++)
            for (cell.x = 0; cell.x < map->width; cell.x++)
                relax_neighbors(field, &chase->alligator_grid, cell, &has_changed);
    }
}

static bool is_in_range(const ThreatField *field, Point cell)
{
    return isfinite(field->costs[map_get_index(field->map, cell)]);
}

static CellLighting get_lighting(const void *field, Point cell)
{
    return (CellLighting){.tint_percent = is_in_range(field, cell) ? 18 : 0, .tint = 0x801010};
}

static void draw_range_boundary(const Viewport *viewport, const ThreatField *field)
{
    const Map *map = field->map;
    for (Point cell = {0, 0}; cell.y < map->height; cell.y++) {
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            for (int i = 0; i < CARDINAL_DIRECTION_COUNT && is_in_range(field, cell); i++)
                if (!is_in_range(field, map_clamp_cell(map, point_add(cell, DIRECTION_VECTORS[i]))))
                    marks_draw_side(viewport, cell, (Direction)i, LINE_RANGE);
        }
    }
}

static Actor make_actor(const ChaseScene *scene, WalkerKind kind, const Walker *walker,
                        const Slide *slide)
{
    bool is_playing = scene->chase.phase == CHASE_PLAYING && !scene->match.is_paused;
    return (Actor){
        .kind = kind,
        .pose = is_playing && (kind == WALKER_ROBOT || walker->path.count > 1) ? POSE_MOVING
                                                                               : POSE_IDLE,
        .from = walker->previous_cell,
        .to = walker->cell,
        .fraction = is_playing ? (double)slide->tick_count / CHASE_SLIDE_TICKS : 1,
        .facing = DIRECTION_VECTORS[walker->heading],
        .is_small = true,
    };
}

static void draw_alligator(const ChaseScene *scene, const Viewport *viewport, int index)
{
    const Alligator *alligator = &scene->chase.alligators[index];
    const Walker *walker = &alligator->walker;
    Actor actor = make_actor(scene, WALKER_ALLIGATOR, walker, &scene->alligator_slides[index]);
    if (point_count_steps(walker->cell, scene->chase.robots[0].cell, 4) <= 2)
        actor.pose = POSE_BITING;
    if (walker->path.count > 1 && actor.fraction == 1)
        actor.facing = (Point){walker->path.cells[1].x - walker->cell.x,
                               walker->path.cells[1].y - walker->cell.y};
    actor_draw(viewport, actor);
}

static void draw_transition(const Viewport *viewport, const Chase *chase)
{
    double fraction = (double)chase->transition_tick_count / CHASE_TRANSITION_TICKS;
    Point cell = chase->robots[0].cell;
    bool is_caught = chase->phase == CHASE_CAUGHT;
    marks_draw_burst(viewport, cell, fraction, is_caught ? COLOR_KEY : COLOR_GEM);
    marks_draw_burst(viewport, cell, fraction * fraction, is_caught ? COLOR_TEXT : COLOR_LOWERED);
    Point position = viewport_get_mark_position(viewport, cell);
    label_draw_tag(viewport->canvas, (Point){position.x, position.y + (cell.y < 4 ? 3 : -3)},
                   is_caught ? COLOR_WARNING : COLOR_ACCENT, is_caught ? " CHOMP! " : " CLEARED! ");
}

/* The robot is drawn over every alligator, so that nothing can hide it. */
static void draw_map(const ChaseScene *scene, const Viewport *viewport)
{
    const Chase *chase = &scene->chase;
    ThreatField field;
    compute_threat_field(&field, chase);
    terrain_layer_draw(viewport, get_lighting, &field);
    draw_range_boundary(viewport, &field);
    for (const Alligator *alligator = chase->alligators;
         alligator < chase->alligators + chase->alligator_count; alligator++)
        marks_draw_path(viewport, &alligator->walker.path,
                        alligator->is_hunting ? LINE_HUNT : LINE_PATROL);
    for (int i = 0; i < chase->gem_count; i++)
        actor_draw_gem(viewport, chase->gems[i]);
    for (int i = 0; i < chase->alligator_count; i++)
        draw_alligator(scene, viewport, i);
    if (chase->phase != CHASE_CAUGHT && chase->life_count > 0)
        actor_draw(viewport,
                   make_actor(scene, WALKER_ROBOT, &chase->robots[0], &scene->robot_slide));
    if (chase->phase == CHASE_CAUGHT || chase->phase == CHASE_CLEARED)
        draw_transition(viewport, chase);
}

static Message format_message(const ChaseScene *scene)
{
    const Chase *chase = &scene->chase;
    int hunter_count = 0;
    for (int i = 0; i < chase->alligator_count; i++)
        hunter_count += chase->alligators[i].is_hunting;
    if (scene->match.is_paused)
        return message_format("Paused. Press " KEY("Space") " to go on.");
    switch (chase->phase) {
    case CHASE_READY:
        if (scene->match.is_replay)
            return message_format("Ready.");
        return message_format(
            chase->tick_count > 0
                ? "Ready? Press an arrow to go."
                : "Steer with the arrows, and gather every gem. Costs are yours/the alligators'.");
    case CHASE_PLAYING:
        if (hunter_count > 1)
            return message_format("%d alligators are hunting you! The red dots are their plans.",
                                  hunter_count);
        return message_format(
            hunter_count ? "An alligator is hunting you! The red dots are its plan."
                         : "The alligators lurk. They hunt you once you are within their range.");
    case CHASE_CAUGHT:
        return message_format("Caught!");
    case CHASE_CLEARED:
        return message_format("Every gem is yours. The next level has more water, and more in it.");
    case CHASE_OVER:
        return match_format_outcome(&scene->match);
    }
    unreachable();
}

static void draw_panel(Panel *panel, const ChaseScene *scene, const Viewport *viewport)
{
    const Chase *chase = &scene->chase;
    Actor actor = make_actor(scene, WALKER_ROBOT, &chase->robots[0], &scene->robot_slide);
    if (chase->phase == CHASE_CAUGHT || chase->life_count == 0)
        actor = (Actor){WALKER_ALLIGATOR, POSE_BITING, .from = actor.to};
    panel_append_portrait(panel, 6, actor, viewport);
    if (!panel_start_section(panel, 4, "CHASE", ""))
        return;
    panel_append_row(panel, COLOR_STRONG, "score", "%d", chase->score);
    panel_append_row(panel, COLOR_TEXT, "lives", "%d", chase->life_count);
    panel_append_row(panel, COLOR_TEXT, "gems left", "%d", chase->gem_count);
    panel_append_row(panel, COLOR_TEXT, "alligators", "%d", chase->alligator_count);
}

void chase_view_render(void *state, Canvas *canvas)
{
    ChaseScene *scene = state;
    const Chase *chase = &scene->chase;
    const SceneContext *context = scene->match.context;
    Message figures = message_format("level %d · ◆ %d · ", chase->level, chase->gem_count);
    for (int i = 0; i < CHASE_LIFE_COUNT; i++)
        message_append(&figures, i < chase->life_count ? "♥" : " ");
    message_append(&figures, " · score %d", chase->score);
    frame_draw_title(canvas, context, match_format_subject(&scene->match).text, figures.text);

    FrameLayout layout = frame_compute_layout(canvas, &chase->world.map, 0, 1);
    scene->pane.focus = chase->robots[0].cell;
    const Viewport *viewport = map_pane_update_viewport(&scene->pane, context, canvas, layout.map);
    draw_map(scene, viewport);

    MapLegend legend = map_legend_create(&chase->robot_grid, &chase->alligator_grid);
    map_legend_add_line(&legend, LINE_RANGE, "hunting range");
    map_legend_add_line(&legend, LINE_HUNT, "hunter's plan");
    Panel panel = panel_create(canvas, layout.panel);
    bool is_legend_in_panel = map_legend_draw_in_panel(&legend, &panel);
    draw_panel(&panel, scene, viewport);

    Message message = format_message(scene);
    frame_draw_footer(canvas, context,
                      (Footer){message.text, nullptr, is_legend_in_panel ? nullptr : &legend, 1});
    if (chase->phase == CHASE_OVER) {
        Rect box = label_draw_box(canvas, (Size){30, 3}, "The chase is over");
        label_draw_centered(canvas, box, box.y + 1, COLOR_STRONG, "%d points, on level %d",
                            chase->score, chase->level);
    }
}
