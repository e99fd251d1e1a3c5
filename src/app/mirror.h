/*
 * A copy of a presenter's scene, in a watcher's process. The presenter sends state, not screen
 * cells, so each watcher draws it at its own size and colors. A base holds the workspace's world. A
 * frame holds the query, the name of the scene, and whatever that scene's `transfer_view` adds.
 */
#ifndef BAYOU_APP_MIRROR_H
#define BAYOU_APP_MIRROR_H

#include "app/scene_stack.h"

/* Holds pointers into itself, so it must not be moved. */
typedef struct {
    SceneContext context; /* has no files, scores or hub of its own */
    Scene scene;          /* zeroed unless the latest base and frame were valid */
    Message status_message;
} Mirror;

/* The presenter's side. `scene` must have a `transfer_view`. */
void mirror_write_base(Codec *codec, SceneContext *context);
void mirror_write_frame(Codec *codec, SceneContext *context, Scene scene);

void mirror_init(Mirror *mirror);
void mirror_free(Mirror *mirror);

/* Each accepts any bytes. Every base must be followed by a frame before the scene is drawn. */
void mirror_read_base(Mirror *mirror, const uint8_t *bytes, size_t size);
void mirror_read_frame(Mirror *mirror, const uint8_t *bytes, size_t size);

/* Requires a scene. A status message of `watcher` replaces the presenter's. */
void mirror_render(Mirror *mirror, const SceneContext *watcher, Canvas *canvas);

bool mirror_has_world(const Mirror *mirror);

/* Requires mirror_has_world(). Copies the map and the query into `copy`, and closes the scene. */
void mirror_take_world(Mirror *mirror, World *copy);

#endif
