#include "ui/hub_client.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void hub_client_free(HubClient *client)
{
    free(client->room);
    record_free(&client->result);
    presentation_free(&client->watched);
    presentation_free(&client->published);
    *client = (HubClient){};
}

/* ---- Rush ---- */

static void request_room(HubClient *client, uint32_t ticket)
{
    free(client->room);
    client->room = nullptr;
    record_free(&client->result);
    client->request.room_ticket = ticket;
    client->request.has_input = false;
    client->is_request_pending = true;
}

uint32_t hub_client_join_room(HubClient *client)
{
    request_room(client, ++client->last_ticket);
    return client->last_ticket;
}

void hub_client_leave_room(HubClient *client, uint32_t ticket)
{
    if (ticket == client->request.room_ticket)
        request_room(client, 0);
}

void hub_client_send_input(HubClient *client, const RushInput *input)
{
    client->request.input = *input;
    client->request.has_input = client->is_request_pending = true;
}

/* ---- Presenting and watching ---- */

static void request_presenting(HubClient *client, bool is_presenting)
{
    presentation_free(&client->published);
    client->published_cursor = (PresentationCursor){};
    client->request.is_presenting = is_presenting;
    client->is_request_pending = true;
}

bool hub_client_start_presenting(HubClient *client)
{
    bool can_present = client->is_connected && client->status.presenter_count < HUB_MAX_PRESENTERS;
    request_presenting(client, can_present);
    return can_present;
}

void hub_client_stop_presenting(HubClient *client)
{
    request_presenting(client, false);
}

bool hub_client_publish_base(HubClient *client, const void *bytes, size_t size)
{
    bool is_valid = client->request.is_presenting && size <= HUB_MAX_BASE_SIZE;
    if (is_valid)
        presentation_set_base(&client->published, bytes, size);
    return is_valid;
}

bool hub_client_publish_frame(HubClient *client, const void *bytes, size_t size)
{
    bool is_valid = client->published.base.version > 0 && size <= HUB_MAX_FRAME_SIZE;
    const Blob *frame = &client->published.frame;
    bool is_repeat = client->published.has_frame && frame->size == size &&
                     memcmp(frame->bytes, bytes, size) == 0;
    if (is_valid && !is_repeat)
        presentation_set_frame(&client->published, bytes, size);
    return is_valid;
}

static void check_watched_presenter(HubClient *client)
{
    uint32_t id = client->request.presenter_id;
    client->has_presentation_ended = id != 0 && !hub_status_find_presenter(&client->status, id);
}

void hub_client_start_watching(HubClient *client, uint32_t presenter_id)
{
    presentation_free(&client->watched);
    client->request.presenter_id = presenter_id;
    client->request.watch_ticket = ++client->last_ticket;
    client->is_request_pending = true;
    check_watched_presenter(client);
}

void hub_client_stop_watching(HubClient *client)
{
    hub_client_start_watching(client, 0);
}

/* ---- Packets ---- */

bool hub_client_receive_packet(HubClient *client, const uint8_t *packet, size_t size)
{
    HubMessage message;
    if (!hub_protocol_decode(&message, packet, size))
        return false;
    bool is_for_room = message.ticket == client->request.room_ticket;
    switch (message.type) {
    case HUB_MESSAGE_STATUS:
        client->status = message.status;
        check_watched_presenter(client);
        return true;
    case HUB_MESSAGE_ROOM:
        if (is_for_room) {
            client->room = memory_resize_array(client->room, 1, sizeof *client->room);
            *client->room = message.room;
            client->room_version++;
        }
        return true;
    case HUB_MESSAGE_RESULT:
        record_free(is_for_room ? &client->result : &message.result);
        if (is_for_room)
            client->result = message.result;
        return true;
    case HUB_MESSAGE_BASE:
    case HUB_MESSAGE_FRAME:
        if (message.ticket == client->request.watch_ticket)
            presentation_apply_message(&client->watched, &message);
        return true;
    default:
        return false;
    }
}

size_t hub_client_take_packet(HubClient *client, uint8_t packet[static HUB_MAX_PACKET_SIZE])
{
    HubMessage message = {HUB_MESSAGE_REQUEST, .request = client->request};
    if (!client->is_request_pending &&
        !presentation_get_next_message(&client->published, &client->published_cursor, &message))
        return 0;
    client->is_request_pending = client->request.has_input = false;
    return hub_protocol_encode(&message, packet);
}

void hub_client_disconnect(HubClient *client)
{
    client->is_connected = false;
    client->status = (HubStatus){};
    hub_client_stop_presenting(client);
    check_watched_presenter(client);
}
