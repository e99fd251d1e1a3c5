#include "ui/scene.h"

void scene_set_status(SceneContext *context, const char *format, ...)
{
    FORMAT_VARIADIC(context->status_message.text, sizeof context->status_message.text, format);
}

void scene_set_notice(SceneContext *context, const char *format, ...)
{
    FORMAT_VARIADIC(context->notice.text, sizeof context->notice.text, format);
    context->status_message = context->notice;
}

uint32_t scene_generate_seed(SceneContext *context)
{
    return (uint32_t)rng_get_in_range(&context->seed_rng, 1, 99999);
}

int scene_get_animation_interval_ms(const SceneContext *context)
{
    if (!context->is_remote)
        return 25;
    return context->capabilities.depth == COLORS_24_BIT ? 125 : 80;
}
