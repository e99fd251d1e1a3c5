/*
 * The hub's protocol. The input is a sequence of steps: a selector byte, a length byte, and that
 * many bytes of a packet. Each packet goes to the hub from one of four games, and also to a game.
 */
#include <assert.h>

#include "fuzz/fuzz_target.h"
#include "server/hub.h"
#include "ui/hub_client.h"

constexpr int MEMBER_COUNT = 4;

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static uint8_t packet[HUB_MAX_PACKET_SIZE];
    Hub hub = {};
    HubClient client = {.is_connected = true};
    HubMember *members[MEMBER_COUNT];
    for (int i = 0; i < MEMBER_COUNT; i++)
        members[i] = hub_add_member(&hub, "fuzz");

    for (const uint8_t *end = bytes + size; end - bytes >= 2;) {
        HubMember **member = &members[bytes[0] % MEMBER_COUNT];
        hub_step(&hub, bytes[0] / MEMBER_COUNT * 500);
        size_t length = min_size(bytes[1], (size_t)(end - bytes - 2));
        if (!hub_client_receive_packet(&client, bytes + 2, length))
            hub_client_start_watching(&client, 1);
        if (!hub_receive_packet(&hub, *member, bytes + 2, length)) {
            hub_remove_member(&hub, *member);
            *member = hub_add_member(&hub, "fuzz");
        }
        bytes += 2 + length;

        /* Whatever the hub has received, it sends only valid packets. */
        for (int i = 0; i < MEMBER_COUNT; i++) {
            while ((length = hub_take_packet(&hub, members[i], packet)) > 0) {
                [[maybe_unused]] bool is_valid = hub_client_receive_packet(&client, packet, length);
                assert(is_valid);
            }
        }
    }
    for (int i = 0; i < MEMBER_COUNT; i++)
        hub_remove_member(&hub, members[i]);
    hub_client_free(&client);
    return 0;
}
