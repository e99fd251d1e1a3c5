#include "formats/trace.h"

#include <string.h>

static const char HEADER[] =
    "{\"version\":\"1.4.0\",\n"
    "\"views\":{\"main\":[{\"$\":\"rect\",\"x\":\"${{ $.x }}\",\"y\":\"${{ $.y }}\","
    "\"width\":1,\"height\":1,\"fill\":\"${{ ({source:'#26a69a',destination:'#d70000',"
    "expanding:'#ff8700',generating:'#ffd75f',updating:'#d75fd7',closing:'#afd787',"
    "end:'#d70000'})[$.type] }}\"}]},\n"
    "\"pivot\":{\"x\":\"${{ $.x + 0.5 }}\",\"y\":\"${{ $.y + 0.5 }}\",\"scale\":1},\n"
    "\"events\":[";

typedef struct {
    const Planner *planner;
    FILE *file;
    bool has_events;
} Trace;

/*
 * Each of these writes `prefix` and a number at `output`, and returns the end of the text. A trace
 * has millions of numbers, and printf() would dominate its time.
 */

static char *write_integer(char *output, const char *prefix, uint64_t number, int min_digit_count)
{
    char digits[24];
    int count = 0;
    for (; number > 0 || count < min_digit_count; number /= 10)
        digits[count++] = (char)('0' + number % 10);
    output = stpcpy(output, prefix);
    while (count > 0)
        *output++ = digits[--count];
    return output;
}

static char *write_double(char *output, const char *prefix, double number)
{
    uint64_t integer = (uint64_t)(number + 5e-7);
    uint64_t millionths = (uint64_t)((number + 5e-7 - (double)integer) * 1e6);
    output = write_integer(output, prefix, integer, 1);
    return millionths ? write_integer(output, ".", millionths, 6) : output;
}

/* An id is y * width + x + 1. Ids start at 1 because Posthoc drops an event whose id is 0. */
static uint32_t get_cell_id(const Map *map, Point cell)
{
    return (uint32_t)(cell.y * map->width + cell.x + 1);
}

/* A node that is its own parent has a null pId. */
static void write_event(Trace *trace, const char *type, Node node, double h)
{
    const Map *map = trace->planner->grid->map;
    Point cell = map_get_point(map, node.state);
    bool uses_g = ALGORITHMS[trace->planner->config.algorithm].uses_g;

    char line[256];
    char *end = stpcpy(line, trace->has_events ? ",\n{\"type\":\"" : "\n{\"type\":\"");
    end = stpcpy(end, type);
    end = write_integer(end, "\",\"id\":", get_cell_id(map, cell), 1);
    if (node.parent == node.state)
        end = stpcpy(end, ",\"pId\":null");
    else
        end = write_integer(end, ",\"pId\":", get_cell_id(map, map_get_point(map, node.parent)), 1);
    end = write_integer(end, ",\"x\":", (uint32_t)cell.x, 1);
    end = write_integer(end, ",\"y\":", (uint32_t)cell.y, 1);
    end = write_double(end, ",\"g\":", node.g);
    end = write_double(end, ",\"h\":", h);
    end = write_double(end, ",\"f\":", uses_g ? node.g + h : h);
    *end++ = '}';
    fwrite(line, 1, (size_t)(end - line), trace->file);
    trace->has_events = true;
}

static void write_node_event(Trace *trace, const char *type, Node node)
{
    write_event(trace, type, node, planner_estimate_cost(trace->planner, node.state));
}

static void write_search_event(void *context, const SearchEvent *event)
{
    static const char *const TYPES[] = {
        [EVENT_EXPANDED] = "expanding", [EVENT_ADDED] = "generating", [EVENT_LOWERED] = "updating"};
    if (event->kind != EVENT_SKIPPED)
        write_node_event(context, TYPES[event->kind], event->node);
}

void trace_search(Planner *planner, FILE *file)
{
    Trace trace = {.planner = planner, .file = file};
    Search *search = &planner->search;
    State start = map_get_index(planner->grid->map, planner->from);
    State target = map_get_index(planner->grid->map, planner->to);
    while (planner->status == PLAN_PREPARING)
        planner_advance(planner, SIZE_MAX);

    fputs(HEADER, file);
    write_event(&trace, "source", (Node){start, start, 0},
                planner_is_running(planner) ? planner_estimate_cost(planner, start) : 0);
    write_event(&trace, "destination", (Node){target, target, 0}, 0);
    search->observer = write_search_event;
    search->observer_context = &trace;
    while (planner_is_running(planner) && !ferror(file)) {
        planner_advance(planner, 1);
        write_node_event(&trace, "closing", search_get_node(search, search->last_expanded));
    }
    search->observer = nullptr;
    if (planner->status == PLAN_FOUND)
        write_node_event(&trace, "end", search_get_node(search, target));
    fputs("\n]}\n", file);
}
