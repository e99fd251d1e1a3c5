/* Boost.Graph on a compressed sparse row graph of the same legal steps. */
#ifndef BAYOU_BENCH_BOOST_PEER_H
#define BAYOU_BENCH_BOOST_PEER_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Cells are numbered in row-major order, and edges are sorted by `from`. */
typedef struct {
    uint32_t from, to;
    double cost;
} PeerEdge;

typedef struct BoostPeer BoostPeer;

BoostPeer *boost_peer_create(int width, int height, const PeerEdge *edges, size_t edge_count,
                             double min_cost);
void boost_peer_free(BoostPeer *peer);

/* Finds a path, with the octile heuristic or with none, and returns its cost. */
double boost_peer_solve(BoostPeer *peer, uint32_t from, uint32_t to, bool is_informed);

#ifdef __cplusplus
}
#endif

#endif
