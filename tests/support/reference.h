/* An independent, slow implementation of the movement rules, as the oracle for the planner. */
#ifndef BAYOU_TESTS_REFERENCE_H
#define BAYOU_TESTS_REFERENCE_H

#include "base/rng.h"
#include "map/generator.h"
#include "support/testing.h"

/* Returns infinity for an illegal step. */
double reference_get_step_cost(const World *world, Point from, Point to);

/* Returns the cost from `from` to each cell in row-major order, by Bellman-Ford. Caller frees. */
[[nodiscard]] double *reference_compute_costs(const World *world, Point from);

/* Creates a small random map with random rules, including extreme costs and numeric tiles. */
void reference_create_random_world(World *world, Rng *rng);

/* The same with round patches of one tile, so that searches can jump. */
void reference_create_patch_world(World *world, Rng *rng, Size size);

Point reference_get_random_cell(const World *world, Rng *rng);

/* Calls `check` on `count` seeded worlds of up to 20x16 cells, of both kinds above. */
void reference_run_on_random_worlds(int count, void (*check)(PlannerFixture *fixture, Rng *rng));

/* Initializes `fixture` with a square generated map. */
void reference_init_generated_fixture(PlannerFixture *fixture, MapStyle style, int side);

#endif
