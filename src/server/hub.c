#include "server/hub.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

constexpr int STATUS_INTERVAL_MS = 250;

struct Room {
    Room *next;
    Rush rush;
    int member_count;
    uint32_t version; /* increases with each change that its members can see */
};

struct HubMember {
    char name[RUSH_NAME_SIZE];
    bool has_status;
    uint32_t sent_status_version;
    int sent_watcher_count;

    uint32_t room_ticket;
    Room *room;
    int player_index;
    uint32_t sent_room_version;
    bool has_result;

    uint32_t presenter_id; /* 0 unless presenting */
    Presentation presentation;
    int watcher_count;

    uint32_t watch_ticket, watched_id;
    PresentationCursor watch_cursor;
};

/* ---- Rooms ---- */

/* Prefers a lobby to a game in progress, and opens a room if none has a seat. */
static Room *find_open_room(Hub *hub)
{
    Room *running_room = nullptr;
    Room **link = &hub->rooms;
    for (; *link; link = &(*link)->next) {
        if (!rush_accepts_players(&(*link)->rush))
            continue;
        if ((*link)->rush.state.phase == RUSH_LOBBY)
            return *link;
        running_room = *link;
    }
    if (running_room)
        return running_room;
    *link = memory_allocate_array(1, sizeof **link);
    rush_init(&(*link)->rush, (uint32_t)rng_get_in_range(&hub->seed_rng, 1, 99999), true);
    return *link;
}

static void join_room(Hub *hub, HubMember *member)
{
    Room *room = member->room = find_open_room(hub);
    member->player_index = rush_add_player(&room->rush, member->name);
    member->sent_room_version = room->version++;
    member->has_result = false;
    room->member_count++;
}

static void leave_room(Hub *hub, HubMember *member)
{
    Room *room = member->room;
    if (!room)
        return;
    member->room = nullptr;
    rush_remove_player(&room->rush, member->player_index);
    room->version++;
    if (--room->member_count > 0)
        return;
    Room **link = &hub->rooms;
    while (*link != room)
        link = &(*link)->next;
    *link = room->next;
    rush_free(&room->rush);
    free(room);
}

/* An input that is late or illegal changes nothing. A draft is secret, so it sends no update. */
static void apply_input(Room *room, int player_index, const RushInput *input)
{
    const RushState *state = &room->rush.state;
    const RushPlayer *player = &state->players[player_index];
    bool was_ready = player->is_ready;
    bool was_idle = player->is_idle;
    if (rush_apply_input(&room->rush, player_index, input))
        room->version += input->is_ready != was_ready || was_idle || state->phase != input->phase;
}

/* ---- Presentations ---- */

static HubMember *find_presenter(const Hub *hub, uint32_t id)
{
    for (int i = 0; i < hub->presenter_count; i++)
        if (hub->presenters[i]->presenter_id == id)
            return hub->presenters[i];
    return nullptr;
}

static void set_presenting(Hub *hub, HubMember *member, bool is_presenting)
{
    if (is_presenting && !member->presenter_id && hub->presenter_count < HUB_MAX_PRESENTERS) {
        member->presenter_id = ++hub->last_presenter_id;
        hub->presenters[hub->presenter_count++] = member;
        hub->has_status_changed = true;
    } else if (!is_presenting && member->presenter_id) {
        int kept_count = 0;
        for (int i = 0; i < hub->presenter_count; i++)
            if (hub->presenters[i] != member)
                hub->presenters[kept_count++] = hub->presenters[i];
        hub->presenter_count = kept_count;
        member->presenter_id = 0;
        member->watcher_count = 0;
        presentation_free(&member->presentation);
        hub->has_status_changed = true;
    }
}

static void set_watched_presenter(const Hub *hub, HubMember *member, uint32_t presenter_id)
{
    HubMember *previous = find_presenter(hub, member->watched_id);
    HubMember *next = find_presenter(hub, presenter_id);
    if (previous)
        previous->watcher_count--;
    if (next)
        next->watcher_count++;
    member->watched_id = next ? presenter_id : 0;
    member->watch_cursor = (PresentationCursor){};
}

/* ---- Members ---- */

HubMember *hub_add_member(Hub *hub, const char *name)
{
    HubMember *member = memory_allocate_array(1, sizeof *member);
    text_sanitize(member->name, sizeof member->name, name);
    hub->member_count++;
    hub->has_status_changed = true;
    return member;
}

void hub_remove_member(Hub *hub, HubMember *member)
{
    leave_room(hub, member);
    set_watched_presenter(hub, member, 0);
    set_presenting(hub, member, false);
    free(member);
    hub->member_count--;
    hub->has_status_changed = true;
}

static void apply_request(Hub *hub, HubMember *member, const HubRequest *request)
{
    if (request->room_ticket != member->room_ticket) {
        member->room_ticket = request->room_ticket;
        leave_room(hub, member);
        if (request->room_ticket)
            join_room(hub, member);
    }
    if (member->room && request->has_input)
        apply_input(member->room, member->player_index, &request->input);
    set_presenting(hub, member, request->is_presenting);
    if (request->watch_ticket != member->watch_ticket) {
        member->watch_ticket = request->watch_ticket;
        set_watched_presenter(hub, member, request->presenter_id);
    }
}

bool hub_receive_packet(Hub *hub, HubMember *member, const uint8_t *packet, size_t size)
{
    HubMessage message;
    if (!hub_protocol_decode(&message, packet, size))
        return false;
    switch (message.type) {
    case HUB_MESSAGE_REQUEST:
        apply_request(hub, member, &message.request);
        return true;
    case HUB_MESSAGE_BASE:
    case HUB_MESSAGE_FRAME:
        if (member->presenter_id)
            presentation_apply_message(&member->presentation, &message);
        return true;
    case HUB_MESSAGE_RESULT:
        record_free(&message.result);
        return false;
    default:
        return false;
    }
}

/* ---- Output ---- */

static size_t encode_status(const Hub *hub, HubMember *member, uint8_t *packet)
{
    HubMessage message = {HUB_MESSAGE_STATUS,
                          .status = {.online_count = hub->member_count,
                                     .watcher_count = member->watcher_count,
                                     .is_rush_starting = hub->is_rush_starting}};
    for (int i = 0; i < hub->presenter_count; i++) {
        if (hub->presenters[i] == member)
            continue;
        Presenter *presenter = &message.status.presenters[message.status.presenter_count++];
        presenter->id = hub->presenters[i]->presenter_id;
        memcpy(presenter->name, hub->presenters[i]->name, sizeof presenter->name);
    }
    member->has_status = true;
    member->sent_status_version = hub->status_version;
    member->sent_watcher_count = member->watcher_count;
    return hub_protocol_encode(&message, packet);
}

static size_t encode_result(HubMember *member, uint8_t *packet)
{
    HubMessage message = {HUB_MESSAGE_RESULT, member->room_ticket, .result = {}};
    rush_fill_record(&member->room->rush, member->player_index, &message.result);
    size_t size = hub_protocol_encode(&message, packet);
    record_free(&message.result);
    member->has_result = true;
    return size;
}

static size_t encode_room(HubMember *member, uint8_t *packet)
{
    member->sent_room_version = member->room->version;
    return hub_protocol_encode(
        &(HubMessage){HUB_MESSAGE_ROOM, member->room_ticket,
                      .room = {member->player_index, member->room->rush.state}},
        packet);
}

static size_t encode_presentation(const HubMember *presenter, HubMember *watcher, uint8_t *packet)
{
    HubMessage message;
    message.ticket = watcher->watch_ticket;
    return presentation_get_next_message(&presenter->presentation, &watcher->watch_cursor, &message)
               ? hub_protocol_encode(&message, packet)
               : 0;
}

size_t hub_take_packet(Hub *hub, HubMember *member, uint8_t packet[static HUB_MAX_PACKET_SIZE])
{
    if (!member->has_status || member->sent_status_version != hub->status_version ||
        member->sent_watcher_count != member->watcher_count)
        return encode_status(hub, member, packet);
    if (member->room && !member->has_result && rush_has_final_scores(&member->room->rush.state))
        return encode_result(member, packet);
    if (member->room && member->sent_room_version != member->room->version)
        return encode_room(member, packet);
    const HubMember *presenter = find_presenter(hub, member->watched_id);
    return presenter ? encode_presentation(presenter, member, packet) : 0;
}

/* ---- Time ---- */

void hub_step(Hub *hub, int elapsed_ms)
{
    bool is_rush_starting = false;
    for (Room *room = hub->rooms; room; room = room->next) {
        room->version += rush_step(&room->rush, elapsed_ms);
        is_rush_starting |=
            room->rush.state.phase == RUSH_LOBBY && rush_accepts_players(&room->rush);
    }
    hub->has_status_changed |= is_rush_starting != hub->is_rush_starting;
    hub->is_rush_starting = is_rush_starting;

    hub->status_delay_ms = max_int(hub->status_delay_ms - elapsed_ms, 0);
    if (hub->has_status_changed && hub->status_delay_ms == 0) {
        hub->has_status_changed = false;
        hub->status_version++;
        hub->status_delay_ms = STATUS_INTERVAL_MS;
    }
}

int hub_get_timeout_ms(const Hub *hub)
{
    int timeout_ms = hub->has_status_changed ? hub->status_delay_ms : INT32_MAX;
    for (const Room *room = hub->rooms; room; room = room->next) {
        const RushState *state = &room->rush.state;
        int duration_ms = rush_get_phase_duration_ms(state);
        if (duration_ms > 0)
            timeout_ms = min_int(timeout_ms, max_int(duration_ms - state->phase_elapsed_ms, 0));
    }
    return timeout_ms == INT32_MAX ? -1 : timeout_ms;
}
