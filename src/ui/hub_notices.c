#include "ui/hub_notices.h"

#include <string.h>

#include "render/label.h"

static const char RUSH_NOTICE[] = "A Rush is about to start.";

/* `context->notice` is shown only until something else replaces the status message. */
static void withdraw_notice(SceneContext *context, const char *substring)
{
    if (strcmp(context->status_message.text, context->notice.text) == 0 &&
        strstr(context->notice.text, substring))
        context->status_message = (Message){};
}

static void update_rush_notice(SceneContext *context, const HubStatus *previous, bool has_rush_key)
{
    const HubClient *hub = &context->hub;
    if (!hub->status.is_rush_starting)
        withdraw_notice(context, RUSH_NOTICE);
    else if (!previous->is_rush_starting && !hub->request.room_ticket)
        scene_set_notice(context, "%s %s", RUSH_NOTICE,
                         has_rush_key ? "Press " KEY("3") " to join it."
                                      : "Join it from the menu, " KEY("m") ".");
}

static void update_presenter_notice(SceneContext *context, const HubStatus *previous)
{
    static const char SUFFIX[] = " is presenting. Press " KEY("v") " to watch.";
    const HubStatus *status = &context->hub.status;
    for (int i = 0; i < previous->presenter_count; i++)
        if (!hub_status_find_presenter(status, previous->presenters[i].id))
            withdraw_notice(context,
                            message_format("%s%s", previous->presenters[i].name, SUFFIX).text);
    for (int i = 0; i < status->presenter_count; i++)
        if (!hub_status_find_presenter(previous, status->presenters[i].id))
            scene_set_notice(context, "%s%s", status->presenters[i].name, SUFFIX);
}

void hub_notices_update(SceneContext *context, const HubStatus *previous, bool has_rush_key)
{
    update_rush_notice(context, previous, has_rush_key);
    update_presenter_notice(context, previous);
}
