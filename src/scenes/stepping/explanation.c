#include "scenes/stepping/explanation.h"

#include "render/label.h"
#include "ui/workspace_view.h"

constexpr int HEADING_WIDTH = 11;
constexpr int MAX_LISTED_FRONTIER_NODES = 12;

typedef struct {
    const char *heading;
    Color color;
    Message text;
} Row;

Message explanation_format_node(const SearchSnapshot *search, Point cell)
{
    static const char *const STATUS_NAMES[] = {
        [NODE_NEW] = "new", [NODE_FRONTIER] = "frontier", [NODE_INTERIOR] = "interior"};
    NodeInfo node = snapshot_get_node(search, cell);
    Message text = message_format(
        "%s", grid_is_blocked(search->grid, cell) ? "blocked" : STATUS_NAMES[node.status]);
    if (node.status != NODE_NEW)
        message_append(&text, " · g %.2f", node.g);
    if (!isnan(node.h))
        message_append(&text, " · h %.2f", node.h);
    if (node.status != NODE_NEW)
        message_append(&text, " · f %.2f", node.f);
    if (node.status != NODE_NEW && !point_equals(node.parent, cell))
        message_append(&text, " · parent %d,%d", node.parent.x, node.parent.y);
    return text;
}

/* Appends `item` if it fits in `width` columns, and otherwise an ellipsis. */
static bool append_item(Message *list, int width, Message item)
{
    bool fits = label_get_width(list->text) + label_get_width(item.text) + 2 <= width;
    message_append(list, fits ? "%s  " : "…", item.text);
    return fits;
}

static Message format_expansion(const SearchSnapshot *search, const SearchStep *step)
{
    if (step->event_count == 0)
        return message_format(
            "nothing yet. Press " KEY(".") " to expand the start, or " KEY("Space") " to play.");
    NodeInfo node = step->events[0].node;
    Message text = message_format("%d,%d: the %s, ", node.cell.x, node.cell.y,
                                  search->algorithm->priority_name);
    if (search_config_uses_weight(search->config))
        message_append(&text, "g %.2f + h %.2f = ", node.g, node.h);
    message_append(&text, search->algorithm->counts_steps ? "%.0f" : "%.2f", node.f);
    if (search->status == PLAN_FOUND)
        message_append(&text, ". It is the target.");
    return text;
}

static Message format_events(const SearchStep *step, SearchEventKind kind, int width)
{
    Message list = {};
    for (int i = 0; i < step->event_count; i++) {
        const StepEvent *event = &step->events[i];
        Message item = message_format("%d,%d", event->node.cell.x, event->node.cell.y);
        if (kind == EVENT_LOWERED)
            message_append(&item, ": g %.2f → %.2f", event->old_g, event->node.g);
        if (event->kind == kind && !append_item(&list, width, item))
            break;
    }
    return list.text[0] ? list : message_format("none");
}

static Message format_frontier(const SearchSnapshot *search, int width)
{
    NodeInfo nodes[MAX_LISTED_FRONTIER_NODES];
    int count = snapshot_get_frontier_head(search, nodes, ARRAY_LENGTH(nodes));
    Message list = {};
    for (int i = 0; i < count && append_item(&list, width,
                                             message_format("%d,%d (%.2f)", nodes[i].cell.x,
                                                            nodes[i].cell.y, nodes[i].f));
         i++)
        continue;
    return count > 0 ? list : message_format("empty");
}

static Row make_last_row(const Stepping *stepping, const SearchSnapshot *search, int width)
{
    if (search->status != PLAN_SEARCHING)
        return (Row){"result", COLOR_ACCENT,
                     workspace_view_format_outcome(
                         search, search_session_get_best_cost(&stepping->session))};
    if (stepping->is_quiz)
        return (Row){"quiz", COLOR_KEY,
                     message_format("Which cell is expanded next? %d of %d right so far.",
                                    stepping->correct_answer_count, stepping->answer_count)};
    return (Row){"frontier", COLOR_KEY, format_frontier(search, width)};
}

void explanation_draw_step(Canvas *canvas, const Stepping *stepping, int y, int first_row)
{
    SearchSnapshot search = stepping_get_snapshot(stepping, 0);
    SearchStep step = snapshot_get_last_step(&search);
    int width = min_int(canvas->width - HEADING_WIDTH - 2, 300);
    const Row rows[EXPLANATION_ROW_COUNT] = {
        {"expanded", COLOR_STRONG, format_expansion(&search, &step)},
        {"+ added", COLOR_ACCENT, format_events(&step, EVENT_ADDED, width)},
        {"▼ lowered", COLOR_LOWERED, format_events(&step, EVENT_LOWERED, width)},
        make_last_row(stepping, &search, width),
    };
    for (int i = first_row; i < EXPLANATION_ROW_COUNT; i++) {
        label_draw(canvas, 1, y + i, rows[i].color, "%s", rows[i].heading);
        label_draw(canvas, 1 + HEADING_WIDTH, y + i, COLOR_TEXT, "%s", rows[i].text.text);
    }
}
