#include "formats/hub_protocol.h"

#include <assert.h>

#include "sim/route_transfer.h"

static_assert(4 * RUSH_MAX_INPUTS + 32 <= HUB_MAX_PACKET_SIZE, "an input takes up to 4 bytes");

const Presenter *hub_status_find_presenter(const HubStatus *status, uint32_t id)
{
    for (int i = 0; i < status->presenter_count; i++)
        if (status->presenters[i].id == id)
            return &status->presenters[i];
    return nullptr;
}

static void transfer_request(Codec *codec, HubRequest *request)
{
    codec_transfer_uint32(codec, &request->room_ticket);
    codec_transfer_bool(codec, &request->has_input);
    codec_transfer_int(codec, &request->input.round, 0, RUSH_ROUND_COUNT - 1);
    CODEC_TRANSFER(codec, request->input.phase, RUSH_LOBBY, RUSH_OVER);
    route_transfer(codec, &request->input.route);
    codec_transfer_bool(codec, &request->input.is_ready);
    codec_transfer_bool(codec, &request->is_presenting);
    codec_transfer_uint32(codec, &request->watch_ticket);
    codec_transfer_uint32(codec, &request->presenter_id);
}

static void transfer_status(Codec *codec, HubStatus *status)
{
    codec_transfer_int(codec, &status->online_count, 0, INT32_MAX);
    codec_transfer_int(codec, &status->watcher_count, 0, INT32_MAX);
    codec_transfer_bool(codec, &status->is_rush_starting);
    codec_transfer_int(codec, &status->presenter_count, 0, HUB_MAX_PRESENTERS);
    for (int i = 0; i < status->presenter_count; i++) {
        codec_transfer_uint32(codec, &status->presenters[i].id);
        codec_transfer_text(codec, status->presenters[i].name, sizeof status->presenters[i].name);
    }
}

static void transfer_result(Codec *codec, GameRecord *record)
{
    codec_transfer_uint32(codec, &record->seed);
    codec_transfer_int(codec, &record->score, 0, RUSH_ROUND_COUNT * RUSH_MAX_POINTS);
    int64_t count = codec_transfer_integer(codec, (int64_t)record->input_count, 0, RUSH_MAX_INPUTS);
    for (int64_t i = 0; i < count && !codec->has_failed; i++) {
        if (codec->is_reading)
            record_append_input(record, (InputEvent){});
        InputEvent *input = &record->inputs[i];
        codec_transfer_int(codec, &input->tick, -1, RUSH_ROUND_COUNT * RUSH_MAX_PLAYERS - 1);
        codec_transfer_int(codec, &input->position.x, -1, MATCH_MAP_SIZE.width - 1);
        codec_transfer_int(codec, &input->position.y, -1, MATCH_MAP_SIZE.height - 1);
    }
}

static void transfer_chunk(Codec *codec, HubChunk *chunk, size_t max_total_size)
{
    CODEC_TRANSFER(codec, chunk->total_size, 0, (int64_t)max_total_size);
    CODEC_TRANSFER(codec, chunk->offset, 0, (int64_t)chunk->total_size);
    CODEC_TRANSFER(codec, chunk->size, 0,
                   (int64_t)min_size(chunk->total_size - chunk->offset, HUB_MAX_CHUNK_SIZE));
    if (!codec->is_reading) {
        codec_transfer_bytes(codec, (void *)chunk->bytes, chunk->size);
    } else if (codec_require(codec, chunk->size == codec->size - codec->offset)) {
        chunk->bytes = codec->input + codec->offset;
        codec->offset = codec->size;
    }
}

static void transfer_message(Codec *codec, HubMessage *message)
{
    CODEC_TRANSFER(codec, message->type, HUB_MESSAGE_REQUEST, HUB_MESSAGE_FRAME);
    codec_transfer_uint32(codec, &message->ticket);
    switch (message->type) {
    case HUB_MESSAGE_REQUEST:
        transfer_request(codec, &message->request);
        break;
    case HUB_MESSAGE_STATUS:
        transfer_status(codec, &message->status);
        break;
    case HUB_MESSAGE_ROOM:
        codec_transfer_int(codec, &message->room.player_index, 0, RUSH_MAX_HUMANS - 1);
        rush_transfer_state(codec, &message->room.state);
        break;
    case HUB_MESSAGE_RESULT:
        transfer_result(codec, &message->result);
        break;
    case HUB_MESSAGE_BASE:
        transfer_chunk(codec, &message->chunk, HUB_MAX_BASE_SIZE);
        break;
    case HUB_MESSAGE_FRAME:
        transfer_chunk(codec, &message->chunk, HUB_MAX_FRAME_SIZE);
        codec_require(codec, message->chunk.size == message->chunk.total_size);
        break;
    }
}

size_t hub_protocol_encode(HubMessage *message, uint8_t packet[static HUB_MAX_PACKET_SIZE])
{
    Codec codec = codec_create_writer(packet, HUB_MAX_PACKET_SIZE);
    transfer_message(&codec, message);
    assert(codec_is_complete(&codec));
    return codec.offset;
}

bool hub_protocol_decode(HubMessage *message, const uint8_t *packet, size_t size)
{
    *message = (HubMessage){.room = {}}; /* the largest member */
    Codec codec = codec_create_reader(packet, size);
    transfer_message(&codec, message);
    if (!codec_is_complete(&codec) && message->type == HUB_MESSAGE_RESULT)
        record_free(&message->result);
    return codec_is_complete(&codec);
}
