/*
 * What the visitors of a server share: the rooms of Rush, and the presentations. It trusts no
 * packet, and does no input or output: server/hub_process.c moves the packets and reads the clock.
 */
#ifndef BAYOU_SERVER_HUB_H
#define BAYOU_SERVER_HUB_H

#include "base/rng.h"
#include "formats/presentation.h"

typedef struct Room Room;
typedef struct HubMember HubMember;

/* A zeroed Hub is empty. */
typedef struct {
    Rng seed_rng;
    Room *rooms; /* a linked list, oldest first */
    int member_count;
    HubMember *presenters[HUB_MAX_PRESENTERS];
    int presenter_count;
    uint32_t last_presenter_id;

    /* Changes of status are batched, because each makes every game draw. */
    uint32_t status_version;
    bool has_status_changed, is_rush_starting;
    int status_delay_ms; /* until the next batch may be sent */
} Hub;

/* `name` need not be sanitized. The hub holds no memory once every member is removed. */
[[nodiscard]] HubMember *hub_add_member(Hub *hub, const char *name);
void hub_remove_member(Hub *hub, HubMember *member);

/* Returns false for a packet that no correct game sends. The caller then removes the member. */
[[nodiscard]] bool hub_receive_packet(Hub *hub, HubMember *member, const uint8_t *packet,
                                      size_t size);

/* Writes the next packet for `member` and returns its size, or returns 0. */
size_t hub_take_packet(Hub *hub, HubMember *member, uint8_t packet[static HUB_MAX_PACKET_SIZE]);

void hub_step(Hub *hub, int elapsed_ms);

/* Returns the time until hub_step() has work to do, or -1 if it has none. */
int hub_get_timeout_ms(const Hub *hub);

#endif
