/*
 * What a presenter shows: a large base that rarely changes, and the latest small frame on it. Both
 * are opaque bytes. A presenter, the hub and each watcher hold a copy, and this module carries the
 * changes from one copy to the next.
 */
#ifndef BAYOU_FORMATS_PRESENTATION_H
#define BAYOU_FORMATS_PRESENTATION_H

#include "formats/hub_protocol.h"

typedef struct {
    uint8_t *bytes;
    size_t size, capacity;
    uint32_t version; /* increases with each change; 0 before the first */
} Blob;

/* A zeroed Presentation is empty. In a receiver, `frame` always belongs to `base`. */
typedef struct {
    Blob base, frame;
    bool has_frame; /* for this base */

    /* A received base replaces `base` only when its first frame arrives. */
    Blob next_base;
    size_t next_base_size;
    bool has_next_base;
} Presentation;

/* How much of a Presentation one receiver has been sent. Zero it for a new receiver. */
typedef struct {
    uint32_t base_version, frame_version;
    size_t base_offset;
} PresentationCursor;

/* Leaves `presentation` empty. */
void presentation_free(Presentation *presentation);

/* Each copies `bytes`. A frame needs a base, and a new base needs a new frame. */
void presentation_set_base(Presentation *presentation, const void *bytes, size_t size);
void presentation_set_frame(Presentation *presentation, const void *bytes, size_t size);

/* Fills the type and chunk of `message`, or returns false if the receiver is up to date. */
[[nodiscard]] bool presentation_get_next_message(const Presentation *presentation,
                                                 PresentationCursor *cursor, HubMessage *message);

/* Applies a HUB_MESSAGE_BASE or HUB_MESSAGE_FRAME. Ignores one that is out of sequence. */
void presentation_apply_message(Presentation *presentation, const HubMessage *message);

#endif
