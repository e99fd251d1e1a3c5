#include "formats/presentation.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void write_blob(Blob *blob, size_t offset, const void *bytes, size_t size)
{
    blob->size = offset + size;
    blob->bytes = memory_reserve_array(blob->bytes, &blob->capacity, max_size(blob->size, 1), 1);
    if (size > 0)
        memcpy(blob->bytes + offset, bytes, size);
    blob->version++;
}

void presentation_free(Presentation *presentation)
{
    free(presentation->base.bytes);
    free(presentation->frame.bytes);
    free(presentation->next_base.bytes);
    *presentation = (Presentation){};
}

void presentation_set_base(Presentation *presentation, const void *bytes, size_t size)
{
    assert(size <= HUB_MAX_BASE_SIZE);
    write_blob(&presentation->base, 0, bytes, size);
    presentation->has_frame = false;
}

void presentation_set_frame(Presentation *presentation, const void *bytes, size_t size)
{
    assert(size <= HUB_MAX_FRAME_SIZE && presentation->base.version > 0);
    write_blob(&presentation->frame, 0, bytes, size);
    presentation->has_frame = true;
}

bool presentation_get_next_message(const Presentation *presentation, PresentationCursor *cursor,
                                   HubMessage *message)
{
    const Blob *base = &presentation->base;
    const Blob *frame = &presentation->frame;
    bool is_base_new = cursor->base_version != base->version;
    if (is_base_new)
        *cursor = (PresentationCursor){.base_version = base->version};
    if (is_base_new || cursor->base_offset < base->size) {
        size_t offset = cursor->base_offset;
        message->type = HUB_MESSAGE_BASE;
        message->chunk =
            (HubChunk){base->size, offset, min_size(base->size - offset, HUB_MAX_CHUNK_SIZE),
                       base->bytes + offset};
        cursor->base_offset += message->chunk.size;
        return true;
    }
    if (!presentation->has_frame || cursor->frame_version == frame->version)
        return false;
    message->type = HUB_MESSAGE_FRAME;
    message->chunk = (HubChunk){frame->size, 0, frame->size, frame->bytes};
    cursor->frame_version = frame->version;
    return true;
}

static void apply_base_chunk(Presentation *presentation, const HubChunk *chunk)
{
    if (chunk->offset == 0) {
        presentation->has_next_base = true;
        presentation->next_base_size = chunk->total_size;
    } else if (!presentation->has_next_base || chunk->offset != presentation->next_base.size ||
               chunk->total_size != presentation->next_base_size) {
        return;
    }
    write_blob(&presentation->next_base, chunk->offset, chunk->bytes, chunk->size);
}

void presentation_apply_message(Presentation *presentation, const HubMessage *message)
{
    if (message->type == HUB_MESSAGE_BASE) {
        apply_base_chunk(presentation, &message->chunk);
        return;
    }
    if (presentation->has_next_base &&
        presentation->next_base.size == presentation->next_base_size) {
        free(presentation->base.bytes);
        presentation->next_base.version = presentation->base.version + 1;
        presentation->base = presentation->next_base;
        presentation->next_base = (Blob){};
        presentation->has_next_base = false;
    }
    if (!presentation->has_next_base && presentation->base.version > 0)
        presentation_set_frame(presentation, message->chunk.bytes, message->chunk.size);
}
