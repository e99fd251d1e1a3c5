#include "boost_peer.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/iterator/transform_iterator.hpp>

namespace
{

struct Step {
    double cost;
};

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Step,
                                                 boost::no_property, uint32_t, uint32_t>;

/* Boost's documented way to stop a search early is an exception. */
struct TargetFound : std::exception {
};

class StopAtTarget : public boost::default_astar_visitor
{
    uint32_t target;

  public:
    explicit StopAtTarget(uint32_t cell) : target(cell)
    {
    }
    void examine_vertex(uint32_t cell, const Graph & /*graph*/) const
    {
        if (cell == target)
            throw TargetFound();
    }
};

} // namespace

/* The arrays are allocated once, so that a query times only astar_search() and the path. */
struct BoostPeer {
    uint32_t width;
    double min_cost;
    Graph graph;
    std::vector<uint32_t> parents, path;
    std::vector<double> costs, priorities;
    std::vector<boost::default_color_type> colors;

    template <typename Heuristic> double find_path(uint32_t from, uint32_t to, Heuristic heuristic)
    {
        try {
            boost::astar_search(graph, from, heuristic,
                                boost::weight_map(boost::get(&Step::cost, graph))
                                    .predecessor_map(parents.data())
                                    .distance_map(costs.data())
                                    .rank_map(priorities.data())
                                    .color_map(colors.data())
                                    .visitor(StopAtTarget(to)));
        } catch (const TargetFound &) {
            path.clear();
            for (uint32_t cell = to; cell != from; cell = parents[cell])
                path.push_back(cell);
            return costs[to];
        }
        return HUGE_VAL;
    }
};

BoostPeer *boost_peer_create(int width, int height, const PeerEdge *edges, size_t edge_count,
                             double min_cost)
{
    auto get_endpoints = [](const PeerEdge &edge) { return std::make_pair(edge.from, edge.to); };
    auto get_step = [](const PeerEdge &edge) { return Step{edge.cost}; };
    auto cell_count = static_cast<uint32_t>(width * height);
    return new BoostPeer{static_cast<uint32_t>(width),
                         min_cost,
                         Graph(boost::edges_are_sorted,
                               boost::make_transform_iterator(edges, get_endpoints),
                               boost::make_transform_iterator(edges + edge_count, get_endpoints),
                               boost::make_transform_iterator(edges, get_step), cell_count),
                         std::vector<uint32_t>(cell_count),
                         {},
                         std::vector<double>(cell_count),
                         std::vector<double>(cell_count),
                         std::vector<boost::default_color_type>(cell_count)};
}

void boost_peer_free(BoostPeer *peer)
{
    delete peer;
}

double boost_peer_solve(BoostPeer *peer, uint32_t from, uint32_t to, bool is_informed)
{
    if (!is_informed)
        return peer->find_path(from, to, [](uint32_t) { return 0.0; });
    const uint32_t width = peer->width;
    const double min_cost = peer->min_cost;
    const int x = static_cast<int>(to % width);
    const int y = static_cast<int>(to / width);
    return peer->find_path(from, to, [=](uint32_t cell) {
        const int dx = std::abs(static_cast<int>(cell % width) - x);
        const int dy = std::abs(static_cast<int>(cell / width) - y);
        return min_cost * (std::max(dx, dy) + (M_SQRT2 - 1) * std::min(dx, dy));
    });
}
