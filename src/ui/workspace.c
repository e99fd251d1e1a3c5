#include "ui/workspace.h"

/* The rows of the screen that are not the map's. */
constexpr int TEXT_ROW_COUNT = 4;

static void choose_endpoints(World *world, Size screen_size)
{
    /* The map's area in pixels. A scrolling map has two pixels a cell. */
    Size area = {screen_size.width, 2 * max_int(screen_size.height - TEXT_ROW_COUNT, 1)};
    Size visible_size = {area.width / 2, area.height / 2};
    bool scrolls = world->map.width > area.width || world->map.height > area.height;
    bool needs_visible_target = scrolls && !world->has_target;
    world_set_default_endpoints(world);
    if (!needs_visible_target)
        return;
    int sign = world->start.x < world->map.width / 2 ? 1 : -1;
    Point offset = {sign * visible_size.width * 2 / 5, -visible_size.height / 4};
    world->target = world_find_unblocked_cell(
        world, map_clamp_cell(&world->map, point_add(world->start, offset)));
}

void workspace_load_world(Workspace *workspace, World *world, Size screen_size)
{
    workspace_free(workspace);
    *workspace = (Workspace){
        .world = *world,
        .config = workspace->config,
        .overlay = workspace->overlay,
        .lesson_index = NO_LESSON,
    };
    world_init(world);
    choose_endpoints(&workspace->world, screen_size);
    grid_init(&workspace->grid, &workspace->world.map, &workspace->world.rules);
    landmarks_init(&workspace->landmarks, &workspace->grid);
}

void workspace_free(Workspace *workspace)
{
    edit_history_free(&workspace->history);
    landmarks_free(&workspace->landmarks);
    grid_free(&workspace->grid);
    world_free(&workspace->world);
}

void workspace_update_rules(Workspace *workspace)
{
    grid_set_rules(&workspace->grid, &workspace->world.rules);
    landmarks_invalidate(&workspace->landmarks);
}

void workspace_update_rows(Workspace *workspace, RowRange rows)
{
    grid_refresh_rows(&workspace->grid, rows.first, rows.last);
    landmarks_invalidate(&workspace->landmarks);
}
