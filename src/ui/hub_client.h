/*
 * A game's side of the hub: what it requests, and the latest that the hub has sent. It does no
 * input or output: terminal/hub_connection.c moves its packets. Callers read the fields, and change
 * them only through the functions.
 */
#ifndef BAYOU_UI_HUB_CLIENT_H
#define BAYOU_UI_HUB_CLIENT_H

#include "formats/presentation.h"

/* A zeroed HubClient is not connected, and every function accepts one. */
typedef struct {
    bool is_connected;
    bool has_presentation_ended; /* the watched one */
    bool is_request_pending;     /* `request` has changed since it was sent */
    HubStatus status;            /* zeroed unless connected */
    HubRequest request;          /* has `is_presenting`, and the `presenter_id` that is watched */

    /* ---- Rush ---- */
    HubRoom *room;         /* nullptr until the hub answers hub_client_join_room() */
    uint32_t room_version; /* increases with each change of `room` */
    GameRecord result;     /* has inputs once the last round is scored */

    /* ---- Watching ---- */
    Presentation watched; /* read `base` and `frame` if `has_frame` */

    /* ---- Private ---- */
    uint32_t last_ticket;
    Presentation published;
    PresentationCursor published_cursor;
} HubClient;

void hub_client_free(HubClient *client);

/* Leaves any other room. Returns the ticket to leave with. */
uint32_t hub_client_join_room(HubClient *client);

/* Does nothing if another room has been joined since `ticket`. */
void hub_client_leave_room(HubClient *client, uint32_t ticket);
void hub_client_send_input(HubClient *client, const RushInput *input);

/* Fails if there is no hub, or if it has HUB_MAX_PRESENTERS presenters. */
[[nodiscard]] bool hub_client_start_presenting(HubClient *client);
void hub_client_stop_presenting(HubClient *client);

/*
 * Each copies `bytes`. While presenting, publish a base first, and a frame after every base. Each
 * fails if that order is broken, or if `size` exceeds HUB_MAX_BASE_SIZE or HUB_MAX_FRAME_SIZE.
 * A frame that equals the previous one is not sent.
 */
[[nodiscard]] bool hub_client_publish_base(HubClient *client, const void *bytes, size_t size);
[[nodiscard]] bool hub_client_publish_frame(HubClient *client, const void *bytes, size_t size);

/* `presenter_id` is from `status.presenters`. Each empties `watched`, and zeroes its versions. */
void hub_client_start_watching(HubClient *client, uint32_t presenter_id);
void hub_client_stop_watching(HubClient *client);

/* ---- For the connection ---- */

/* Returns false for a packet that is not a valid message from the hub. */
[[nodiscard]] bool hub_client_receive_packet(HubClient *client, const uint8_t *packet, size_t size);

/* Writes the next packet to send and returns its size, or returns 0. */
size_t hub_client_take_packet(HubClient *client, uint8_t packet[static HUB_MAX_PACKET_SIZE]);

void hub_client_disconnect(HubClient *client);

#endif
