#include "render/actor.h"

#include <stdlib.h>

#include "render/marks.h"
#include "render/sprite.h"

constexpr int MIN_CELL_SIZE_FOR_DOUBLE_SPRITES = 6;

Actor actor_from_walker(const Walker *walker, const Grid *grid)
{
    Actor actor = {.kind = grid->rules.walker,
                   .from = walker->cell,
                   .to = walker->cell,
                   .facing = DIRECTION_VECTORS[walker->heading]};
    if (!walker_is_moving(walker))
        return actor;

    /* Facing along several steps keeps the sprite from turning at each stair of a slanted line. */
    const Point *cells = walker->path.cells;
    Point behind = cells[walker->path_index - min_size(walker->path_index, 2)];
    Point ahead = cells[min_size(walker->path_index + 3, walker->path.count - 1)];
    actor.facing = (Point){ahead.x - behind.x, ahead.y - behind.y};
    actor.pose = POSE_MOVING;
    actor.to = cells[walker->path_index + 1];
    actor.fraction = walker->elapsed_cost / grid_get_step_cost(grid, actor.from, actor.to);
    return actor;
}

static const char *get_frame_suffix(Actor actor, uint32_t time_ms, bool is_on_water)
{
    bool is_alternate_frame = time_ms / 200 % 2;
    bool is_snapping = actor.pose == POSE_IDLE ? time_ms % 4000 >= 3000 : actor.pose != POSE_MOVING;
    if (actor.kind == WALKER_ALLIGATOR && is_snapping && is_alternate_frame)
        return "_bite";
    if (is_on_water)
        return actor.pose == POSE_MOVING && is_alternate_frame ? "_water_step" : "_water";
    if (actor.pose == POSE_MOVING)
        return is_alternate_frame ? "_step" : "";
    if (actor.pose == POSE_ARRIVING)
        return is_alternate_frame ? "_cheer" : "";
    return time_ms % 3400 >= 3200 ? "_blink" : "";
}

/* The buffer `name` must outlive the result. */
static Sprite choose_sprite(Actor actor, const Map *map, uint32_t time_ms, const char *variant,
                            Message *name)
{
    bool is_on_water =
        map_get_tile(map, actor.fraction < 0.5 ? actor.from : actor.to) == TERRAIN_WATER;
    *name = message_format("%s%s%s", WALKER_NAMES[actor.kind], variant,
                           get_frame_suffix(actor, time_ms, is_on_water));
    return (Sprite){.name = name->text,
                    .scale = 1,
                    .is_flipped_horizontally = actor.facing.x < 0,
                    .body_color = actor.color};
}

static int get_sprite_scale(const Viewport *viewport)
{
    return viewport->cell_size >= MIN_CELL_SIZE_FOR_DOUBLE_SPRITES ? 2 : 1;
}

/* As text, sprites stand on the row of the cell's marks. */
static Point get_anchor_pixel(const Viewport *viewport, Point cell)
{
    Point position = viewport_get_mark_position(viewport, cell);
    return canvas_has_pixels(viewport->canvas) ? viewport_get_center_pixel(viewport, cell)
                                               : (Point){position.x, 2 * position.y};
}

Point actor_draw(const Viewport *viewport, Actor actor)
{
    if (marks_draw_edge_arrow(viewport, actor.from, COLOR_STRONG))
        return viewport_get_mark_position(viewport, actor.from);

    /* The alligator has one view from above, which is flipped to face down. */
    bool is_vertical = abs(actor.facing.y) > 2 * abs(actor.facing.x) &&
                       (actor.pose == POSE_MOVING || actor.is_small);
    bool faces_down = is_vertical && actor.facing.y > 0;
    const char *view = is_vertical ? "_up" : "";
    if (faces_down && actor.kind == WALKER_ROBOT)
        view = "_down";
    bool is_small = actor.is_small || viewport->area.height < 8 ||
                    (viewport->cell_size == 1 && viewport->area.height < 20);
    Message variant = message_format("%s%s", is_small ? "_small" : "", view);

    Message name;
    Sprite sprite =
        choose_sprite(actor, viewport->map, viewport->animation_time_ms, variant.text, &name);
    Point from = get_anchor_pixel(viewport, actor.from);
    Point to = get_anchor_pixel(viewport, actor.to);
    sprite.position = (Point){from.x + (int)lround((to.x - from.x) * actor.fraction),
                              from.y + (int)lround((to.y - from.y) * actor.fraction)};
    sprite.scale = get_sprite_scale(viewport);
    sprite.is_flipped_vertically = faces_down && actor.kind == WALKER_ALLIGATOR;
    Rect bounds = sprite_draw(viewport->canvas, sprite);
    return (Point){bounds.x + bounds.width / 2, (bounds.y - 2) / 2};
}

void actor_draw_portrait(Canvas *canvas, Rect area, Actor actor, const Map *map,
                         uint32_t animation_time_ms)
{
    bool has_portrait = actor.kind == WALKER_ALLIGATOR;
    Message name;
    Sprite sprite =
        choose_sprite(actor, map, animation_time_ms, has_portrait ? "_portrait" : "", &name);
    sprite.scale = has_portrait ? 1 : 2;
    sprite.position = (Point){area.x + area.width / 2, 2 * area.y + area.height + 2};
    Rect clip = canvas->clip;
    canvas_set_clip(canvas, area);
    sprite_draw(canvas, sprite);
    canvas_set_clip(canvas, clip);
}

static void draw_item(const Viewport *viewport, Point cell, const char *name, Color arrow_color)
{
    if (marks_draw_edge_arrow(viewport, cell, arrow_color))
        return;
    Rect area = viewport->area;
    Sprite sprite = {.name = name,
                     .position = get_anchor_pixel(viewport, cell),
                     .scale = get_sprite_scale(viewport)};

    /* Near an edge the sprite is mirrored, so that its anchor stays on the cell. */
    if (canvas_has_pixels(viewport->canvas)) {
        sprite.is_flipped_horizontally = sprite.position.x + 4 * sprite.scale > area.x + area.width;
        sprite.is_flipped_vertically = sprite.position.y - 4 * sprite.scale < 2 * area.y;
    }
    sprite_draw(viewport->canvas, sprite);
}

void actor_draw_flag(const Viewport *viewport, Point cell)
{
    draw_item(viewport, cell, viewport->animation_time_ms / 600 % 2 ? "flag_wave" : "flag",
              COLOR_PATH);
}

void actor_draw_gem(const Viewport *viewport, Point cell)
{
    bool is_glinting = (viewport->animation_time_ms / 400 + (uint32_t)cell.x) % 6 == 0;
    draw_item(viewport, cell, is_glinting ? "gem_glint" : "gem", COLOR_GEM);
}
