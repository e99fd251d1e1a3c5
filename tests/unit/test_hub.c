/* The hub and its clients, joined in memory. */
#include "server/hub.h"
#include "support/testing.h"
#include "ui/hub_client.h"

constexpr int MAX_CLIENTS = 70;

static Hub hub;
static HubClient clients[MAX_CLIENTS];
static HubMember *members[MAX_CLIENTS];
static int client_count;
static uint8_t packet[HUB_MAX_PACKET_SIZE];

/* The client at `frozen_index` receives nothing. */
static void exchange_packets(int elapsed_ms, int frozen_index)
{
    for (int i = 0; i < client_count; i++)
        for (size_t size; (size = hub_client_take_packet(&clients[i], packet)) > 0;)
            assert_true(hub_receive_packet(&hub, members[i], packet, size));
    hub_step(&hub, elapsed_ms);
    for (int i = 0; i < client_count; i++)
        for (size_t size;
             i != frozen_index && (size = hub_take_packet(&hub, members[i], packet)) > 0;)
            assert_true(hub_client_receive_packet(&clients[i], packet, size));
}

static void synchronize_clients()
{
    exchange_packets(250, -1);
}

static void connect_clients(int count)
{
    for (client_count = 0; client_count < count; client_count++) {
        clients[client_count] = (HubClient){.is_connected = true};
        members[client_count] =
            hub_add_member(&hub, message_format("p%d\033[2J", client_count).text);
    }
    synchronize_clients();
}

static void disconnect_last_client()
{
    client_count--;
    hub_remove_member(&hub, members[client_count]);
    hub_client_free(&clients[client_count]);
}

static int disconnect_clients(void **)
{
    while (client_count > 0)
        disconnect_last_client();
    return hub.rooms || hub.presenter_count ? -1 : 0;
}

#define HUB_TEST(name) TEST_WITH_FIXTURE(name, nullptr, disconnect_clients)

static void send_route(int index, Route route, bool is_ready)
{
    const RushState *game = &clients[index].room->state;
    hub_client_send_input(&clients[index], &(RushInput){game->round, game->phase, route, is_ready});
}

HUB_TEST(test_room_holds_thirty_and_its_lobby_is_announced)
{
    connect_clients(32);
    assert_int_equal(clients[0].status.online_count, 32);
    for (int i = 0; i < 31; i++)
        hub_client_join_room(&clients[i]);
    synchronize_clients();
    assert_int_equal(clients[29].room->player_index, 29);
    assert_int_equal(clients[30].room->player_index, 0);
    assert_string_equal(clients[0].room->state.players[1].name, "p1?[2J");
    assert_true(clients[31].status.is_rush_starting);
    exchange_packets(15'000, -1);
    assert_false(clients[31].status.is_rush_starting);
    hub_client_join_room(&clients[31]);
    synchronize_clients();
    assert_int_equal(clients[31].room->player_index, 1);
    assert_false(clients[31].room->state.players[1].is_playing);
}

HUB_TEST(test_routes_are_secret_until_the_run)
{
    connect_clients(2);
    hub_client_join_room(&clients[0]);
    hub_client_join_room(&clients[1]);
    exchange_packets(15'000, -1);
    send_route(0, (Route){{{9, 1}}, 1}, true);
    synchronize_clients();
    const RushPlayer *opponent = &clients[1].room->state.players[0];
    assert_true(opponent->is_ready && opponent->route.segment_count == 0);
    send_route(1, (Route){}, true);
    synchronize_clients();
    assert_point(clients[1].room->state.players[0].route.waypoints[0], 9, 1);
}

HUB_TEST(test_largest_result_reaches_a_player_who_was_frozen)
{
    Route longest = {.segment_count = ROUTE_MAX_SEGMENTS - 1};
    for (int i = 0; i < longest.segment_count; i++)
        longest.waypoints[i] = (Point){i % 2 * 39, 19};
    connect_clients(RUSH_MAX_HUMANS);
    for (int i = 0; i < client_count; i++)
        hub_client_join_room(&clients[i]);
    for (synchronize_clients(); clients[1].room->state.phase != RUSH_OVER;
         exchange_packets(25'000, 0))
        for (int i = 1; i < client_count; i++)
            send_route(i, longest, false);
    assert_int_equal(clients[0].result.input_count, 0);
    synchronize_clients();
    assert_int_equal(clients[0].result.score, 6000);
    assert_true(clients[0].result.input_count > (size_t)29 * 6 * ROUTE_MAX_SEGMENTS);
    assert_int_equal(clients[1].result.score, clients[0].room->state.players[1].score);
}

HUB_TEST(test_leaving_with_a_stale_ticket_keeps_the_new_room)
{
    connect_clients(1);
    uint32_t ticket = hub_client_join_room(&clients[0]);
    synchronize_clients();
    hub_client_join_room(&clients[0]);
    hub_client_leave_room(&clients[0], ticket);
    synchronize_clients();
    assert_non_null(clients[0].room);
}

HUB_TEST(test_watcher_gets_the_latest_frame_with_its_own_base)
{
    static uint8_t base[HUB_MAX_BASE_SIZE];
    for (size_t i = 0; i < sizeof base; i++)
        base[i] = (uint8_t)(i % 251);
    connect_clients(3);
    HubClient *presenter = &clients[2];
    assert_false(hub_client_publish_base(presenter, base, 1));
    assert_true(hub_client_start_presenting(presenter) &&
                hub_client_publish_base(presenter, base, sizeof base) &&
                hub_client_publish_frame(presenter, "1", 2));
    synchronize_clients();
    assert_int_equal(presenter->status.presenter_count, 0);
    for (int i = 0; i < 2; i++)
        hub_client_start_watching(&clients[i], clients[i].status.presenters[0].id);
    synchronize_clients();
    assert_int_equal(presenter->status.watcher_count, 2);
    const Presentation *watched = &clients[1].watched;
    assert_int_equal(watched->base.size, sizeof base);
    assert_memory_equal(watched->base.bytes, base, sizeof base);

    assert_true(hub_client_publish_base(presenter, "new", 4));
    synchronize_clients();
    assert_int_equal(watched->base.size, sizeof base);
    for (int frame = 2; frame <= 9; frame++) {
        assert_true(hub_client_publish_frame(presenter, message_format("%d", frame).text, 2));
        exchange_packets(0, 0);
    }
    assert_string_equal((const char *)watched->base.bytes, "new");
    assert_int_equal(watched->frame.version, 9);
    synchronize_clients();
    assert_string_equal((const char *)clients[0].watched.frame.bytes, "9");
    assert_int_equal(clients[0].watched.frame.version, 2);

    hub_client_stop_watching(&clients[0]);
    synchronize_clients();
    assert_int_equal(presenter->status.watcher_count, 1);
    disconnect_last_client();
    synchronize_clients();
    assert_true(clients[1].has_presentation_ended && !clients[0].has_presentation_ended);
}

HUB_TEST(test_presenters_are_limited_and_others_cannot_be_watched)
{
    connect_clients(HUB_MAX_PRESENTERS + 1);
    for (int i = 0; i < client_count; i++) {
        assert_int_equal(hub_client_start_presenting(&clients[i]), i < HUB_MAX_PRESENTERS);
        synchronize_clients();
    }
    uint32_t id = clients[1].status.presenters[0].id;
    assert_true(hub_client_publish_base(&clients[0], "a", 1) &&
                hub_client_publish_frame(&clients[0], "b", 1));
    synchronize_clients();
    hub_client_stop_presenting(&clients[0]);
    hub_client_start_watching(&clients[1], id);
    synchronize_clients();
    assert_true(clients[1].has_presentation_ended && !clients[1].watched.has_frame);
}

HUB_TEST(test_hub_rejects_malformed_packets_and_forged_results)
{
    connect_clients(1);
    size_t size =
        hub_protocol_encode(&(HubMessage){HUB_MESSAGE_RESULT, .result = {.score = 6000}}, packet);
    assert_false(hub_receive_packet(&hub, members[0], packet, size));
    size = hub_protocol_encode(&(HubMessage){HUB_MESSAGE_REQUEST, .request = {}}, packet);
    for (size_t length = 0; length <= size + 1; length++)
        assert_int_equal(hub_receive_packet(&hub, members[0], packet, length), length == size);
}
