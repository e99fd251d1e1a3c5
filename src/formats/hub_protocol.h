/*
 * The messages between a game and the hub, one in each packet.
 *
 * They describe state, not events: a game sends all that it currently requests, and the hub sends
 * the current status, room and frame. A newer message makes an older one obsolete, so neither side
 * queues any, and a peer that is slow only skips states.
 *
 * A game numbers its requests to join and to watch with tickets. The hub's answers carry the
 * ticket, so the game can discard those that belong to an earlier request. A ticket of 0 is none.
 */
#ifndef BAYOU_FORMATS_HUB_PROTOCOL_H
#define BAYOU_FORMATS_HUB_PROTOCOL_H

#include "sim/rush.h"

constexpr size_t HUB_MAX_PACKET_SIZE = 40'000;
constexpr size_t HUB_MAX_CHUNK_SIZE = 32'768;
constexpr size_t HUB_MAX_BASE_SIZE = 1 << 20;
constexpr size_t HUB_MAX_FRAME_SIZE = 8192;
constexpr int HUB_MAX_PRESENTERS = 64;

typedef enum : uint8_t {
    HUB_MESSAGE_REQUEST, /* from a game */
    HUB_MESSAGE_STATUS,  /* from the hub */
    HUB_MESSAGE_ROOM,    /* from the hub */
    HUB_MESSAGE_RESULT,  /* from the hub */
    HUB_MESSAGE_BASE,    /* from a presenter, or to a watcher */
    HUB_MESSAGE_FRAME,   /* from a presenter, or to a watcher */
} HubMessageType;

typedef struct {
    uint32_t room_ticket;
    bool has_input;
    RushInput input;
    bool is_presenting;
    uint32_t watch_ticket, presenter_id;
} HubRequest;

typedef struct {
    uint32_t id; /* not 0, and new for each presentation */
    char name[RUSH_NAME_SIZE];
} Presenter;

typedef struct {
    int online_count;
    int watcher_count;                        /* of the receiver */
    bool is_rush_starting;                    /* a lobby has a free seat */
    Presenter presenters[HUB_MAX_PRESENTERS]; /* without the receiver */
    int presenter_count;
} HubStatus;

typedef struct {
    int player_index; /* of the receiver */
    RushState state;
} HubRoom;

/* A frame, or a part of a base. */
typedef struct {
    size_t total_size, offset;
    size_t size;
    const uint8_t *bytes; /* in a decoded message, points into the packet */
} HubChunk;

typedef struct {
    HubMessageType type;
    uint32_t ticket; /* in a message from the hub */
    union {
        HubRequest request;
        HubStatus status;
        HubRoom room;
        GameRecord result; /* its seed, score and inputs */
        HubChunk chunk;
    };
} HubMessage;

/* Returns nullptr if `id` is not listed. */
const Presenter *hub_status_find_presenter(const HubStatus *status, uint32_t id);

/* `message` must be valid. Returns the size of the packet. */
size_t hub_protocol_encode(HubMessage *message, uint8_t packet[static HUB_MAX_PACKET_SIZE]);

/* Checks every range. After a success, the caller frees the `result` of a HUB_MESSAGE_RESULT. */
[[nodiscard]] bool hub_protocol_decode(HubMessage *message, const uint8_t *packet, size_t size);

#endif
