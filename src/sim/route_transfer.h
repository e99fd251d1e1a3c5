/* Transfers a route, on a map of MATCH_MAP_SIZE, through a Codec. */
#ifndef BAYOU_SIM_ROUTE_TRANSFER_H
#define BAYOU_SIM_ROUTE_TRANSFER_H

#include "base/codec.h"
#include "sim/route.h"

void route_transfer(Codec *codec, Route *route);

#endif
