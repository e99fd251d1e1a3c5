#include "sim/route_transfer.h"

void route_transfer(Codec *codec, Route *route)
{
    codec_transfer_int(codec, &route->segment_count, 0, ROUTE_MAX_SEGMENTS);
    for (int i = 0; i < route->segment_count; i++) {
        codec_transfer_int(codec, &route->waypoints[i].x, 0, MATCH_MAP_SIZE.width - 1);
        codec_transfer_int(codec, &route->waypoints[i].y, 0, MATCH_MAP_SIZE.height - 1);
    }
}
