#include "formats/step_table.h"

#include <string.h>

/* A whole frontier in every row would make the table quadratic in the size of a large map. */
constexpr int MAX_LISTED_FRONTIER_SIZE = 64;

static Message format_cell(Point cell)
{
    return message_format("%d,%d", cell.x, cell.y);
}

static void write_frontier(const SearchSnapshot *snapshot, FILE *file)
{
    NodeInfo nodes[MAX_LISTED_FRONTIER_SIZE];
    int count = snapshot_get_frontier_head(snapshot, nodes, ARRAY_LENGTH(nodes));
    for (int i = 0; i < count; i++)
        fprintf(file, "  %s (%.2f)", format_cell(nodes[i].cell).text, nodes[i].f);
    if (count == 0)
        fputs("  empty", file);
    if ((size_t)count < snapshot->frontier_size)
        fprintf(file, "  and %zu more", snapshot->frontier_size - (size_t)count);
    fputc('\n', file);
}

void step_table_write(Planner *planner, size_t max_step_count, FILE *file)
{
    const Map *map = planner->grid->map;
    int cell_width = max_int((int)strlen(format_cell((Point){map->width, map->height}).text), 6);
    fprintf(file, "step  %-*s %7s %7s %7s  %-*s  frontier (f), next first\n", cell_width, "cell",
            "g", "h", "f", cell_width, "parent");
    for (size_t step = 1; step <= max_step_count && planner_is_running(planner) && !ferror(file);
         step++) {
        SearchSnapshot snapshot = snapshot_from_planner(planner);
        NodeInfo node;
        snapshot_get_frontier_head(&snapshot, &node, 1);
        fprintf(file, "%4zu  %-*s %7.2f %7.2f %7.2f  %-*s", step, cell_width,
                format_cell(node.cell).text, node.g, node.h, node.f, cell_width,
                step == 1 ? "-" : format_cell(node.parent).text);
        planner_advance(planner, 1);
        snapshot = snapshot_from_planner(planner);
        write_frontier(&snapshot, file);
    }
}
