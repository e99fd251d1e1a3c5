#include "app/map_picker.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/label.h"
#include "render/terrain_layer.h"
#include "ui/item_list.h"

constexpr Size BOX_SIZE = {74, 19};
constexpr int LIST_WIDTH = 22;
constexpr int DESCRIPTION_ROW_COUNT = 3;

typedef struct {
    const PlatformOps *platform;
    ItemList list;
    int preview_index;
    World preview;
    Message description; /* of the preview, or of its error */
} MapPicker;

static bool handle_command(void *state, Command *command)
{
    return item_list_handle_command(&((MapPicker *)state)->list, command);
}

static void load_preview(MapPicker *picker)
{
    World *world = &picker->preview;
    Error error;
    world_free(world);
    picker->preview_index = picker->list.selected_index;
    if (picker->platform->load_map(picker->platform->context, picker->preview_index, world, &error))
        picker->description =
            message_format("%dx%d. %s", world->map.width, world->map.height, world->description);
    else
        picker->description = message_format("%s", error.message);
}

static void render_dialog(void *state, Canvas *canvas)
{
    MapPicker *picker = state;
    if (picker->preview_index != picker->list.selected_index)
        load_preview(picker);
    Rect box = label_draw_box(canvas, BOX_SIZE, "Open a map");
    item_list_render(&picker->list, canvas,
                     (Rect){box.x, box.y, min_int(LIST_WIDTH, box.width), box.height});

    Rect area = {box.x + LIST_WIDTH, box.y, box.width - LIST_WIDTH,
                 box.height - DESCRIPTION_ROW_COUNT};
    if (area.width < LIST_WIDTH || area.height < 1)
        return;
    canvas_set_clip(canvas, box);
    label_draw_wrapped(canvas, (Point){area.x, area.y + area.height}, area.width, COLOR_TEXT,
                       picker->description.text);
    const Map *map = &picker->preview.map;
    if (map->tiles) {
        int scale = viewport_fit_scale(canvas, map, (Size){area.width, area.height});
        Viewport viewport = viewport_create(canvas, map, area, scale, &(Point){}, (Point){});
        terrain_layer_draw(&viewport, nullptr, nullptr);
    }
}

static void destroy_dialog(void *state)
{
    MapPicker *picker = state;
    item_list_free(&picker->list);
    world_free(&picker->preview);
    free(picker);
}

void map_picker_open(SceneContext *context)
{
    static const DialogOps OPS = {false, item_list_add_bindings, handle_command, render_dialog,
                                  destroy_dialog};
    const PlatformOps *platform = &context->platform;
    MapPicker *picker = memory_allocate_array(1, sizeof *picker);
    *picker = (MapPicker){.platform = platform, .preview_index = -1};
    const char *name = nullptr;
    for (int i = 0; (name = platform->get_map_name(platform->context, i)); i++)
        item_list_append(&picker->list, name, ACTION_OPEN_MAP, i);
    dialog_stack_push(&context->dialogs, &OPS, picker);
}
