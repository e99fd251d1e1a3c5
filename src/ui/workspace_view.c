#include "ui/workspace_view.h"

#include "map/generator.h"
#include "render/label.h"
#include "ui/lessons.h"

static Message format_subject(const Workspace *workspace)
{
    static const char *const OVERLAY_NAMES[OVERLAY_COUNT] = {"", " · cost overlay",
                                                             " · order overlay", " · parents"};
    const World *world = &workspace->world;
    if (workspace->lesson_index != NO_LESSON)
        return message_format("Lesson %d of %d · %s", workspace->lesson_index + 1, LESSON_COUNT,
                              LESSONS[workspace->lesson_index].title);

    Message subject = world->is_generated ? message_format("seed %u", world->seed)
                                          : message_format("%s", world->name);
    message_append(&subject, "%s%s · %dx%d · %d moves",
                   edit_history_has_unsaved_changes(&workspace->history) ? " (edited)" : "",
                   OVERLAY_NAMES[workspace->overlay], world->map.width, world->map.height,
                   world->rules.moves);
    if (world->is_generated && world->style != STYLE_LANDSCAPE)
        message_append(&subject, " · %s", STYLE_NAMES[world->style]);
    message_append(&subject, "%s%s", world->rules.charge_enter ? " · charge enter" : "",
                   world->rules.cut_corners ? " · cut corners" : "");
    return subject;
}

int workspace_view_draw_header(Canvas *canvas, const SceneContext *context, const char *figures)
{
    const Workspace *workspace = &context->workspace;
    frame_draw_title(canvas, context, format_subject(workspace).text, figures);
    if (workspace->lesson_index == NO_LESSON)
        return 0;
    const char *text = LESSONS[workspace->lesson_index].text;
    int row_count = label_count_rows(text, canvas->width - 2);
    canvas_fill_rect(canvas, (Rect){0, 1, canvas->width, row_count}, COLOR_DIALOG);
    return label_draw_wrapped(canvas, (Point){1, 1}, canvas->width - 2, COLOR_TEXT, text);
}

Message workspace_view_format_figures(const SearchSnapshot *search, SearchConfig config)
{
    Message figures =
        search_config_format_name(search->status == PLAN_NONE ? config : search->config, true);
    if (search->status == PLAN_FOUND)
        message_append(&figures, " · cost %.2f", search->cost);
    else if (snapshot_is_finished(search))
        message_append(&figures, " · cost none");
    if (search->status != PLAN_NONE)
        message_append(&figures, " · %zu expanded", search->expanded_count);
    return figures;
}

Message workspace_view_format_excess(double cost, double best_cost)
{
    int decimal_count = cost < best_cost * 1.1;
    return message_format("%.2f (%.*f%%)", cost - best_cost, decimal_count,
                          100 * (cost / best_cost - 1));
}

Message workspace_view_format_outcome(const SearchSnapshot *search, double best_cost)
{
    Message name = search_config_format_name(search->config, false);
    if (search->status == PLAN_PREPARING)
        return message_format("Preparing the search: %d%%. " KEY("Esc") " cancels.",
                              search->preparation_percent);
    if (search->status == PLAN_SEARCHING)
        return message_format("%s is searching. " KEY("Space") " skips, " KEY("Esc") " cancels.",
                              name.text);
    if (search->status != PLAN_FOUND)
        return message_format("No path: %s.", snapshot_format_failure(search).text);
    if (search_config_is_optimal(search->config, &search->grid->rules))
        return message_format("%s found the cheapest route after expanding %zu cell%s.", name.text,
                              search->expanded_count,
                              text_get_plural_suffix(search->expanded_count));
    if (isnan(best_cost))
        return message_format("%s found a route, which may not be the cheapest.", name.text);
    if (path_cost_exceeds(search->cost, best_cost))
        return message_format("%s missed the cheapest route, %.2f, by %s.", name.text, best_cost,
                              workspace_view_format_excess(search->cost, best_cost).text);
    return message_format("%s can miss the cheapest route, but found it this time.", name.text);
}
